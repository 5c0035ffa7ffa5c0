# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: neighbour
name: The Neighbour
text: A henchman who hears through the walls.
license: MIT
extends: classic

roles:
  neighbour:
    name: Neighbour
    text: >-
      You win with {the @godfather}. Before each accusation but the first, you learn how many of your two nearest
      neighbours still in play are {@thief.plural}.
    replaces: loyal
    team: family
    rules:
      listens:
        when: before_accusation
        if: accusations > 0
        do:
          - tell: me
            that: {thieves: "count(where(me.left_in_play + me.right_in_play, it.role == thief))"}

rulings:
  neighbour_boss:
    between: [neighbour]
    text: The boss counts as a neighbour, and is no {@thief}.

examples:
  hears_past_a_player_who_is_out:
    players: 6
    mix: {neighbour: 1, agent: 1, driver: 1}
    moves: [stash 0, take 1, take 2, take neighbour, take 3, take agent, accuse 2]
    told: {3: {thieves: 2}, 0: {}}
