# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: pickpocket
name: The Pickpocket
text: A role that comes by its {@diamond.plural} after the theft.
license: MIT
extends: classic

roles:
  pickpocket:
    name: Pickpocket
    text: >-
      Once a game, between accusations and while you are not revealed, secretly lift up to 2 {@diamond.plural} from
      a player. If you get any, you are {a @thief}. It is your only way to win.
    replaces: driver
    colour: "#a8681c"
    rules:
      lifts:
        when: before_accusation
        if: not me.revealed  # or the boss could never accuse him again
        once: yes
        may: lift
        targets: suspects - me
        secret: yes
        do: [{give: 2, from: target, to: me, secret: yes}]

goes_before:  # in a variant that has these roles too
  detective.investigates: [pickpocket.lifts]
  neighbour.listens: [pickpocket.lifts]

rulings:
  pickpocket_thief:
    between: [pickpocket, thief]
    text: >-
      {A @thief} who loses {@thief:his} last {@diamond} {?is {a @urchin}|changes role}. {@thief:He} finds them gone,
      but not who took them.
  pickpocket_detective:
    between: [pickpocket, detective]
    text: Before an accusation, {the @detective} looks first. Then it is the turn of {the @pickpocket}.
  pickpocket_neighbour:
    between: [pickpocket, neighbour]
    text: After an accusation, {the @neighbour} learns the number first. Then it is the turn of {the @pickpocket}.

examples:
  becomes_the_richest_thief:
    players: 5
    mix: {loyal: 1, pickpocket: 1}
    moves: [stash 0, take pickpocket, take loyal, take 3, take 1, lift 3, accuse 2]
    ending: thieves_win
    winners: [1]
    must_not_know: {0: lift 3, 2: lift 3}
  leaves_a_thief_with_empty_hands:
    players: 5
    mix: {loyal: 1, pickpocket: 1}
    moves: [stash 0, take pickpocket, take loyal, take 3, take 1, lift 4]
    knows: {1: {role: thief, diamonds: 1}, 4: {role: urchin, diamonds: 0}}
  finds_nothing_and_has_no_second_try:
    players: 5
    mix: {loyal: 1, pickpocket: 1}
    moves: [stash 0, take pickpocket, take loyal, take 3, take 1, lift 2, accuse 4, lift 3]
    bad_move: 8
