mafiacfg: 1
id: names_of_item
extends: classic
items:
  it:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, it)
        do:
        - {discard: it}
  where:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, where)
        do:
        - {discard: where}
  vote:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, vote)
        do:
        - {discard: vote}
  swap:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, swap)
        do:
        - {discard: swap}
  in_box:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, in_box)
        do:
        - {discard: in_box}
  box_arrives:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, box_arrives)
        do:
        - {discard: box_arrives}
  roles_of:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, roles_of)
        do:
        - {discard: roles_of}
