# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: meddler
name: The Meddler
text: A role that leaves two players wrong about who they are.
license: MIT
extends: classic

roles:
  meddler:
    name: Meddler
    text: >-
      When the box comes back, secretly swap the pockets of two other players, but not the boss’s. They are not
      told. You win with {?{the @urchin.plural}|{the @thief.plural}}.
    replaces: driver
    team: urchins
    complexity: 3
    memory: {pair: []}
    rules:
      meddles:
        when: box_returns
        do:
          - {choose: me.pair, from: suspects - me, count: 2, move: swap, secret: yes}
          - {swap: me.pair, unseen: yes}

goes_before:  # in a variant that has these roles too
  bookie.bets: [meddler.meddles]
  informant.gets_a_tip: [meddler.meddles]
  journalist.reports: [meddler.meddles]

rulings:
  meddler_pockets:
    between: [meddler]
    text: >-
      A player is what his new pockets make him, and finds out when he is revealed. Until then he plays the
      role that he took, but its powers do nothing.
  meddler_cleaner:
    between: [meddler, cleaner]
    text: >-
      {A @cleaner} who has lost {@cleaner:his} token may still call a shot, and nothing happens. Its new holder
      cannot shoot.
  meddler_bookie:
    between: [meddler, bookie]
    text: >-
      {The @bookie} bets before the swap. The bet does not go with the token, so whoever gets that token cannot win.
  meddler_journalist:
    between: [meddler, journalist]
    text: >-
      {The @journalist} counts before the swap. The count does not go with the token, so whoever gets that token
      cannot win.
  meddler_informant:
    between: [meddler, informant]
    text: "{The @informant} gets the tip before the swap, which may make it untrue."
  meddler_traitor:
    between: [meddler, traitor]
    text: >-
      Whoever has the token of {the @traitor} after the swap takes over when the boss falls, and finds out only
      then.

examples:
  the_loyal_is_a_thief_and_does_not_know:
    players: 5
    mix: {loyal: 1, meddler: 1}
    moves: [stash 0, take meddler, take loyal, take 3, take 1, swap 2 3]
    knows: {2: {role: loyal, diamonds: 0}, 3: {role: thief, diamonds: 3}}
    must_not_know: {0: swap 2 3, 2: swap 2 3, 3: swap 2 3}
  the_former_thief_wins_with_the_family:
    players: 5
    mix: {loyal: 1, meddler: 1}
    moves: [stash 0, take meddler, take loyal, take 3, take 1, swap 2 3, accuse 2, accuse 4]
    ending: recovered
    winners: [0, 3]
