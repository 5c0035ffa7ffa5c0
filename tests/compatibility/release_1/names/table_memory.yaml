mafiacfg: 1
id: names_of_table_memory
extends: classic
memory: {round: 3, it: 3, box: 3, bag: 3, taker: 3, where: 3, total: 3, diamonds: 3, silenced: 3, vote: 3, votes: 3,
  roll: 3, give: 3, swap: 3, look: 3, left_in_play: 3, right_in_play: 3, in_box: 3, in_bag: 3, bag_role: 3, takes: 3,
  box_arrives: 3, box_leaves: 3, day: 3, heads: 3, roles_of: 3, draw: 3, silence: 3}
rules:
  counts_round:
    when: mistake
    do:
    - set: {round: round + 1}
  tells_round:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: round}
  counts_it:
    when: mistake
    do:
    - set: {it: it + 1}
  tells_it:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: it}
  counts_box:
    when: mistake
    do:
    - set: {box: box + 1}
  tells_box:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: box}
  counts_bag:
    when: mistake
    do:
    - set: {bag: bag + 1}
  tells_bag:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: bag}
  counts_taker:
    when: mistake
    do:
    - set: {taker: taker + 1}
  tells_taker:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: taker}
  counts_where:
    when: mistake
    do:
    - set: {where: where + 1}
  tells_where:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: where}
  counts_total:
    when: mistake
    do:
    - set: {total: total + 1}
  tells_total:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: total}
  counts_diamonds:
    when: mistake
    do:
    - set: {diamonds: diamonds + 1}
  tells_diamonds:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: diamonds}
  counts_silenced:
    when: mistake
    do:
    - set: {silenced: silenced + 1}
  tells_silenced:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: silenced}
  counts_vote:
    when: mistake
    do:
    - set: {vote: vote + 1}
  tells_vote:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: vote}
  counts_votes:
    when: mistake
    do:
    - set: {votes: votes + 1}
  tells_votes:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: votes}
  counts_roll:
    when: mistake
    do:
    - set: {roll: roll + 1}
  tells_roll:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: roll}
  counts_give:
    when: mistake
    do:
    - set: {give: give + 1}
  tells_give:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: give}
  counts_swap:
    when: mistake
    do:
    - set: {swap: swap + 1}
  tells_swap:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: swap}
  counts_look:
    when: mistake
    do:
    - set: {look: look + 1}
  tells_look:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: look}
  counts_left_in_play:
    when: mistake
    do:
    - set: {left_in_play: left_in_play + 1}
  tells_left_in_play:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: left_in_play}
  counts_right_in_play:
    when: mistake
    do:
    - set: {right_in_play: right_in_play + 1}
  tells_right_in_play:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: right_in_play}
  counts_in_box:
    when: mistake
    do:
    - set: {in_box: in_box + 1}
  tells_in_box:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: in_box}
  counts_in_bag:
    when: mistake
    do:
    - set: {in_bag: in_bag + 1}
  tells_in_bag:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: in_bag}
  counts_bag_role:
    when: mistake
    do:
    - set: {bag_role: bag_role + 1}
  tells_bag_role:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: bag_role}
  counts_takes:
    when: mistake
    do:
    - set: {takes: takes + 1}
  tells_takes:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: takes}
  counts_box_arrives:
    when: mistake
    do:
    - set: {box_arrives: box_arrives + 1}
  tells_box_arrives:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: box_arrives}
  counts_box_leaves:
    when: mistake
    do:
    - set: {box_leaves: box_leaves + 1}
  tells_box_leaves:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: box_leaves}
  counts_day:
    when: mistake
    do:
    - set: {day: day + 1}
  tells_day:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: day}
  counts_heads:
    when: mistake
    do:
    - set: {heads: heads + 1}
  tells_heads:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: heads}
  counts_roles_of:
    when: mistake
    do:
    - set: {roles_of: roles_of + 1}
  tells_roles_of:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: roles_of}
  counts_draw:
    when: mistake
    do:
    - set: {draw: draw + 1}
  tells_draw:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: draw}
  counts_silence:
    when: mistake
    do:
    - set: {silence: silence + 1}
  tells_silence:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: silence}
