# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: big_family
name: Big Family
text: Two classic boxes and 20 {@diamond.plural}, for up to 16 players.
license: MIT
extends: classic

# Counts replace the inherited ones; they are never added.
box: {diamond: 20, loyal: 10, agent: 4, driver: 4, cleaner: 2, joker: 4}

# The rows for 5 to 12 players are inherited.
table:
  13: {loyal: 5, agent: 3, driver: 2, joker: 2}
  14: {loyal: 6, agent: 3, driver: 2, joker: 3}
  15: {loyal: 7, agent: 3, driver: 2, joker: 3}
  16: {loyal: 7, agent: 3, driver: 3, joker: 3}

rulings:
  two_cleaners:
    between: [cleaner, cleaner]
    text: If two {@cleaner.plural} would shoot, the one who got the box first does.

examples:
  twenty_diamonds_for_thirteen:
    players: 13
    moves: [stash 0, take 20, take driver, take loyal, take loyal, take loyal, take loyal, take loyal,
            take agent, take agent, take agent, take driver, take nothing, accuse 3, accuse 4, accuse 5]
    ending: thieves_win
    winners: [1, 2, 12]
  the_second_cleaner_shoots:
    players: 6
    mix: {cleaner: 2, agent: 1}
    moves: [stash 0, take cleaner, take cleaner, take agent, take 5, take 1, accuse 3, shoot by 2]
    ending: cleaner_wins
    winners: [2]
