# What players see at the Studio's table, besides the stories and questions of play.yaml. Model-translated.
table: La mesa
you: "{name} (tú)"
player: Jugador {number}
boss: el jefe
out: eliminado
chance: El azar
box: La caja
box_seen: La caja, vista por última vez
stash: Reserva
recovered: Recuperados
gift: un regalo, que no es botín
cards: Cartas
your_role: Tu papel
your_card: "Tu carta: {card}"
cast: Los papeles de esta partida
story: Lo ocurrido hasta ahora
whole_story: Toda la historia, con sus secretos
fouls: Señalar una infracción
clock: Tiempo restante
clock_pause: Pausa
time_up: Agotar el tiempo
about_stash: Los guardas en secreto, para que nadie sepa con cuántos salió la caja.
about_bag: Nadie puede tomar una ficha que esté en la bolsa. Después tomarás tu parte.
no_bag: No esconder nada
undo: Deshacer
close: Cerrar
opening: Abriendo la caja…
first_visit: La primera visita tarda un momento. Después funciona sin conexión.
dead_link: Este enlace no se abre
new_game: Nueva partida
leave: Dejar la mesa
language: Idioma

# Before the game
play: Jugar
back_to_game: Volver a la partida
how_to_play: Cómo jugar
mode_bots: Contra bots
about_bots: Ocupa un asiento. Interroga a los demás y cuenta tu versión.
mode_all: Todos los asientos
about_all: Haz tú todas las jugadas, con los bolsillos a la vista.
mode_phone: Pasar el teléfono
about_phone: En una mesa de verdad. El teléfono hace de árbitro.
players: Jugadores
your_seat: Tu asiento
about_seat: El asiento 1 recibe la caja primero y puede tomar cualquier ficha.
who_plays: Quién juega, en el sentido de las agujas del reloj
same_name: Dos jugadores se llaman {name}. Añade una inicial a uno de ellos.
in_the_box: En la caja
standard: Estándar
custom: Propia
illegal: No válida
change_mix: Cambiar la mezcla
fewer: uno menos
more: uno más
table_row: La mezcla habitual
suggested_with: Mezcla sugerida con {pieces}
to_try: "Para probar: {pieces}"
start: Empezar la partida
put_away: La partida que habías empezado se ha descartado.
bad_link: Los jugadores o la mezcla del enlace no sirven para este juego.

# Questioning
talk: Lo que dicen
question: Interrogar
question_all: Interrogar a todos
question_first: Antes puedes interrogar a los jugadores. Algunos mentirán.
keeps_quiet: calla
nothing_to_add: No hay nada que añadir.
claims: "Dice ser: {role}"
really: "en realidad: {role}"
tell: Cuenta tu versión
truth: Esta es la verdad. Cambia aquello en lo que quieras mentir.
i_am: Mi papel
box_held: En la caja cuando la recibí
say: Decirlo
share_news: Contar lo que has averiguado
about_to_accuse: "{name} va a acusar"
have_your_say: Antes puedes dar tu versión. Los bots escuchan.
go_on: Oír la acusación

# One phone round a real table
pass_to: Pasa el teléfono a
look_away: Nadie más puede mirar.
i_have_it: Soy {name}
for_your_eyes: solo para ti
idle: Nada que decidir. ¿De quién te fías menos?
why_idle: Tu respuesta no cambia nada. Todos eligen, para que nadie sepa quién tenía una elección secreta.
wait: Todos se quedan el teléfono hasta que se llene la barra.
how_to_call: Quien quiera hacerlo lo dice en voz alta y toca su nombre.
call_in_order: Si quieren varios, van en este orden.
nobody: Nadie lo hace
how_to_claim: Tapa la pantalla al tocarla. Si no tienes este poder, no pasa nada, igual que si hubieras pasado.
came_to_nothing: No pasa nada.
news: Recuerda esto
no_news: Nada nuevo
hide: Ocultar y pasar
look_again: Volver a mirar tus bolsillos

# Beside the real box
has_box: Jugamos con la caja de verdad
about_has_box: El teléfono viaja con la caja y cada jugador toca lo que ha tomado. Sin caja, el teléfono hace de caja.
is_the_box: En esta partida el teléfono hace de caja.
pass_box_to: Pasa la caja y el teléfono a
do_and_tap: Hazlo con la caja de verdad y toca aquí lo mismo.
follow_with_box: Si aquí dice que algo entra en la caja o sale de ella, hazlo también.
count: ¿Qué hay en la caja?
count_pieces: "Marca lo que veas:"
count_diamonds: "Luego toca la cantidad ({diamonds}):"
doubt_take: Eso no puede ser. O las reglas no lo permiten, o alguien se equivocó antes al tocar. Compruébalo y toca de nuevo.
doubt_count: "Eso no puede ser: no cuadra con lo que tocaron los jugadores. Cuenta otra vez."
recount: "Estoy seguro: que todos toquen de nuevo"
trust_taps: "Lo tocado es correcto: seguir"
recounting: Las cuentas no cuadran, así que solo el teléfono da otra vuelta. Quédate con lo que tomaste y tócalo otra vez. Nadie sabrá quién se equivocó.
pockets_change: En esta partida los bolsillos pueden cambiar en secreto. Vale lo que diga el teléfono de un jugador, no lo que él enseñe.

# The end
stuck: Nadie puede jugar, pero la partida no ha terminado.
you_win: ¡Ganas!
you_lose: Pierdes.
winners: Quién gana, y por qué
no_winner: Nadie gana
points: "Puntos:"
again: Jugar otra vez
next_game: "Siguiente partida ({role}: {name})"
reseat: Cambiar los jugadores o la mezcla
print: Imprimir las cartas
game_number: Partida {number} de la serie
game_of: Partida {number} de {games}
this_game: Esta partida
in_all: Puntos
set_for_game: "En esta partida, {option}: {value}"
series_won: "La serie es para {names}."
next_series: Empezar otra serie
end_series: Terminar aquí esta serie
series_put_away: Se han retirado la serie y sus puntos.
save_example: Guardar como ejemplo
save_result: Descargar el resultado

# While the rules are being designed
cannot_go_on: El diseño ha cambiado y la partida no puede seguir.
rules_changed: Las reglas han cambiado
all_kept: Esta partida empezó antes del último cambio del diseño. Todas las jugadas siguen siendo válidas, así que puede seguir con las reglas nuevas.
some_kept: Esta partida empezó antes del último cambio del diseño. Las reglas nuevas solo admiten {kept} de sus {made} jugadas. Puede seguir desde ahí.
start_anew: Empezar otra partida
with_new_rules: Seguir con las reglas nuevas
back_to_own: Volver a tu partida
next_move: "Siguiente jugada: {move}"
to_the_end: Hasta el final (quedan {count})
stray: Probar otra jugada
last_move: Esa fue su última jugada.
strayed: Te has salido de esta partida. «Deshacer» vuelve a ella.
to_rule: Ir a la regla
to_test: Volver a Test
accept_example: Aceptar el nuevo resultado
watch_example: Verlo
remove_example: Quitar el ejemplo
example_saved: Guardada como ejemplo. Si un cambio de las reglas hace que acabe de otro modo, se te avisará.
example_accepted: El ejemplo espera ahora el nuevo resultado.
example_removed: Se ha quitado el ejemplo.
