mafiacfg: 1
id: names_of_team
extends: classic
teams:
  usual: {name: Team usual}
  first: {name: Team first}
  before: {name: Team before}
  after: {name: Team after}
  also: {name: Team also}
  accuse: {name: Team accuse}
  accuser: {name: Team accuser}
  lap: {name: Team lap}
  laps: {name: Team laps}
  pool: {name: Team pool}
  spare: {name: Team spare}
  series: {name: Team series}
  points: {name: Team points}
  game: {name: Team game}
  games: {name: Team games}
  clock: {name: Team clock}
  time_up: {name: Team time_up}
  restore: {name: Team restore}
  revive: {name: Team revive}
  bring_back: {name: Team bring_back}
  saw: {name: Team saw}
  seen: {name: Team seen}
  looks_like: {name: Team looks_like}
  turn_to: {name: Team turn_to}
  next_seat: {name: Team next_seat}
rules:
  joins_usual:
    when: mistake
    if: missing == 1
    do:
    - set: {accused.team: usual}
  tells_usual:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(usual)}
  joins_first:
    when: mistake
    if: missing == 2
    do:
    - set: {accused.team: first}
  tells_first:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(first)}
  joins_before:
    when: mistake
    if: missing == 3
    do:
    - set: {accused.team: before}
  tells_before:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(before)}
  joins_after:
    when: mistake
    if: missing == 4
    do:
    - set: {accused.team: after}
  tells_after:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(after)}
  joins_also:
    when: mistake
    if: missing == 5
    do:
    - set: {accused.team: also}
  tells_also:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(also)}
  joins_accuse:
    when: mistake
    if: missing == 6
    do:
    - set: {accused.team: accuse}
  tells_accuse:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(accuse)}
  joins_accuser:
    when: mistake
    if: missing == 7
    do:
    - set: {accused.team: accuser}
  tells_accuser:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(accuser)}
  joins_lap:
    when: mistake
    if: missing == 8
    do:
    - set: {accused.team: lap}
  tells_lap:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(lap)}
  joins_laps:
    when: mistake
    if: missing == 9
    do:
    - set: {accused.team: laps}
  tells_laps:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(laps)}
  joins_pool:
    when: mistake
    if: missing == 10
    do:
    - set: {accused.team: pool}
  tells_pool:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(pool)}
  joins_spare:
    when: mistake
    if: missing == 11
    do:
    - set: {accused.team: spare}
  tells_spare:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(spare)}
  joins_series:
    when: mistake
    if: missing == 12
    do:
    - set: {accused.team: series}
  tells_series:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(series)}
  joins_points:
    when: mistake
    if: missing == 13
    do:
    - set: {accused.team: points}
  tells_points:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(points)}
  joins_game:
    when: mistake
    if: missing == 14
    do:
    - set: {accused.team: game}
  tells_game:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(game)}
  joins_games:
    when: mistake
    if: missing == 1
    do:
    - set: {accused.team: games}
  tells_games:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(games)}
  joins_clock:
    when: mistake
    if: missing == 2
    do:
    - set: {accused.team: clock}
  tells_clock:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(clock)}
  joins_time_up:
    when: mistake
    if: missing == 3
    do:
    - set: {accused.team: time_up}
  tells_time_up:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(time_up)}
  joins_restore:
    when: mistake
    if: missing == 4
    do:
    - set: {accused.team: restore}
  tells_restore:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(restore)}
  joins_revive:
    when: mistake
    if: missing == 5
    do:
    - set: {accused.team: revive}
  tells_revive:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(revive)}
  joins_bring_back:
    when: mistake
    if: missing == 6
    do:
    - set: {accused.team: bring_back}
  tells_bring_back:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(bring_back)}
  joins_saw:
    when: mistake
    if: missing == 7
    do:
    - set: {accused.team: saw}
  tells_saw:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(saw)}
  joins_seen:
    when: mistake
    if: missing == 8
    do:
    - set: {accused.team: seen}
  tells_seen:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(seen)}
  joins_looks_like:
    when: mistake
    if: missing == 9
    do:
    - set: {accused.team: looks_like}
  tells_looks_like:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(looks_like)}
  joins_turn_to:
    when: mistake
    if: missing == 10
    do:
    - set: {accused.team: turn_to}
  tells_turn_to:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(turn_to)}
  joins_next_seat:
    when: mistake
    if: missing == 11
    do:
    - set: {accused.team: next_seat}
  tells_next_seat:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(next_seat)}
