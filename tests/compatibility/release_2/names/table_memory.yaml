mafiacfg: 1
id: names_of_table_memory
extends: classic
memory: {usual: 3, first: 3, before: 3, after: 3, also: 3, accuse: 3, accuser: 3, lap: 3, laps: 3, pool: 3, spare: 3,
  series: 3, points: 3, game: 3, games: 3, clock: 3, time_up: 3, restore: 3, revive: 3, bring_back: 3, saw: 3, seen: 3,
  looks_like: 3, turn_to: 3, next_seat: 3}
rules:
  counts_usual:
    when: mistake
    do:
    - set: {usual: usual + 1}
  tells_usual:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: usual}
  counts_first:
    when: mistake
    do:
    - set: {first: first + 1}
  tells_first:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: first}
  counts_before:
    when: mistake
    do:
    - set: {before: before + 1}
  tells_before:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: before}
  counts_after:
    when: mistake
    do:
    - set: {after: after + 1}
  tells_after:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: after}
  counts_also:
    when: mistake
    do:
    - set: {also: also + 1}
  tells_also:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: also}
  counts_accuse:
    when: mistake
    do:
    - set: {accuse: accuse + 1}
  tells_accuse:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: accuse}
  counts_accuser:
    when: mistake
    do:
    - set: {accuser: accuser + 1}
  tells_accuser:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: accuser}
  counts_lap:
    when: mistake
    do:
    - set: {lap: lap + 1}
  tells_lap:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: lap}
  counts_laps:
    when: mistake
    do:
    - set: {laps: laps + 1}
  tells_laps:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: laps}
  counts_pool:
    when: mistake
    do:
    - set: {pool: pool + 1}
  tells_pool:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: pool}
  counts_spare:
    when: mistake
    do:
    - set: {spare: spare + 1}
  tells_spare:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: spare}
  counts_series:
    when: mistake
    do:
    - set: {series: series + 1}
  tells_series:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: series}
  counts_points:
    when: mistake
    do:
    - set: {points: points + 1}
  tells_points:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: points}
  counts_game:
    when: mistake
    do:
    - set: {game: game + 1}
  tells_game:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: game}
  counts_games:
    when: mistake
    do:
    - set: {games: games + 1}
  tells_games:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: games}
  counts_clock:
    when: mistake
    do:
    - set: {clock: clock + 1}
  tells_clock:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: clock}
  counts_time_up:
    when: mistake
    do:
    - set: {time_up: time_up + 1}
  tells_time_up:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: time_up}
  counts_restore:
    when: mistake
    do:
    - set: {restore: restore + 1}
  tells_restore:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: restore}
  counts_revive:
    when: mistake
    do:
    - set: {revive: revive + 1}
  tells_revive:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: revive}
  counts_bring_back:
    when: mistake
    do:
    - set: {bring_back: bring_back + 1}
  tells_bring_back:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: bring_back}
  counts_saw:
    when: mistake
    do:
    - set: {saw: saw + 1}
  tells_saw:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: saw}
  counts_seen:
    when: mistake
    do:
    - set: {seen: seen + 1}
  tells_seen:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: seen}
  counts_looks_like:
    when: mistake
    do:
    - set: {looks_like: looks_like + 1}
  tells_looks_like:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: looks_like}
  counts_turn_to:
    when: mistake
    do:
    - set: {turn_to: turn_to + 1}
  tells_turn_to:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: turn_to}
  counts_next_seat:
    when: mistake
    do:
    - set: {next_seat: next_seat + 1}
  tells_next_seat:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: next_seat}
