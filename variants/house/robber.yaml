# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: robber
name: The Robber
text: A role that takes another player’s place.
license: MIT
extends: classic

roles:
  robber:
    name: Robber
    text: >-
      When the box is back, secretly swap pockets with a player other than the boss, and look. You are now what he
      was. He does not know. Whoever has this token wins with {the @godfather}.
    replaces: loyal
    team: family
    complexity: 3
    memory: {robbed: nobody}
    rules:
      robs:
        when: box_returns
        do:
          - {choose: me.robbed, from: suspects - me, move: rob, secret: yes}
          - {swap: me + me.robbed, unseen: yes, except_by: me}

goes_before:  # in a variant that has these roles too
  robber.robs: [bookie.bets, informant.gets_a_tip, journalist.reports, meddler.meddles]

rulings:
  robber_pockets:
    between: [robber]
    text: >-
      The robbed player finds out when he is revealed. Until then he plays the role that he took, but its powers do
      nothing. They are now those of the player who robbed him, also one that acts when the box is back.
  robber_bookie:
    between: [robber, bookie]
    text: The swap comes before the bet. Only whoever then has the token of {the @bookie} can win by it.
  robber_journalist:
    between: [robber, journalist]
    text: The swap comes before the count. Only whoever then has the token of {the @journalist} can win by it.
  robber_informant:
    between: [robber, informant]
    text: The swap comes before the tip. The tip of {an @informant} who was robbed may be false.
  robber_meddler:
    between: [robber, meddler]
    text: >-
      {The @robber} swaps first. Whoever then has the token of {the @meddler} swaps next, and may undo it unnoticed.
  poisoner_robber:
    between: [poisoner, robber]
    text: The poison comes before the swap, and stays with the player. A poisoned {@robber} swaps nothing.

examples:
  he_knows_and_the_thief_does_not:
    players: 6
    mix: {robber: 1, agent: 1, driver: 1}
    moves: [stash 0, take robber, take agent, take 4, take driver, take 2, rob 3]
    knows: {1: {role: thief, diamonds: 4}, 3: {role: thief, diamonds: 4}}
    must_not_know: {0: rob 3, 3: rob 3}
  the_robbed_thief_wins_with_the_family:
    players: 5
    mix: {robber: 1, agent: 1}
    moves: [stash 0, take robber, take agent, take 3, take nothing, rob 3, accuse 1]
    ending: recovered
    winners: [0, 3]
