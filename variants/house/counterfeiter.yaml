# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: counterfeiter
name: The Counterfeiter
text: A role that leaves a spare token in the box, so that nobody’s count adds up.
license: MIT
extends: classic

roles:
  loyal: {aside: 1}
  counterfeiter:
    name: Counterfeiter
    text: >-
      When you take this token, drop a spare {@loyal} token into the box. You win if the boss makes a mistake on
      somebody after you.
    replaces: loyal
    colour: "#2f6b3a"
    memory: {has_fooled: no}
    wins_if: me.has_fooled
    if_taken: [{give: loyal, from: aside, to: box, secret: yes}]
    rules:
      fools:
        when: mistake
        if: accused.seat > me.seat
        do: [set: {me.has_fooled: yes}]

goes_before:  # in a variant that has these roles too
  counterfeiter.if_taken: [forger.if_taken, glass_sticks, santera.if_taken]

rulings:
  counterfeiter_spare:
    between: [counterfeiter]
    text: >-
      The spare token is as good as any other {@loyal} token. {A @counterfeiter} in the bag leaves none.
  counterfeiter_mistake:
    between: [counterfeiter]
    text: >-
      The players after {the @counterfeiter} are those from {@counterfeiter:his} left to the last seat. A mistake
      counts whether or not {a @joker} pays for it, and {@counterfeiter:he} then wins whoever else does.
  counterfeiter_poisoner:
    between: [counterfeiter, poisoner]
    text: A poisoned {@counterfeiter} has already dropped the spare token, but no mistake counts for {@counterfeiter:him}.

examples:
  the_boss_is_wrong_about_the_holder_of_the_spare:
    players: 5
    mix: {counterfeiter: 1, agent: 1}
    moves: [stash 0, take counterfeiter, take loyal, take 3, take agent, accuse 2]
    ending: thieves_win
    winners: [1, 3]
  a_mistake_before_him_does_not_count:
    players: 5
    mix: {counterfeiter: 1, loyal: 1}
    moves: [stash 0, take loyal, take counterfeiter, take 3, take loyal, accuse 1]
    ending: thieves_win
    winners: [3]
  no_spare_without_him:
    players: 5
    mix: {counterfeiter: 1, agent: 1}
    moves: [stash 0, bag counterfeiter, take loyal]
    bad_move: 3
