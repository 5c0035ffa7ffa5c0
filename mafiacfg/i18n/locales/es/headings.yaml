# Model-translated.
players: jugadores, jugador, jugadoras, personas
name: nombre, título
mix: mezcla, composición, piezas, fichas, ficha, contenido, caja
notes: notas, nota, comentarios, comentario, observaciones, descripción
total: total, suma
verdict: veredicto, motivos
date: fecha, día
variant: variante, reglas
ending: final, resultado, desenlace
winners: ganadores, ganador, ganadoras, vencedores
roles: roles, rol, papeles, personajes
moves: jugadas, movimientos
options: opciones
seat: asiento, puesto
fillers: número, n, núm, cantidad, de
leads: con, para
nobody: nadie, ninguno
ditto: ídem, igual
