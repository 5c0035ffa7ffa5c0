mafiacfg: 1
id: names_of_option
extends: classic
settings:
  usual: {type: number, default: 0}
  first: {type: number, default: 1}
  before: {type: number, default: 2}
  after: {type: number, default: 3}
  also: {type: number, default: 4}
  accuse: {type: number, default: 5}
  accuser: {type: number, default: 6}
  lap: {type: number, default: 7}
  laps: {type: number, default: 8}
  pool: {type: number, default: 9}
  spare: {type: number, default: 10}
  series: {type: number, default: 11}
  points: {type: number, default: 12}
  game: {type: number, default: 13}
  games: {type: number, default: 14}
  clock: {type: number, default: 15}
  time_up: {type: number, default: 16}
  restore: {type: number, default: 17}
  revive: {type: number, default: 18}
  bring_back: {type: number, default: 19}
  saw: {type: number, default: 20}
  seen: {type: number, default: 21}
  looks_like: {type: number, default: 22}
  turn_to: {type: number, default: 23}
  next_seat: {type: number, default: 24}
rules:
  tells_usual:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.usual}
  tells_first:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.first}
  tells_before:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.before}
  tells_after:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.after}
  tells_also:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.also}
  tells_accuse:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.accuse}
  tells_accuser:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.accuser}
  tells_lap:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.lap}
  tells_laps:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.laps}
  tells_pool:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.pool}
  tells_spare:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.spare}
  tells_series:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.series}
  tells_points:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.points}
  tells_game:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.game}
  tells_games:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.games}
  tells_clock:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.clock}
  tells_time_up:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.time_up}
  tells_restore:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.restore}
  tells_revive:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.revive}
  tells_bring_back:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.bring_back}
  tells_saw:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.saw}
  tells_seen:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.seen}
  tells_looks_like:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.looks_like}
  tells_turn_to:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.turn_to}
  tells_next_seat:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.next_seat}
