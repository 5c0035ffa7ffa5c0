# The fixed wording of the sheet, the cards and the stickers.
unofficial: An unofficial aid. You need the boxed game Mafia de Cuba to play.
author: by {author}
version: version {version}
reference: Rules and setup
tonight: Tonight’s game
players: Players
custom: Custom mix
custom_long: Custom mix, allowed but not standard
illegal: Not legal
misprint: Misprint
guess: "Our guess at the intended mix:"
setup: Setup
setup_note: "{The @boss_role} counts as a player"
in_box: In the box
with_boss: In front of {the @boss_role}
aside: Set aside
to_deal: Cards to deal
drawn: "{count} more, drawn at random from the other {cards} cards"
rank: {A: A, J: J, Q: Q, K: K}
drawn_chance: Chance of being in the game
stand_in: "Token to use: {token}"
changing: Changing the mix
swap: "In place of one {piece}:"
setting: "{name}: {value}"
odds: Odds of the deal
odds_note: Exact, then rounded
exactly: exactly {count}
in_play: is dealt
percent: "{number}%"
decimal_point: "."
order_of_play: Order of play
roles: Roles
roles_and_items: Roles and pieces
replaces: replaces {piece}
see_sheet: The full rules are on the sheet.
level: Level
endings: How the game ends
scoring: Scoring
options: Options
table_rules: Table rules
rulings: Rulings
rulings_note: "{mark} This variant’s own ruling, not the publisher’s"
mixes: Named mixes
mix_name: Mix
pieces: Pieces
mix_pieces: Pieces, besides {the @diamond.plural}
stickers: Token stickers
stickers_advice: >-
  Print on sticker paper and cut along the dashed lines ({size} mm across). Put a sticker on every token that
  you play with, so that they all feel alike in the box.
card_stickers: Card stickers
card_stickers_advice: >-
  This variant deals cards and has no tokens. Put each sticker ({size} mm across) on the face of its playing
  card, so that nobody has to ask what a card means.
scale_advice: Print at 100%, not “fit to page”. Then these rulers measure exactly 10 cm and 2 inches.
license: "licence of this text: {license}"
credit: Mafia de Cuba is a game by Philippe des Pallières and Loïc Lamy, published by Lui-Même.
aid: Player aid
contents: Contents
cards: Cards
series: The series
series_advice: One column for each game. Write each player’s points, and ring those of {the @boss_role}.
points: Points
place: Place
score_sheet: Score sheet
score_advice: One column for each game. Mark who played with ○ and who won with ●.
date: Date
mix: Mix
game: Game
ending: Ending
games: Games
wins: Wins
box: Cigar box
bag: Bag
spare: Tokens
setup_cards: Setup cards
role_cards: Role cards
suggested: Suggested mix
suggestions: Suggested mixes with the new roles
suggestions_note: Made automatically, and not part of the table
for_players: "{counts} players:"
in_place_of: "{new} in place of {old}"
numbered_mix: Mix {number}
only_new: These pages hold only what is new or changed. All else is as in the boxed game’s rules.
removed: "Not used in this variant: {pieces}."
spare_advice: A new role’s sticker goes on any token that your mix leaves over.
see_also: "More rulings under: {pieces}"
to_draw: Draw {count} of these unseen
how_to_draw: Mix them in the bag. After the stash, drop {count} into the box without looking, and put the rest away unseen.
pool: The pool
pool_drawn: Go in the box, unseen
pool_certain: "certain: {count}"
secret_mix: The secret mix
about_secret_mix: >-
  {The @boss_role} keeps back the stash before any token is in the box. Then put in any piece that is certain. Mix
  the rest of the pool in the bag, and drop pieces from it into the box without looking, until it has as many as the
  setup says. Put the others away unseen.
draw_odds: Odds of the draw
path: The box’s path
clock: The clock
in_game: "in the game: {odds}"
is_drawn: is drawn
