# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: fall_guy
name: The Fall Guy
text: A role that wants the Godfather’s apology.
license: MIT
extends: classic

roles:
  fall_guy:
    name: Fall Guy
    text: Get yourself accused. If the boss pays you a Joker, the game ends and you win alone.
    replaces: driver
    rules:
      paid:
        when: joker_paid
        if: accused == me
        do: [end: fall_guy_wins]

endings:
  fall_guy_wins:
    name: Paid off
    text: The Fall Guy is paid a Joker, and wins.
    winners: accused
    solo: yes

legality:
  fall_guy_needs_joker:
    text: The Fall Guy needs a mix with a Joker.
    if: mix.fall_guy > 0
    require: mix.joker > 0

order_of_play:
  mistakes:
    text_with:
      fall_guy: >-
        Accusing anyone but a Thief is a mistake, unless that role says otherwise. The boss pays that player a
        Joker and play goes on. If he has none, he is out. Paying the Fall Guy ends the game.

examples:
  paid_a_joker:
    players: 5
    mix: {loyal: 1, fall_guy: 1, joker: 1}
    moves: [stash 0, take loyal, take fall_guy, take 3, take 2, accuse 2]
    ending: fall_guy_wins
    winners: [2]
  accused_when_the_jokers_are_gone:
    players: 5
    mix: {loyal: 1, fall_guy: 1, joker: 1}
    moves: [stash 0, take loyal, take fall_guy, take 3, take 2, accuse 1, accuse 2]
    ending: thieves_win
    winners: [3]
