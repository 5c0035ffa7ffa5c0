# The headings and fixed wording of `show`.
author: by {author}
version: version {version}
license: under the licence {license}
box: In the box
aside: Set aside, for a rule to give
deck: The deck
deck_for: The deck, the same for {players} players as for any
setup: Setup
setup_for: Setup for {players} players
players: Players
pieces: Roles and items
replaces: "Replaces: {piece}."
token: "Played with the token: {piece}."
endings: Endings
series: The series
scoring: Scoring
options: Options
conditions: Conditions on mixes
note: note
table_rules: Table rules
mixes: Named mixes
mix_for: "{mix}, for {players}"
played: What the engine plays
no_rules: It has no rules of its own.
rulings: Rulings

# The pieces whose rules meet
meetings: Who meets whom
first: Goes first
second: Meets
outcome: The second rule
ruling: Ruling
lacking: none yet
another: "{piece} (a second one)"
replaces_it: does not happen
can_stop_it: may not happen
puts_out_it: has no holder left
precedes_it: comes afterwards
sets_off_it: is set off
turns_off_it: is turned off
how_replaces: The rule of {first} goes first, and then that of {second} does not happen.
how_can_stop: The rule of {first} goes first, and can keep that of {second} from happening.
how_puts_out: The rule of {first} can put out a player who has {second}. He then cannot act or win.
how_precedes: The rule of {first} goes first, and that of {second} has its turn afterwards.
how_sets_off: The rule of {first} sets off that of {second}.
how_turns_off: The rule of {first} turns that of {second} off.
how_leans: "{first} and {second} can each win through the other. If each hangs only on the other, neither wins."
how_shares: "{first} can win too when {second} wins alone."
how_depends: The win of {first} depends on something that the rule of {second} can change.
how_forfeits: The rule of {first} puts its own player out, and a player who is out does not win.
leans_it: hangs on the other
shares_it: holds in a lone win too
depends_it: can be changed
forfeits_it: is lost
named: "“{piece}”"
or: or
winner: The win of
win: Its win
needless: none needed
settled: The general rules settle this, so it needs no ruling.
ruled: "Ruling: {text}"
unruled: "No ruling tells the table so. Add one under `rulings`: {entry}"
game: "A game that shows it:"
no_meetings: No game was found in which the rules of two pieces meet.
incomplete: The search is not complete, so more pieces may meet. `prove` with a larger --budget goes further.
drawn: Go in the box, unseen
certain: Certain to be in the box
pool_for: The pool for {players} players, of which {drawn} go in the box unseen
