mafiacfg: 1
id: names_of_item
extends: classic
items:
  usual:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, usual)
        do:
        - {discard: usual}
  also:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, also)
        do:
        - {discard: also}
  laps:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, laps)
        do:
        - {discard: laps}
  points:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, points)
        do:
        - {discard: points}
  time_up:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, time_up)
        do:
        - {discard: time_up}
  saw:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, saw)
        do:
        - {discard: saw}
  next_seat:
    replaces: agent
    rules:
      shown:
        instead_of: reveal
        if: holds(accused, next_seat)
        do:
        - {discard: next_seat}
