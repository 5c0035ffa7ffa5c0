# Uses the words and effects that no role of the published games does.
mafiacfg: 1
id: every_piece
extends: classic
memory: {verdict: no, elected: nobody, backers: [], luck: 0}
items:
  glass: {name: Glass bead, worth: 0, aside: 1}
  ring: {name: Ring, worth: 2, aside: 1}
roles:
  lifter:
    replaces: loyal
    rules:
      lifts:
        when: before_accusation
        once: yes
        may: lift
        targets: suspects - me
        do: [{give: 2, from: target, to: me, secret: yes}]
      slips: {when: takes, if: taker == me, do: [{give: glass, from: aside, to: box}, {tell: me, that: {bag: tokens(bag)}}]}
  gambler:
    replaces: loyal
    memory: {coin: [heads, tails], guess: 0, hunch: thief, pair: []}
    wins_if: me.guess == count(all(thief)) or me.hunch in roles(me.pair)
    if_accused:
      - roll: me.coin
      - if: me.coin == heads
        then: [{end: thieves_win, winners: me}]
        else: [{eliminate: me}]
    rules:
      guesses:
        when: box_returns
        do:
          - {choose: me.guess, from: 0, to: 5, secret: yes}
          - {choose: me.hunch, from: [thief, agent], move: suspect}
          - {roll: me.pair, from: suspects - me, count: 2}
          - {tell: me, that: {near: "count(where(me.left_in_play + me.right_in_play, it.role == thief))", rich: me.left.loot > 0}}
  judge:
    replaces: agent
    memory: {mark: nobody, two: []}
    rules:
      objects:
        when: accusation
        may: object
        once: yes
        do:
          - {vote: verdict, by: suspects}
          - {if: not verdict, then: [{cancel: accusation}]}
      meddles:
        when: box_returns
        do:
          - {choose: me.mark, from: suspects - me, secret: yes, move: poison}
          - {silence: me.mark, until: mistake}
          - {choose: me.two, from: suspects - me, count: 2, secret: yes, move: mix}
          - {swap: me.two, unseen: yes}
rules:
  election:
    when: joker_paid
    do:
      - {vote: elected, by: in_play, from: suspects, weight: it.loot + 1, majority: backers, tie: accused}
      - {roll: luck, sides: 6}
      - {for: backers, do: [{give: luck / 2, from: box, to: it}]}
  confession:
    for: highest(suspects, it.loot)
    when: before_accusation
    once: yes
    may: confess
    do: [{reveal: me}, {give: me.loot, to: boss}, {set: {me.left.believes: agent}}]
  amnesty:
    when: mistake
    once: yes
    do:
      - {protect: accused, until: joker_paid}
      - {silence: accused, rule: lifter.slips}
      - {set: {accused.team: family, accused.left.role: driver}, unseen: yes}
      - {roll: luck, from: 1, to: 3, move: spin, secret: yes}
      - {vote: luck, by: protected, from: 0, to: 2, move: fine}
      - {discard: glass, from: accused}
      - {give: 1, from: box, to: accused, unseen: yes, except_by: boss}
      - revive: everyone - in_play
      - {accuse: accused.left, by: accuser}
      - redirect: first(accusable)
      - {give: ring, from: aside, to: accused, keep_roles: yes}
