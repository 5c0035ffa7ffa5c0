# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: bookie
name: The Bookie
text: A role that bets on another player.
license: MIT
extends: classic

roles:
  bookie:
    name: Bookie
    text: When the box is back, secretly pick another player. You win if that player wins.
    replaces: driver
    memory: {bet: nobody}
    wins_if: me.bet in winners
    rules:
      bets:
        when: box_returns
        do:
          - {choose: me.bet, from: everyone - me, move: bet, secret: yes}

table_rules:
  betting_slips: >-
    When the box is back, everyone writes down a name in secret, so that {the @bookie} does not stand out.

examples:
  backs_the_godfather:
    players: 5
    mix: {loyal: 1, bookie: 1}
    moves: [stash 0, take loyal, take bookie, take 3, take nothing, bet 0, accuse 3]
    ending: recovered
    winners: [0, 1, 2]
  backs_a_loser:
    players: 5
    mix: {loyal: 1, bookie: 1}
    moves: [stash 0, take loyal, take bookie, take 3, take nothing, bet 3, accuse 3]
    ending: recovered
    winners: [0, 1]
