# What players see at the Studio's table, besides the stories and questions of play.yaml.
table: The table
you: "{name} (you)"
player: Player {number}
boss: the boss
out: is out
chance: Chance
box: The box
box_seen: The box, as last seen
stash: Stash
recovered: Recovered
gift: a gift, which is no loot
cards: Cards
your_role: Your role
your_card: "Your card: {card}"
cast: The roles in this game
story: The story so far
whole_story: The whole story, with its secrets
fouls: Call a foul
clock: Time left
clock_pause: Pause
time_up: Call time
about_stash: You keep them back in secret, so that nobody knows how many the box set out with.
about_bag: Nobody can take a token that is in the bag. You take your own share next.
no_bag: Hide nothing
undo: Undo
close: Close
opening: Opening the box…
first_visit: The first visit takes a moment. After that it works offline.
dead_link: This link does not open
new_game: New game
leave: Leave the table
language: Language

# Before the game
play: Play
back_to_game: Back to the game
how_to_play: How to play
mode_bots: Against bots
about_bots: Take one seat. Question the others, and tell your own story.
mode_all: Every seat
about_all: Make every move yourself, with all pockets open.
mode_phone: Pass the phone
about_phone: At a real table. The phone is the referee.
players: Players
your_seat: Your seat
about_seat: Seat 1 gets the box first, and can take any token.
who_plays: Who plays, clockwise round the table
same_name: Two players are called {name}. Add an initial to one of them.
in_the_box: In the box
standard: Standard
custom: Custom
illegal: Not legal
change_mix: Change the mix
fewer: one fewer
more: one more
table_row: The table’s row
suggested_with: Suggested mix with {pieces}
to_try: To try {pieces}
start: Start the game
put_away: The game that you had begun is put away.
bad_link: The link’s players or mix do not fit this game.

# Questioning
talk: What they say
question: Question
question_all: Question everybody
question_first: You may question the players first. Some of them will lie.
keeps_quiet: keeps quiet
nothing_to_add: There is nothing to add.
claims: "Claims: {role}"
really: "in fact: {role}"
tell: Tell your own story
truth: This is the truth. Change whatever you want to lie about.
i_am: My role
box_held: In the box when I got it
say: Say it
share_news: Tell what you have learned
about_to_accuse: "{name} is about to accuse"
have_your_say: You may have your say first. The bots listen.
go_on: Hear the accusation

# One phone round a real table
pass_to: Pass the phone to
look_away: Nobody else may look.
i_have_it: I am {name}
for_your_eyes: for your eyes only
idle: Nothing to decide. Whom do you trust least?
why_idle: Your answer changes nothing. Everybody picks, so that nobody can tell who had a secret choice.
wait: Everybody keeps the phone until the bar is full.
how_to_call: Whoever wants to says so aloud, and taps his name.
call_in_order: If several want to, they go in this order.
nobody: Nobody does
how_to_claim: Shield the screen as you tap. If you lack this power, nothing happens, just as if you had passed.
came_to_nothing: Nothing happens.
news: Keep this in mind
no_news: Nothing new
hide: Hide, and pass it on
look_again: Look at your pockets again

# Beside the real box
has_box: We play with the real box
about_has_box: The phone travels with the box, and each player taps what he took. Without a box, the phone stands in for it.
is_the_box: In this game the phone stands in for the box.
pass_box_to: Pass the box and the phone to
do_and_tap: Do it with the real box, then tap the same here.
follow_with_box: If this says that something goes into the box or out of it, do that too.
count: What is in the box?
count_pieces: "Tick each of these that you see:"
count_diamonds: "Then tap the number ({diamonds}):"
doubt_take: That cannot be right. Either the rules do not allow it, or an earlier tap was wrong. Check, and tap again.
doubt_count: "That cannot be right: it does not fit what the players tapped. Count again."
recount: "I am sure: everybody taps again"
trust_taps: "The taps are right: play on"
recounting: The counts cannot be right, so only the phone goes round again. Keep what you took, and tap it once more. Nobody learns whose tap was wrong.
pockets_change: In this game pockets can change in secret. What the phone says of a player counts, not what he shows.

# The end
stuck: Nobody can move, but the game has not ended.
you_win: You win!
you_lose: You lose.
winners: Who won, and why
no_winner: Nobody wins
points: "Points:"
again: Play again
next_game: "Next game ({role}: {name})"
reseat: Change the players or the mix
print: Print the cards
game_number: Game {number} of the series
game_of: Game {number} of {games}
this_game: This game
in_all: Points
set_for_game: "For this game, {option}: {value}"
series_won: "The series is won by {names}."
next_series: Start a new series
end_series: End this series here
series_put_away: The series and its points are put away.
save_example: Save as an example
save_result: Download the result

# While the rules are being designed
cannot_go_on: The design has changed, and the game cannot go on.
rules_changed: The rules have changed
all_kept: This game began before the latest change to the design. Every move so far is still allowed, so it can go on under the new rules.
some_kept: This game began before the latest change to the design. The new rules allow only {kept} of its {made} moves. It can go on from there.
start_anew: Start a new game
with_new_rules: Go on under the new rules
back_to_own: Back to your own game
next_move: "Next move: {move}"
to_the_end: To the end ({count} more)
stray: Try another move
last_move: That was its last move.
strayed: You have left this game. Undo goes back to it.
to_rule: Go to the rule
to_test: Back to Test
accept_example: Accept the new result
watch_example: Watch it
remove_example: Remove the example
example_saved: Saved as an example. If a change of the rules ever makes this game end otherwise, you are told.
example_accepted: The example now expects the new result.
example_removed: The example was removed.
