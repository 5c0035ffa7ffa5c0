mafiacfg: 1
id: names_of_ending
extends: classic
endings:
  round: {winners: accused}
  it: {winners: accused}
  box: {winners: accused}
  bag: {winners: accused}
  taker: {winners: accused}
  where: {winners: accused}
  total: {winners: accused}
  diamonds: {winners: accused}
  silenced: {winners: accused}
  vote: {winners: accused}
  votes: {winners: accused}
  roll: {winners: accused}
  give: {winners: accused}
  swap: {winners: accused}
  look: {winners: accused}
  left_in_play: {winners: accused}
  right_in_play: {winners: accused}
  in_box: {winners: accused}
  in_bag: {winners: accused}
  bag_role: {winners: accused}
  takes: {winners: accused}
  box_arrives: {winners: accused}
  box_leaves: {winners: accused}
  day: {winners: accused}
  heads: {winners: accused}
  roles_of: {winners: accused}
  draw: {winners: accused}
  silence: {winners: accused}
rules:
  ends_round:
    when: mistake
    if: missing == 1
    do:
    - {end: round}
  ends_it:
    when: mistake
    if: missing == 2
    do:
    - {end: it}
  ends_box:
    when: mistake
    if: missing == 3
    do:
    - {end: box}
  ends_bag:
    when: mistake
    if: missing == 4
    do:
    - {end: bag}
  ends_taker:
    when: mistake
    if: missing == 5
    do:
    - {end: taker}
  ends_where:
    when: mistake
    if: missing == 6
    do:
    - {end: where}
  ends_total:
    when: mistake
    if: missing == 7
    do:
    - {end: total}
  ends_diamonds:
    when: mistake
    if: missing == 8
    do:
    - {end: diamonds}
  ends_silenced:
    when: mistake
    if: missing == 9
    do:
    - {end: silenced}
  ends_vote:
    when: mistake
    if: missing == 10
    do:
    - {end: vote}
  ends_votes:
    when: mistake
    if: missing == 11
    do:
    - {end: votes}
  ends_roll:
    when: mistake
    if: missing == 12
    do:
    - {end: roll}
  ends_give:
    when: mistake
    if: missing == 13
    do:
    - {end: give}
  ends_swap:
    when: mistake
    if: missing == 14
    do:
    - {end: swap}
  ends_look:
    when: mistake
    if: missing == 1
    do:
    - {end: look}
  ends_left_in_play:
    when: mistake
    if: missing == 2
    do:
    - {end: left_in_play}
  ends_right_in_play:
    when: mistake
    if: missing == 3
    do:
    - {end: right_in_play}
  ends_in_box:
    when: mistake
    if: missing == 4
    do:
    - {end: in_box}
  ends_in_bag:
    when: mistake
    if: missing == 5
    do:
    - {end: in_bag}
  ends_bag_role:
    when: mistake
    if: missing == 6
    do:
    - {end: bag_role}
  ends_takes:
    when: mistake
    if: missing == 7
    do:
    - {end: takes}
  ends_box_arrives:
    when: mistake
    if: missing == 8
    do:
    - {end: box_arrives}
  ends_box_leaves:
    when: mistake
    if: missing == 9
    do:
    - {end: box_leaves}
  ends_day:
    when: mistake
    if: missing == 10
    do:
    - {end: day}
  ends_heads:
    when: mistake
    if: missing == 11
    do:
    - {end: heads}
  ends_roles_of:
    when: mistake
    if: missing == 12
    do:
    - {end: roles_of}
  ends_draw:
    when: mistake
    if: missing == 13
    do:
    - {end: draw}
  ends_silence:
    when: mistake
    if: missing == 14
    do:
    - {end: silence}
roles:
  fan_round: {replaces: loyal, wins_if: ending == round}
  fan_it: {replaces: loyal, wins_if: ending == it}
  fan_box: {replaces: loyal, wins_if: ending == box}
  fan_bag: {replaces: loyal, wins_if: ending == bag}
  fan_taker: {replaces: loyal, wins_if: ending == taker}
  fan_where: {replaces: loyal, wins_if: ending == where}
  fan_total: {replaces: loyal, wins_if: ending == total}
  fan_diamonds: {replaces: loyal, wins_if: ending == diamonds}
  fan_silenced: {replaces: loyal, wins_if: ending == silenced}
  fan_vote: {replaces: loyal, wins_if: ending == vote}
  fan_votes: {replaces: loyal, wins_if: ending == votes}
  fan_roll: {replaces: loyal, wins_if: ending == roll}
  fan_give: {replaces: loyal, wins_if: ending == give}
  fan_swap: {replaces: loyal, wins_if: ending == swap}
  fan_look: {replaces: loyal, wins_if: ending == look}
  fan_left_in_play: {replaces: loyal, wins_if: ending == left_in_play}
  fan_right_in_play: {replaces: loyal, wins_if: ending == right_in_play}
  fan_in_box: {replaces: loyal, wins_if: ending == in_box}
  fan_in_bag: {replaces: loyal, wins_if: ending == in_bag}
  fan_bag_role: {replaces: loyal, wins_if: ending == bag_role}
  fan_takes: {replaces: loyal, wins_if: ending == takes}
  fan_box_arrives: {replaces: loyal, wins_if: ending == box_arrives}
  fan_box_leaves: {replaces: loyal, wins_if: ending == box_leaves}
  fan_day: {replaces: loyal, wins_if: ending == day}
  fan_heads: {replaces: loyal, wins_if: ending == heads}
  fan_roles_of: {replaces: loyal, wins_if: ending == roles_of}
  fan_draw: {replaces: loyal, wins_if: ending == draw}
  fan_silence: {replaces: loyal, wins_if: ending == silence}
