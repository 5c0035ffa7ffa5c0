# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: second_lap
name: The Second Lap
text: For 4 to 6. The box goes round twice, the second time backwards.
license: MIT
extends: classic

players: {max: 6}
setup: {total: players - 2}  # one token more than usual, so that one is often left to swap for
table:
  4: {loyal: 1, agent: 1}
  5: {loyal: 2, agent: 1}
  6: {loyal: 2, agent: 1, driver: 1}

theft:
  laps: 2
  backwards: lap == 2
  may_add: me.role == thief
  may_swap: count(tokens(me)) > 0

order_of_play:
  path:
    name: The second lap
    text: >-
      The last player keeps the box, and it goes back the way that it came. {A @thief} may add to {@thief:his} loot,
      and whoever has a token may swap it for one in the box. Anyone else mimes it. Only then does {the @boss_role}
      get the box.

rulings:
  swapped_token:
    text: A player who swaps has only his new role. The token that he puts back can be taken again.
  second_lap_driver:
    between: [driver]
    text: "{A @driver} wins with the player on {@driver:his} right, who passed {@driver:him} the box in the first lap."

examples:
  a_thief_adds_and_a_henchman_turns_agent:
    players: 4
    moves: [stash 0, take loyal, take 2, take 3, take nothing, take 4, take agent, accuse 2, accuse 1]
    ending: agent_wins
    winners: [1]
  the_loot_of_both_laps_counts:
    players: 4
    moves: [stash 0, take loyal, take 2, take 3, take nothing, take 4, take nothing, accuse 1]
    ending: thieves_win
    winners: [2]
    knows: {2: {diamonds: 6}}
  a_thief_cannot_swap:
    players: 4
    moves: [stash 0, take loyal, take 2, take 3, take agent]
    bad_move: 5
