# Model-translated.
unofficial: Ayuda no oficial. Para jugar necesitas el juego Mafia de Cuba.
author: de {author}
version: versión {version}
reference: Reglas y preparación
tonight: La partida de hoy
players: Jugadores
custom: Mezcla propia
custom_long: Mezcla propia, válida pero no estándar
illegal: No válida
misprint: Errata
guess: "La mezcla que suponemos correcta:"
setup: Preparación
setup_note: "{El @boss_role} cuenta como jugador"
in_box: En la caja
with_boss: Delante {del @boss_role}
aside: Aparte
to_deal: Cartas que se reparten
drawn: "{count} más, al azar entre las otras {cards} cartas"
rank: {A: A, J: J, Q: Q, K: K}
drawn_chance: Probabilidad de estar en juego
stand_in: "Ficha que se usa: {token}"
changing: Cambiar la mezcla
swap: "En lugar de 1 {piece}:"
setting: "{name}: {value}"
odds: Probabilidades del reparto
odds_note: Exactas y redondeadas
exactly: exactamente {count}
in_play: se reparte
percent: "{number}\_%"
decimal_point: ","
order_of_play: Desarrollo de la partida
roles: Personajes
roles_and_items: Personajes y piezas
replaces: sustituye a {piece}
see_sheet: Las reglas completas están en la hoja.
level: Nivel
endings: Final de la partida
scoring: Puntuación
options: Opciones
table_rules: Reglas de la mesa
rulings: Aclaraciones
rulings_note: "{mark} Decisión de esta variante, no de la editorial"
mixes: Mezclas con nombre
mix_name: Mezcla
pieces: Piezas
mix_pieces: Piezas, además de {los @diamond.plural}
stickers: Pegatinas para las fichas
stickers_advice: >-
  Imprime en papel adhesivo y recorta por la línea discontinua ({size} mm de diámetro). Pon una pegatina en
  cada ficha con la que juegues, para que no se distingan al tacto dentro de la caja.
card_stickers: Pegatinas para las cartas
card_stickers_advice: >-
  Esta variante reparte cartas y no usa fichas. Pon cada pegatina ({size} mm de diámetro) en la cara de su
  carta, para que nadie tenga que preguntar qué significa.
scale_advice: Imprime al 100 %, sin «ajustar a la página». Así estas reglas miden justo 10 cm y 2 pulgadas.
license: "licencia de este texto: {license}"
credit: Mafia de Cuba es un juego de Philippe des Pallières y Loïc Lamy, publicado por Lui-Même.
aid: Hoja de ayuda
contents: Índice
cards: Cartas
series: La serie
series_advice: Una columna por partida. Anota los puntos de cada jugador y rodea los {del @boss_role}.
points: Puntos
place: Puesto
score_sheet: Hoja de puntuación
score_advice: Una columna por partida. Marca con ○ a quien jugó y con ● a quien ganó.
date: Fecha
mix: Mezcla
game: Partida
ending: Final
games: Partidas
wins: Victorias
box: Caja de puros
bag: Bolsa
spare: Fichas
setup_cards: Cartas de preparación
role_cards: Cartas de personaje
suggested: Mezcla sugerida
suggestions: Mezclas sugeridas con los personajes nuevos
suggestions_note: Generadas automáticamente; no forman parte de la tabla
for_players: "{counts} jugadores:"
in_place_of: "{new} en lugar de {old}"
numbered_mix: Mezcla {number}
only_new: Estas páginas solo recogen lo nuevo o lo que cambia. Todo lo demás sigue las reglas del juego de la caja.
removed: "En esta variante no se usa: {pieces}."
spare_advice: La pegatina de un personaje nuevo va en cualquier ficha que sobre en tu mezcla.
see_also: "Más aclaraciones en: {pieces}"
to_draw: Saca {count} de estas sin mirar
how_to_draw: Mézclalas en la bolsa. Una vez apartada la reserva, echa {count} en la caja sin mirar y guarda el resto sin verlo.
pool: El montón
pool_drawn: Van a la caja, sin mirar
pool_certain: "seguras: {count}"
secret_mix: La mezcla secreta
about_secret_mix: >-
  {El @boss_role} aparta su reserva antes de que haya fichas en la caja. Mete luego las piezas seguras, si las hay.
  Mezcla el resto del montón en la bolsa y echa piezas en la caja sin mirar, hasta que tenga las que indica la
  preparación. Guarda las demás sin verlas.
draw_odds: Probabilidades del sorteo
path: El recorrido de la caja
clock: El reloj
in_game: "en juego: {odds}"
is_drawn: sale
