mafiacfg: 1
id: names_of_move
extends: classic
memory: {picked: nobody}
rules:
  round:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: round}
  it:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: it}
  box:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: box}
  taker:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: taker}
  where:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: where}
  total:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: total}
  diamonds:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: diamonds}
  silenced:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: silenced}
  vote:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: vote}
  votes:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: votes}
  roll:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: roll}
  give:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: give}
  swap:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: swap}
  look:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: look}
  left_in_play:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: left_in_play}
  right_in_play:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: right_in_play}
  in_box:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: in_box}
  in_bag:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: in_bag}
  bag_role:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: bag_role}
  takes:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: takes}
  box_arrives:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: box_arrives}
  box_leaves:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: box_leaves}
  day:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: day}
  heads:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: heads}
  roles_of:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: roles_of}
  silence:
    when: mistake
    do:
    - {choose: picked, from: suspects, by: boss, move: silence}
