# Model-translated.
language: Español
choose_language: Idioma
mix: La mezcla
draw: Sortear mezcla
choose_mix: Elige una mezcla
table_row: La mezcla habitual
own_mix: Tu mezcla
lacking: Piezas disponibles
lacking_advice: Desmarca cada pieza que te falte. Este dispositivo lo recordará.
token: "{piece} {number} de {count}"
simple: Proponer solo personajes aptos para una primera partida
assemble: Cambiar la mezcla a mano
fewer: Quitar 1 {piece}
more: Añadir 1 {piece}
standard: Mezcla estándar
drawn: "Resultado del sorteo: {pieces}."
drawn_custom: Con estas piezas no hay mezcla estándar, así que se ha sorteado una propia.
no_draw: Con estas piezas no se ha podido sortear una mezcla válida para este número de jugadores.
make_standard: "Para que sea estándar:"
make_custom: "Para que sea válida (propia):"
packing: Dónde va cada cosa
no_script: >-
  Este visor no ejecuta scripts, así que no puede sortear ni comprobar mezclas. Un iPhone no los ejecuta en
  ningún archivo. Pide un enlace a quien te lo envió: puede compartir la variante desde mafiacfg Studio o subir
  este archivo a un sitio web. También puedes jugar con esta página tal cual, o imprimirla.
with_piece: "{piece} en juego: {text}"
only_draw: "Sale la misma, pues no hay otra: {pieces}."
no_simple_draw: No se puede sortear con «primera partida» marcado. Desmárcalo.
tick_is_cause: Estas piezas solo dan una mezcla estándar si desmarcas «primera partida».
play_with: "Jugar con {pieces} (propia):"
mix_with: Con {pieces}
new: nuevo
news: "Nuevo en esta variante: {pieces}"
undo: Deshacer
remembered: "Recordado en este dispositivo: {things}."
last_setup: tu última preparación
lacked: juegas sin {pieces}
simple_only: «primera partida» está marcado
other_count: "De {before} a {players} jugadores: {changes}."
link_box_used: "El enlace deja fuera {pieces}. Este dispositivo no lo recordará."
link_box_left: El enlace se hizo para una caja con otras piezas. Las tuyas no cambian.
unread: "Parte del enlace no encaja en esta página y se ha omitido: {parts}"
share: Compartir
close: Cerrar
scan: Escanea este código QR para abrir la preparación en otro móvil.
scan_file: >-
  Esta página es un archivo: su enlace solo se abre en este dispositivo, y el código QR lleva la preparación en
  texto. Para un enlace que sirva en todas partes, sube el archivo a un sitio web.
too_long: Este enlace es demasiado largo para un código QR. Cópialo.
in_words: "{title}, {players} jugadores. {pieces}"
copy_link: Copiar enlace
copy_words: Copiar como texto
copied: Copiado.
copy_by_hand: Copia a mano el texto seleccionado.
script_advice: Haced cada paso siempre que llegue su momento, haya tomado alguien el rol o no. Dejad el teléfono en la mesa. Los eliminados cierran los ojos y escriben como los demás, pero no usan ningún poder. En estos pasos nadie puede mentir.
read_aloud: Leer en voz alta
no_voice: Este navegador no tiene voz para este idioma. El jefe lee el texto en voz alta, con el teléfono delante de la cara.
pause: Pausa
repeat: Repetir
next_line: Siguiente
stop: Parar
referee: Un teléfono como árbitro
about_referee: El teléfono da la vuelta con la caja y se encarga de todas las reglas secretas, para que nadie se quede sin jugar.
let_referee: Que este teléfono arbitre
studio: La dirección de un mafiacfg Studio
about_studio: El árbitro funciona en el Studio, y esta página le pasa el juego y la mezcla. Pide la dirección a quien te envió la página; este dispositivo la recordará. Si no hay ninguna, ejecuta «mafiacfg studio» en un portátil, abre allí esta página y pega la dirección que muestre.
