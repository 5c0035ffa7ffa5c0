mafiacfg: 1
id: names_of_role
extends: classic
roles:
  usual: {replaces: loyal, wins_if: me.role == usual and count(all(usual)) == 1}
  first: {replaces: loyal, wins_if: me.role == first and count(all(first)) == 1}
  before: {replaces: loyal, wins_if: me.role == before and count(all(before)) == 1}
  after: {replaces: loyal, wins_if: me.role == after and count(all(after)) == 1}
  also: {replaces: loyal, wins_if: me.role == also and count(all(also)) == 1}
  accuse: {replaces: loyal, wins_if: me.role == accuse and count(all(accuse)) == 1}
  accuser: {replaces: loyal, wins_if: me.role == accuser and count(all(accuser)) == 1}
  lap: {replaces: loyal, wins_if: me.role == lap and count(all(lap)) == 1}
  laps: {replaces: loyal, wins_if: me.role == laps and count(all(laps)) == 1}
  pool: {replaces: loyal, wins_if: me.role == pool and count(all(pool)) == 1}
  spare: {replaces: loyal, wins_if: me.role == spare and count(all(spare)) == 1}
  series: {replaces: loyal, wins_if: me.role == series and count(all(series)) == 1}
  points: {replaces: loyal, wins_if: me.role == points and count(all(points)) == 1}
  game: {replaces: loyal, wins_if: me.role == game and count(all(game)) == 1}
  games: {replaces: loyal, wins_if: me.role == games and count(all(games)) == 1}
  clock: {replaces: loyal, wins_if: me.role == clock and count(all(clock)) == 1}
  time_up: {replaces: loyal, wins_if: me.role == time_up and count(all(time_up)) == 1}
  restore: {replaces: loyal, wins_if: me.role == restore and count(all(restore)) == 1}
  revive: {replaces: loyal, wins_if: me.role == revive and count(all(revive)) == 1}
  bring_back: {replaces: loyal, wins_if: me.role == bring_back and count(all(bring_back)) == 1}
  saw: {replaces: loyal, wins_if: me.role == saw and count(all(saw)) == 1}
  seen: {replaces: loyal, wins_if: me.role == seen and count(all(seen)) == 1}
  looks_like: {replaces: loyal, wins_if: me.role == looks_like and count(all(looks_like)) == 1}
  turn_to: {replaces: loyal, wins_if: me.role == turn_to and count(all(turn_to)) == 1}
  next_seat: {replaces: loyal, wins_if: me.role == next_seat and count(all(next_seat)) == 1}
rules:
  tells_usual:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(usual)}
  tells_first:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(first)}
  tells_before:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(before)}
  tells_after:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(after)}
  tells_also:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(also)}
  tells_accuse:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(accuse)}
  tells_accuser:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(accuser)}
  tells_lap:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(lap)}
  tells_laps:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(laps)}
  tells_pool:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(pool)}
  tells_spare:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(spare)}
  tells_series:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(series)}
  tells_points:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(points)}
  tells_game:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(game)}
  tells_games:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(games)}
  tells_clock:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(clock)}
  tells_time_up:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(time_up)}
  tells_restore:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(restore)}
  tells_revive:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(revive)}
  tells_bring_back:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(bring_back)}
  tells_saw:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(saw)}
  tells_seen:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(seen)}
  tells_looks_like:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(looks_like)}
  tells_turn_to:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(turn_to)}
  tells_next_seat:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(next_seat)}
