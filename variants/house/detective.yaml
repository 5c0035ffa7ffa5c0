# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: detective
name: The Detective
text: A henchman who may look into one pair of pockets.
license: MIT
extends: classic

roles:
  detective:
    name: Detective
    text: >-
      You win with {the @godfather}. Once a game, before an accusation, you may show your token and pick a player
      still in play, who lets you alone know his role.
    replaces: loyal
    team: family
    memory: {has_looked: no}
    rules:
      investigates:
        when: before_accusation
        if: not me.has_looked
        may: investigate
        targets: suspects - me
        do:
          - set: {me.has_looked: yes}
          - reveal: me
          - tell: me
            that: {player: target, role: target.seen_as}

examples:
  looks_and_wins_with_the_family:
    players: 5
    mix: {detective: 1, agent: 1}
    moves: [stash 0, take detective, take agent, take 3, take 2, accuse 3, investigate 4, accuse 4]
    ending: recovered
    winners: [0, 1]
  only_once:
    players: 5
    mix: {detective: 1, agent: 1}
    moves: [stash 0, take detective, take agent, take 3, take 2, investigate 2, accuse 3, investigate 4]
    bad_move: 8
