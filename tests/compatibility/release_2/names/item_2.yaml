mafiacfg: 1
id: names_of_item
extends: classic
items:
  first:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, first)
        do:
        - {discard: first}
  accuse:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, accuse)
        do:
        - {discard: accuse}
  pool:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, pool)
        do:
        - {discard: pool}
  game:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, game)
        do:
        - {discard: game}
  restore:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, restore)
        do:
        - {discard: restore}
  seen:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, seen)
        do:
        - {discard: seen}
