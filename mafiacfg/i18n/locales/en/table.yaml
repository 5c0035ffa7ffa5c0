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
cards: Cards
your_role: Your role
your_card: "Your card: {card}"
cast: The roles in this game
story: The story so far
whole_story: The whole story, with its secrets
fouls: Call a foul
about_stash: You keep them back in secret, so that nobody knows how many the box set out with.
about_bag: Nobody can take a token that is in the bag. You take your own share next.
no_bag: Hide nothing
undo: Undo
new_game: New game
leave: Leave the table
language: Language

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
idle: Nothing to decide. Tap {name}.
why_idle: It changes nothing. Everybody taps, so that nobody can tell who had a secret choice. Take your time.
news: Keep this in mind
no_news: Nothing new
hide: Hide, and pass it on
look_again: Look at your pockets again

# The end
stuck: Nobody can move, but the game has not ended.
you_win: You win!
you_lose: You lose.
winners: Who won, and why
no_winner: Nobody wins
points: "Points:"
again: Play again
print: Print the cards
save_example: Save as an example
save_result: Download the result
