# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: fall_guy
name: The Fall Guy
text: A role that wants {the @godfather}’s apology.
license: MIT
extends: classic

roles:
  fall_guy:
    name: Fall Guy
    text: Get yourself accused. If the boss pays you {a @joker}, the game ends and you win alone.
    replaces: driver
    rules:
      paid:
        when: joker_paid
        if: accused == me
        do: [end: fall_guy_wins]

endings:
  fall_guy_wins:
    name: Paid off
    text: "{The @fall_guy} is paid {a @joker}, and wins."
    winners: accused
    solo: yes

legality:
  fall_guy_needs_joker:
    text: "{The @fall_guy} needs a mix with {a @joker}."
    if: mix.fall_guy > 0
    require: mix.joker > 0

order_of_play:
  mistakes:
    text_with:
      fall_guy: >-
        Accusing anyone but {a @thief} is a mistake, unless that role says otherwise. The boss pays that player
        {a @joker} and play goes on. If he has none, he is out. Paying {the @fall_guy} ends the game.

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
