mafiacfg: 1
id: names_of_event
extends: classic
events:
  usual:
  - tell: accused
    that: {usual: missing}
  first:
  - tell: accused
    that: {first: missing}
  before:
  - tell: accused
    that: {before: missing}
  after:
  - tell: accused
    that: {after: missing}
  also:
  - tell: accused
    that: {also: missing}
  accuse:
  - tell: accused
    that: {accuse: missing}
  accuser:
  - tell: accused
    that: {accuser: missing}
  lap:
  - tell: accused
    that: {lap: missing}
  laps:
  - tell: accused
    that: {laps: missing}
  pool:
  - tell: accused
    that: {pool: missing}
  spare:
  - tell: accused
    that: {spare: missing}
  series:
  - tell: accused
    that: {series: missing}
  points:
  - tell: accused
    that: {points: missing}
  game:
  - tell: accused
    that: {game: missing}
  games:
  - tell: accused
    that: {games: missing}
  clock:
  - tell: accused
    that: {clock: missing}
  time_up:
  - tell: accused
    that: {time_up: missing}
  restore:
  - tell: accused
    that: {restore: missing}
  revive:
  - tell: accused
    that: {revive: missing}
  bring_back:
  - tell: accused
    that: {bring_back: missing}
  saw:
  - tell: accused
    that: {saw: missing}
  seen:
  - tell: accused
    that: {seen: missing}
  looks_like:
  - tell: accused
    that: {looks_like: missing}
  turn_to:
  - tell: accused
    that: {turn_to: missing}
  next_seat:
  - tell: accused
    that: {next_seat: missing}
rules:
  causes_usual:
    when: mistake
    do:
    - {cause: usual}
  after_usual:
    when: usual
    do:
    - tell: boss
      that: {fact: accused}
  causes_first:
    when: mistake
    do:
    - {cause: first}
  after_first:
    when: first
    do:
    - tell: boss
      that: {fact: accused}
  causes_before:
    when: mistake
    do:
    - {cause: before}
  after_before:
    when: before
    do:
    - tell: boss
      that: {fact: accused}
  causes_after:
    when: mistake
    do:
    - {cause: after}
  after_after:
    when: after
    do:
    - tell: boss
      that: {fact: accused}
  causes_also:
    when: mistake
    do:
    - {cause: also}
  after_also:
    when: also
    do:
    - tell: boss
      that: {fact: accused}
  causes_accuse:
    when: mistake
    do:
    - {cause: accuse}
  after_accuse:
    when: accuse
    do:
    - tell: boss
      that: {fact: accused}
  causes_accuser:
    when: mistake
    do:
    - {cause: accuser}
  after_accuser:
    when: accuser
    do:
    - tell: boss
      that: {fact: accused}
  causes_lap:
    when: mistake
    do:
    - {cause: lap}
  after_lap:
    when: lap
    do:
    - tell: boss
      that: {fact: accused}
  causes_laps:
    when: mistake
    do:
    - {cause: laps}
  after_laps:
    when: laps
    do:
    - tell: boss
      that: {fact: accused}
  causes_pool:
    when: mistake
    do:
    - {cause: pool}
  after_pool:
    when: pool
    do:
    - tell: boss
      that: {fact: accused}
  causes_spare:
    when: mistake
    do:
    - {cause: spare}
  after_spare:
    when: spare
    do:
    - tell: boss
      that: {fact: accused}
  causes_series:
    when: mistake
    do:
    - {cause: series}
  after_series:
    when: series
    do:
    - tell: boss
      that: {fact: accused}
  causes_points:
    when: mistake
    do:
    - {cause: points}
  after_points:
    when: points
    do:
    - tell: boss
      that: {fact: accused}
  causes_game:
    when: mistake
    do:
    - {cause: game}
  after_game:
    when: game
    do:
    - tell: boss
      that: {fact: accused}
  causes_games:
    when: mistake
    do:
    - {cause: games}
  after_games:
    when: games
    do:
    - tell: boss
      that: {fact: accused}
  causes_clock:
    when: mistake
    do:
    - {cause: clock}
  after_clock:
    when: clock
    do:
    - tell: boss
      that: {fact: accused}
  causes_time_up:
    when: mistake
    do:
    - {cause: time_up}
  after_time_up:
    when: time_up
    do:
    - tell: boss
      that: {fact: accused}
  causes_restore:
    when: mistake
    do:
    - {cause: restore}
  after_restore:
    when: restore
    do:
    - tell: boss
      that: {fact: accused}
  causes_revive:
    when: mistake
    do:
    - {cause: revive}
  after_revive:
    when: revive
    do:
    - tell: boss
      that: {fact: accused}
  causes_bring_back:
    when: mistake
    do:
    - {cause: bring_back}
  after_bring_back:
    when: bring_back
    do:
    - tell: boss
      that: {fact: accused}
  causes_saw:
    when: mistake
    do:
    - {cause: saw}
  after_saw:
    when: saw
    do:
    - tell: boss
      that: {fact: accused}
  causes_seen:
    when: mistake
    do:
    - {cause: seen}
  after_seen:
    when: seen
    do:
    - tell: boss
      that: {fact: accused}
  causes_looks_like:
    when: mistake
    do:
    - {cause: looks_like}
  after_looks_like:
    when: looks_like
    do:
    - tell: boss
      that: {fact: accused}
  causes_turn_to:
    when: mistake
    do:
    - {cause: turn_to}
  after_turn_to:
    when: turn_to
    do:
    - tell: boss
      that: {fact: accused}
  causes_next_seat:
    when: mistake
    do:
    - {cause: next_seat}
  after_next_seat:
    when: next_seat
    do:
    - tell: boss
      that: {fact: accused}
