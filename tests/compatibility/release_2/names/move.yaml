mafiacfg: 1
id: names_of_move
extends: classic
memory: {picked: nobody}
rules:
  usual:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: usual}
  first:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: first}
  before:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: before}
  after:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: after}
  also:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: also}
  accuser:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: accuser}
  lap:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: lap}
  laps:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: laps}
  pool:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: pool}
  spare:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: spare}
  series:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: series}
  points:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: points}
  game:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: game}
  games:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: games}
  clock:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: clock}
  time_up:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: time_up}
  restore:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: restore}
  revive:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: revive}
  bring_back:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: bring_back}
  saw:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: saw}
  seen:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: seen}
  looks_like:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: looks_like}
  turn_to:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: turn_to}
  next_seat:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: next_seat}
