mafiacfg: 1
id: names_of_item
extends: classic
items:
  bag:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, bag)
        do:
        - {discard: bag}
  diamonds:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, diamonds)
        do:
        - {discard: diamonds}
  roll:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, roll)
        do:
        - {discard: roll}
  left_in_play:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, left_in_play)
        do:
        - {discard: left_in_play}
  bag_role:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, bag_role)
        do:
        - {discard: bag_role}
  day:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, day)
        do:
        - {discard: day}
  silence:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, silence)
        do:
        - {discard: silence}
