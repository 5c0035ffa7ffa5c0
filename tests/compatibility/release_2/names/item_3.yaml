mafiacfg: 1
id: names_of_item
extends: classic
items:
  before:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, before)
        do:
        - {discard: before}
  accuser:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, accuser)
        do:
        - {discard: accuser}
  spare:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, spare)
        do:
        - {discard: spare}
  games:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, games)
        do:
        - {discard: games}
  revive:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, revive)
        do:
        - {discard: revive}
  looks_like:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, looks_like)
        do:
        - {discard: looks_like}
