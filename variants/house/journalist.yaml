# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: journalist
name: The Journalist
text: A role that wins by counting {the @thief.plural}.
license: MIT
extends: classic

roles:
  journalist:
    name: Journalist
    text: When the box comes back, secretly write down how many {@thief.plural} there are. You win if you are right.
    replaces: driver
    colour: "#3c4a57"
    memory: {guess: 0, was_right: no}
    wins_if: me.was_right
    rules:
      reports:
        when: box_returns
        do:
          - {choose: me.guess, from: 0, to: players - 2, move: guess, secret: yes}
          - set: {me.was_right: me.guess == count(all(thief))}

rulings:
  journalist_count:
    between: [journalist]
    text: "{The @journalist} counts {the @thief.plural} as they are when the box comes back, caught later or not."

examples:
  counts_right:
    players: 5
    mix: {loyal: 1, journalist: 1}
    moves: [stash 0, take journalist, take loyal, take 3, take 1, guess 2, accuse 3, accuse 4]
    ending: recovered
    winners: [0, 1, 2]
    must_not_know: {0: guess 2}
  counts_wrong:
    players: 5
    mix: {loyal: 1, journalist: 1}
    moves: [stash 0, take journalist, take loyal, take 3, take 1, guess 1, accuse 2]
    ending: thieves_win
    winners: [3]
