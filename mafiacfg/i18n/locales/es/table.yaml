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
cards: Cartas
your_role: Tu papel
your_card: "Tu carta: {card}"
cast: Los papeles de esta partida
story: Lo ocurrido hasta ahora
whole_story: Toda la historia, con sus secretos
fouls: Señalar una infracción
about_stash: Los guardas en secreto, para que nadie sepa con cuántos salió la caja.
about_bag: Nadie puede tomar una ficha que esté en la bolsa. Después tomarás tu parte.
no_bag: No esconder nada
undo: Deshacer
new_game: Nueva partida
leave: Dejar la mesa
language: Idioma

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
idle: Nada que decidir. Toca {name}.
why_idle: No cambia nada. Todos tocan la pantalla, para que nadie sepa quién tenía una elección secreta. Tómate tu tiempo.
news: Recuerda esto
no_news: Nada nuevo
hide: Ocultar y pasar
look_again: Volver a mirar tus bolsillos

# The end
stuck: Nadie puede jugar, pero la partida no ha terminado.
you_win: ¡Ganas!
you_lose: Pierdes.
winners: Quién gana, y por qué
no_winner: Nadie gana
points: "Puntos:"
again: Jugar otra vez
print: Imprimir las cartas
save_example: Guardar como ejemplo
save_result: Descargar el resultado
