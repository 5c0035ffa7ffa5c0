# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: informant
name: The Informant
text: A henchman who gets a tip.
license: MIT
extends: classic

roles:
  informant:
    name: Informant
    text: >-
      You win with {the @godfather}. When the box comes back, you learn of two players, drawn at random, exactly one
      of whom is {a @thief}.
    replaces: loyal
    team: family
    memory: {guilty: nobody, innocent: nobody}
    rules:
      gets_a_tip:
        when: box_returns
        by_looks: yes
        if: count(all(thief)) > 0 and count(suspects - all(thief) - me) > 0
        do:
          - {roll: me.guilty, from: all(thief), secret: yes}
          - {roll: me.innocent, from: suspects - all(thief) - me, secret: yes}
          - {tell: me, that: {one_is_a_thief: me.guilty + me.innocent}}

rulings:
  informant_none:
    between: [informant]
    text: >-
      Neither of the two is the boss or {the @informant}. If there is no such pair, {@informant:he} learns nothing.

examples:
  learns_of_two_but_not_which:
    players: 6
    mix: {informant: 1, agent: 1, driver: 1}
    moves: [stash 0, take informant, take agent, take 3, take driver, take 1, roll 5, roll 2]
    told: {1: {one_is_a_thief: [2, 5]}, 0: {}}
    must_not_know: {0: roll 5, 5: roll 5}
