mafiacfg: 1
id: names_of_ending
extends: classic
endings:
  usual: {winners: accused}
  first: {winners: accused}
  before: {winners: accused}
  after: {winners: accused}
  also: {winners: accused}
  accuse: {winners: accused}
  accuser: {winners: accused}
  lap: {winners: accused}
  laps: {winners: accused}
  pool: {winners: accused}
  spare: {winners: accused}
  series: {winners: accused}
  points: {winners: accused}
  game: {winners: accused}
  games: {winners: accused}
  clock: {winners: accused}
  time_up: {winners: accused}
  restore: {winners: accused}
  revive: {winners: accused}
  bring_back: {winners: accused}
  saw: {winners: accused}
  seen: {winners: accused}
  looks_like: {winners: accused}
  turn_to: {winners: accused}
  next_seat: {winners: accused}
rules:
  ends_usual:
    when: mistake
    if: missing == 1
    do:
    - {end: usual}
  ends_first:
    when: mistake
    if: missing == 2
    do:
    - {end: first}
  ends_before:
    when: mistake
    if: missing == 3
    do:
    - {end: before}
  ends_after:
    when: mistake
    if: missing == 4
    do:
    - {end: after}
  ends_also:
    when: mistake
    if: missing == 5
    do:
    - {end: also}
  ends_accuse:
    when: mistake
    if: missing == 6
    do:
    - {end: accuse}
  ends_accuser:
    when: mistake
    if: missing == 7
    do:
    - {end: accuser}
  ends_lap:
    when: mistake
    if: missing == 8
    do:
    - {end: lap}
  ends_laps:
    when: mistake
    if: missing == 9
    do:
    - {end: laps}
  ends_pool:
    when: mistake
    if: missing == 10
    do:
    - {end: pool}
  ends_spare:
    when: mistake
    if: missing == 11
    do:
    - {end: spare}
  ends_series:
    when: mistake
    if: missing == 12
    do:
    - {end: series}
  ends_points:
    when: mistake
    if: missing == 13
    do:
    - {end: points}
  ends_game:
    when: mistake
    if: missing == 14
    do:
    - {end: game}
  ends_games:
    when: mistake
    if: missing == 1
    do:
    - {end: games}
  ends_clock:
    when: mistake
    if: missing == 2
    do:
    - {end: clock}
  ends_time_up:
    when: mistake
    if: missing == 3
    do:
    - {end: time_up}
  ends_restore:
    when: mistake
    if: missing == 4
    do:
    - {end: restore}
  ends_revive:
    when: mistake
    if: missing == 5
    do:
    - {end: revive}
  ends_bring_back:
    when: mistake
    if: missing == 6
    do:
    - {end: bring_back}
  ends_saw:
    when: mistake
    if: missing == 7
    do:
    - {end: saw}
  ends_seen:
    when: mistake
    if: missing == 8
    do:
    - {end: seen}
  ends_looks_like:
    when: mistake
    if: missing == 9
    do:
    - {end: looks_like}
  ends_turn_to:
    when: mistake
    if: missing == 10
    do:
    - {end: turn_to}
  ends_next_seat:
    when: mistake
    if: missing == 11
    do:
    - {end: next_seat}
roles:
  fan_usual: {replaces: loyal, wins_if: ending == usual}
  fan_first: {replaces: loyal, wins_if: ending == first}
  fan_before: {replaces: loyal, wins_if: ending == before}
  fan_after: {replaces: loyal, wins_if: ending == after}
  fan_also: {replaces: loyal, wins_if: ending == also}
  fan_accuse: {replaces: loyal, wins_if: ending == accuse}
  fan_accuser: {replaces: loyal, wins_if: ending == accuser}
  fan_lap: {replaces: loyal, wins_if: ending == lap}
  fan_laps: {replaces: loyal, wins_if: ending == laps}
  fan_pool: {replaces: loyal, wins_if: ending == pool}
  fan_spare: {replaces: loyal, wins_if: ending == spare}
  fan_series: {replaces: loyal, wins_if: ending == series}
  fan_points: {replaces: loyal, wins_if: ending == points}
  fan_game: {replaces: loyal, wins_if: ending == game}
  fan_games: {replaces: loyal, wins_if: ending == games}
  fan_clock: {replaces: loyal, wins_if: ending == clock}
  fan_time_up: {replaces: loyal, wins_if: ending == time_up}
  fan_restore: {replaces: loyal, wins_if: ending == restore}
  fan_revive: {replaces: loyal, wins_if: ending == revive}
  fan_bring_back: {replaces: loyal, wins_if: ending == bring_back}
  fan_saw: {replaces: loyal, wins_if: ending == saw}
  fan_seen: {replaces: loyal, wins_if: ending == seen}
  fan_looks_like: {replaces: loyal, wins_if: ending == looks_like}
  fan_turn_to: {replaces: loyal, wins_if: ending == turn_to}
  fan_next_seat: {replaces: loyal, wins_if: ending == next_seat}
