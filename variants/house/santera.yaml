# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: santera
name: The Santera
text: A henchwoman who knows what was hidden in the bag.
license: MIT
extends: classic

roles:
  santera:
    name: Santera
    gender: feminine
    text: When you take this token, look in the bag. You win with {the @godfather}.
    replaces: loyal
    team: family
    if_taken:
      - {tell: me, that: {bag: tokens(bag)}}

rulings:
  santera_bag:
    between: [santera]
    text: The bag travels inside the box, so that {the @santera} can look in it unseen. Nobody else may.

examples:
  sees_the_hidden_agent:
    players: 5
    mix: {santera: 1, agent: 1}
    moves: [stash 0, bag agent, take 2, take santera, take 1, take nothing, accuse 1, accuse 3]
    ending: recovered
    winners: [0, 2]
    told: {2: {bag: [agent]}, 3: {}}
