# Model-translated.
players: jugadores, jugador, jugadoras, personas, jugadora, participantes, asistentes, quién jugó, quiénes jugaron, nombre del jugador
name: nombre, nombres, título
mix: mezcla, composición, piezas, fichas, ficha, contenido, caja
notes: notas, nota, comentarios, comentario, observaciones, descripción
total: total, suma, totales, promedio
verdict: veredicto, motivos
date: fecha, fecha partida
day: día, noche, marca temporal
game: partida, juego, ronda, mesa
variant: variante, reglas
ending: final, resultado, desenlace, cómo terminó
winners: ganadores, ganador, ganadoras, vencedores, ganadora, vencedor, ganó, gana, victoria, quién ganó, quiénes ganaron, equipo ganador
roles: roles, rol, papeles, personajes, papel, personaje
series: serie, campaña
points: puntos, puntuación
moves: jugadas, movimientos
options: opciones
forename: nombre de pila
surname: apellido, apellidos
seat: asiento, puesto, J
fillers: número, n, núm, cantidad, de, la
leads: con, para
without: sin, excepto, aparte
nobody: nadie, ninguno, vacío
ditto: ídem, igual
ands: y, e
ticked: verdadero, sí, S
unticked: falso, no, n/d
won: gana, ganó, ganado, ganada, ganador, ganadora, victoria, G
lost: pierde, perdió, perdido, perdida, perdedor, perdedora, derrota, P, D
guest: invitado, invitada, invitados, invitadas
unknown: n/d, desconocido, no se sabe, sin terminar, cancelada
usual: estándar, normal, habitual
