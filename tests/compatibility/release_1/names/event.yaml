mafiacfg: 1
id: names_of_event
extends: classic
events:
  round:
  - tell: accused
    that: {round: missing}
  it:
  - tell: accused
    that: {it: missing}
  box:
  - tell: accused
    that: {box: missing}
  bag:
  - tell: accused
    that: {bag: missing}
  taker:
  - tell: accused
    that: {taker: missing}
  where:
  - tell: accused
    that: {where: missing}
  total:
  - tell: accused
    that: {total: missing}
  diamonds:
  - tell: accused
    that: {diamonds: missing}
  silenced:
  - tell: accused
    that: {silenced: missing}
  vote:
  - tell: accused
    that: {vote: missing}
  votes:
  - tell: accused
    that: {votes: missing}
  roll:
  - tell: accused
    that: {roll: missing}
  give:
  - tell: accused
    that: {give: missing}
  swap:
  - tell: accused
    that: {swap: missing}
  look:
  - tell: accused
    that: {look: missing}
  left_in_play:
  - tell: accused
    that: {left_in_play: missing}
  right_in_play:
  - tell: accused
    that: {right_in_play: missing}
  in_box:
  - tell: accused
    that: {in_box: missing}
  in_bag:
  - tell: accused
    that: {in_bag: missing}
  bag_role:
  - tell: accused
    that: {bag_role: missing}
  takes:
  - tell: accused
    that: {takes: missing}
  box_arrives:
  - tell: accused
    that: {box_arrives: missing}
  box_leaves:
  - tell: accused
    that: {box_leaves: missing}
  day:
  - tell: accused
    that: {day: missing}
  heads:
  - tell: accused
    that: {heads: missing}
  roles_of:
  - tell: accused
    that: {roles_of: missing}
  draw:
  - tell: accused
    that: {draw: missing}
  silence:
  - tell: accused
    that: {silence: missing}
rules:
  causes_round:
    when: mistake
    do:
    - {cause: round}
  after_round:
    when: round
    do:
    - tell: boss
      that: {fact: accused}
  causes_it:
    when: mistake
    do:
    - {cause: it}
  after_it:
    when: it
    do:
    - tell: boss
      that: {fact: accused}
  causes_box:
    when: mistake
    do:
    - {cause: box}
  after_box:
    when: box
    do:
    - tell: boss
      that: {fact: accused}
  causes_bag:
    when: mistake
    do:
    - {cause: bag}
  after_bag:
    when: bag
    do:
    - tell: boss
      that: {fact: accused}
  causes_taker:
    when: mistake
    do:
    - {cause: taker}
  after_taker:
    when: taker
    do:
    - tell: boss
      that: {fact: accused}
  causes_where:
    when: mistake
    do:
    - {cause: where}
  after_where:
    when: where
    do:
    - tell: boss
      that: {fact: accused}
  causes_total:
    when: mistake
    do:
    - {cause: total}
  after_total:
    when: total
    do:
    - tell: boss
      that: {fact: accused}
  causes_diamonds:
    when: mistake
    do:
    - {cause: diamonds}
  after_diamonds:
    when: diamonds
    do:
    - tell: boss
      that: {fact: accused}
  causes_silenced:
    when: mistake
    do:
    - {cause: silenced}
  after_silenced:
    when: silenced
    do:
    - tell: boss
      that: {fact: accused}
  causes_vote:
    when: mistake
    do:
    - {cause: vote}
  after_vote:
    when: vote
    do:
    - tell: boss
      that: {fact: accused}
  causes_votes:
    when: mistake
    do:
    - {cause: votes}
  after_votes:
    when: votes
    do:
    - tell: boss
      that: {fact: accused}
  causes_roll:
    when: mistake
    do:
    - {cause: roll}
  after_roll:
    when: roll
    do:
    - tell: boss
      that: {fact: accused}
  causes_give:
    when: mistake
    do:
    - {cause: give}
  after_give:
    when: give
    do:
    - tell: boss
      that: {fact: accused}
  causes_swap:
    when: mistake
    do:
    - {cause: swap}
  after_swap:
    when: swap
    do:
    - tell: boss
      that: {fact: accused}
  causes_look:
    when: mistake
    do:
    - {cause: look}
  after_look:
    when: look
    do:
    - tell: boss
      that: {fact: accused}
  causes_left_in_play:
    when: mistake
    do:
    - {cause: left_in_play}
  after_left_in_play:
    when: left_in_play
    do:
    - tell: boss
      that: {fact: accused}
  causes_right_in_play:
    when: mistake
    do:
    - {cause: right_in_play}
  after_right_in_play:
    when: right_in_play
    do:
    - tell: boss
      that: {fact: accused}
  causes_in_box:
    when: mistake
    do:
    - {cause: in_box}
  after_in_box:
    when: in_box
    do:
    - tell: boss
      that: {fact: accused}
  causes_in_bag:
    when: mistake
    do:
    - {cause: in_bag}
  after_in_bag:
    when: in_bag
    do:
    - tell: boss
      that: {fact: accused}
  causes_bag_role:
    when: mistake
    do:
    - {cause: bag_role}
  after_bag_role:
    when: bag_role
    do:
    - tell: boss
      that: {fact: accused}
  causes_takes:
    when: mistake
    do:
    - {cause: takes}
  after_takes:
    when: takes
    do:
    - tell: boss
      that: {fact: accused}
  causes_box_arrives:
    when: mistake
    do:
    - {cause: box_arrives}
  after_box_arrives:
    when: box_arrives
    do:
    - tell: boss
      that: {fact: accused}
  causes_box_leaves:
    when: mistake
    do:
    - {cause: box_leaves}
  after_box_leaves:
    when: box_leaves
    do:
    - tell: boss
      that: {fact: accused}
  causes_day:
    when: mistake
    do:
    - {cause: day}
  after_day:
    when: day
    do:
    - tell: boss
      that: {fact: accused}
  causes_heads:
    when: mistake
    do:
    - {cause: heads}
  after_heads:
    when: heads
    do:
    - tell: boss
      that: {fact: accused}
  causes_roles_of:
    when: mistake
    do:
    - {cause: roles_of}
  after_roles_of:
    when: roles_of
    do:
    - tell: boss
      that: {fact: accused}
  causes_draw:
    when: mistake
    do:
    - {cause: draw}
  after_draw:
    when: draw
    do:
    - tell: boss
      that: {fact: accused}
  causes_silence:
    when: mistake
    do:
    - {cause: silence}
  after_silence:
    when: silence
    do:
    - tell: boss
      that: {fact: accused}
