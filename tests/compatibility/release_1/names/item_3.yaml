mafiacfg: 1
id: names_of_item
extends: classic
items:
  box:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, box)
        do:
        - {discard: box}
  total:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, total)
        do:
        - {discard: total}
  votes:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, votes)
        do:
        - {discard: votes}
  look:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, look)
        do:
        - {discard: look}
  in_bag:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, in_bag)
        do:
        - {discard: in_bag}
  box_leaves:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, box_leaves)
        do:
        - {discard: box_leaves}
  draw:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, draw)
        do:
        - {discard: draw}
