# The headings that are understood in spreadsheets of mixes and of results. Case and accents do not count.
players: players, player, people, persons, player count, table size
name: name, title, mix name, setup name, label
mix: mix, mixes, setup, pieces, piece, tokens, token, contents, box, in the box, composition
notes: notes, note, comments, comment, remarks, remark, description, text
total: total, totals, sum
verdict: verdict, reasons
date: date, day, evening, when
variant: variant, rules
ending: ending, result, outcome, end
winners: winners, winner, won, won by, who won
roles: roles, role
moves: moves, move
options: options
seat: seat, seats
# Words that may stand beside a heading, as in "Number of Drivers".
fillers: number, no, nr, num, count, of, how, many
# Words that lead to a number of players, as in "With 8 players".
leads: with, for, at
# What a log of games may hold in place of winners, and for a cell that repeats the one above.
nobody: nobody, none, no one
ditto: same, ditto, as above
