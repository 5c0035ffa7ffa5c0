# The headings that are understood in spreadsheets of mixes and of results. Case and accents do not count.
players: players, player, people, persons, player count, table size, who played, participants, attendees, player name, player names
name: name, names, title, mix name, setup name, label
mix: mix, mixes, setup, pieces, piece, tokens, token, contents, box, in the box, composition, which mix
notes: notes, note, comments, comment, remarks, remark, description, text
total: total, totals, sum, subtotal, grand total, average
verdict: verdict, reasons
date: date, when, date played, game date, date game, played on
# These stand in for the date where a sheet has none.
day: day, evening, night, timestamp
# In a log with a row for each player, these tell one game from the next.
game: game, game ID, round, match, table
variant: variant, rules, which variant
ending: ending, result, outcome, end, how did it end, how it ended, W/L, win/loss
winners: winners, winner, won, won by, who won, win, winning team, winning side
roles: roles, role, character
series: series, campaign
points: points, pts, score
moves: moves, move
options: options
forename: first name, given name
surname: surname, last name, family name
seat: seat, seats, P
# Words that may stand beside a heading, as in "Number of Drivers".
fillers: number, no, nr, num, count, of, how, many, the
# Words that lead to a number of players, as in "With 8 players".
leads: with, for, at
# Words that leave somebody out of that number, as in "Players (without the Godfather)".
without: without, excl, excluding, except, besides, not, plus
# What a log of games may hold in place of winners, and for a cell that repeats the one above.
nobody: nobody, none, no one, no winner, empty, vacant
ditto: same, ditto, as above
# The last two names of a list stand round one of these.
ands: and
# A box that is ticked or not, and a player's result.
ticked: true, yes, y
unticked: false, no, n, n/a
won: win, won, wins, winner, victory, W
lost: loss, lost, lose, loses, loser, defeat, L
# A player who is not named, a winner who is not known, and the mix of the setup table.
guest: guest, guests, visitor, visitors
unknown: unknown, n/a, not known, not sure, TBD, abandoned, unfinished, cancelled
usual: standard, usual, default, normal
