# Model-translated.
author: de {author}
version: versión {version}
license: con la licencia {license}
box: En la caja
aside: Aparte, para que lo entregue una regla
deck: La baraja
deck_for: La baraja, igual para {players} jugadores que para cualquier número
setup: Preparación
setup_for: Preparación para {players} jugadores
players: Jugadores
pieces: Personajes y objetos
replaces: "Sustituye a: {piece}."
token: "Se juega con la ficha: {piece}."
endings: Finales
series: La serie
scoring: Puntuación
options: Opciones
conditions: Condiciones de las mezclas
note: consejo
table_rules: Reglas de mesa
mixes: Mezclas con nombre
mix_for: "{mix}, para {players}"
played: Lo que juega el motor
no_rules: No tiene reglas propias.
rulings: Aclaraciones

meetings: Quién se cruza con quién
first: Va primero
second: Se cruza con
outcome: La segunda regla
ruling: Aclaración
lacking: aún no hay
another: "{piece} (otro más)"
replaces_it: no ocurre
can_stop_it: puede no ocurrir
puts_out_it: se queda sin jugador
precedes_it: va después
sets_off_it: se activa
turns_off_it: queda anulada
how_replaces: La regla de {first} va primero, y entonces la de {second} no ocurre.
how_can_stop: La regla de {first} va primero, y puede impedir la de {second}.
how_puts_out: La regla de {first} puede eliminar a un jugador que tenga {second}. Ya no puede actuar ni ganar.
how_precedes: La regla de {first} va primero, y la de {second} va después.
how_sets_off: La regla de {first} activa la de {second}.
how_turns_off: La regla de {first} anula la de {second}.
how_leans: "{first} y {second} pueden ganar cada uno gracias al otro. Si cada uno depende solo del otro, no gana ninguno."
how_shares: "{first} puede ganar también cuando {second} gana en solitario."
how_depends: La victoria de {first} depende de algo que la regla de {second} puede cambiar.
how_forfeits: La regla de {first} elimina a su propio jugador, y un jugador eliminado no gana.
leans_it: depende de la otra
shares_it: vale también en una victoria en solitario
depends_it: puede cambiar
forfeits_it: se pierde
named: "«{piece}»"
or: o
winner: La victoria de
win: Esa victoria
needless: no hace falta
settled: Las reglas generales lo resuelven, así que no hace falta una aclaración.
ruled: "Aclaración: {text}"
unruled: "Ninguna aclaración lo dice. Añade una en `rulings`: {entry}"
game: "Una partida que lo muestra:"
no_meetings: No se halló ninguna partida en la que se crucen las reglas de dos piezas.
incomplete: La búsqueda no está completa, así que pueden cruzarse más piezas. `prove` con un --budget mayor llega más lejos.
drawn: Van a la caja, sin mirar
certain: Seguro que están en la caja
pool_for: El montón para {players} jugadores, del que {drawn} van a la caja sin mirar
