mafiacfg: 1
id: names_of_item
extends: classic
items:
  after:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, after)
        do:
        - {discard: after}
  lap:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, lap)
        do:
        - {discard: lap}
  series:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, series)
        do:
        - {discard: series}
  clock:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, clock)
        do:
        - {discard: clock}
  bring_back:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, bring_back)
        do:
        - {discard: bring_back}
  turn_to:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, turn_to)
        do:
        - {discard: turn_to}
