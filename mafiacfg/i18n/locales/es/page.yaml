# Model-translated.
language: Español
choose_language: Idioma
mix: La mezcla
draw: Sortear mezcla
choose_mix: Elige una mezcla
table_row: La mezcla habitual
own_mix: Tu mezcla
lacking: Piezas disponibles
lacking_advice: Desmarca cada pieza que te falte hoy.
token: "{piece} {number} de {count}"
simple: Sortear solo personajes aptos para una primera partida
assemble: Cambiar la mezcla a mano
fewer: Quitar 1 {piece}
more: Añadir 1 {piece}
standard: Mezcla estándar
drawn: "Resultado del sorteo: {pieces}."
drawn_custom: Con estas piezas no hay mezcla estándar, así que se ha sorteado una propia.
no_draw: Con estas piezas no se ha podido sortear una mezcla válida para este número de jugadores.
make_standard: "Para que sea estándar:"
make_custom: "Para que sea válida:"
packing: Dónde va cada cosa
no_script: Este visor no ejecuta la página, así que solo muestra las reglas. Abre el archivo en un navegador para sortear y comprobar mezclas.
with_piece: "{piece} en juego: {text}"
