# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: croupier
name: The Croupier
text: A role that stakes everything on a coin.
license: MIT
extends: classic

roles:
  croupier:
    name: Croupier
    text: >-
      If you are accused, flip a coin. Heads, you win alone.
      Tails, you are out{?, and no {@joker} is paid|, and it is no mistake}.
    replaces: agent
    colour: "#2f6b3a"
    memory: {coin: [heads, tails]}
    if_accused:
      - reveal: me
      - {roll: me.coin, move: flip}
      - if: me.coin == heads
        then: [{end: croupier_wins, winners: me}]
        else: [eliminate: me]

endings:
  croupier_wins:
    name: The bank wins
    text: "{The @croupier} is accused, and {@croupier:his} coin shows heads. {@croupier:He} wins."
    solo: yes

rulings:
  croupier_cleaner:
    between: [croupier, cleaner]
    text: A shot {@croupier} flips no coin.
  lawyer_croupier:
    between: [lawyer, croupier]
    text: If {the @croupier} is accused first, {the @lawyer} is out before the coin is flipped.

examples:
  heads:
    players: 5
    mix: {loyal: 1, croupier: 1}
    moves: [stash 0, take croupier, take loyal, take 3, take 1, accuse 1, flip heads]
    ending: croupier_wins
    winners: [1]
  tails_is_no_mistake:
    players: 5
    mix: {loyal: 1, croupier: 1}
    moves: [stash 0, take croupier, take loyal, take 3, take nothing, accuse 1, flip tails, accuse 3]
    ending: recovered
    winners: [0, 2]
