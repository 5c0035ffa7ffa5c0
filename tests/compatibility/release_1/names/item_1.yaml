mafiacfg: 1
id: names_of_item
extends: classic
items:
  round:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, round)
        do:
        - {discard: round}
  taker:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, taker)
        do:
        - {discard: taker}
  silenced:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, silenced)
        do:
        - {discard: silenced}
  give:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, give)
        do:
        - {discard: give}
  right_in_play:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, right_in_play)
        do:
        - {discard: right_in_play}
  takes:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, takes)
        do:
        - {discard: takes}
  heads:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, heads)
        do:
        - {discard: heads}
