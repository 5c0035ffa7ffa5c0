mafiacfg: 1
id: names_of_team
extends: classic
teams:
  round: {name: Team round}
  it: {name: Team it}
  box: {name: Team box}
  bag: {name: Team bag}
  taker: {name: Team taker}
  where: {name: Team where}
  total: {name: Team total}
  diamonds: {name: Team diamonds}
  silenced: {name: Team silenced}
  vote: {name: Team vote}
  votes: {name: Team votes}
  roll: {name: Team roll}
  give: {name: Team give}
  swap: {name: Team swap}
  look: {name: Team look}
  left_in_play: {name: Team left_in_play}
  right_in_play: {name: Team right_in_play}
  in_box: {name: Team in_box}
  in_bag: {name: Team in_bag}
  bag_role: {name: Team bag_role}
  takes: {name: Team takes}
  box_arrives: {name: Team box_arrives}
  box_leaves: {name: Team box_leaves}
  day: {name: Team day}
  heads: {name: Team heads}
  roles_of: {name: Team roles_of}
  draw: {name: Team draw}
  silence: {name: Team silence}
rules:
  joins_round:
    when: mistake
    if: missing == 1
    do:
    - set: {accused.team: round}
  tells_round:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(round)}
  joins_it:
    when: mistake
    if: missing == 2
    do:
    - set: {accused.team: it}
  tells_it:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(it)}
  joins_box:
    when: mistake
    if: missing == 3
    do:
    - set: {accused.team: box}
  tells_box:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(box)}
  joins_bag:
    when: mistake
    if: missing == 4
    do:
    - set: {accused.team: bag}
  tells_bag:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(bag)}
  joins_taker:
    when: mistake
    if: missing == 5
    do:
    - set: {accused.team: taker}
  tells_taker:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(taker)}
  joins_where:
    when: mistake
    if: missing == 6
    do:
    - set: {accused.team: where}
  tells_where:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(where)}
  joins_total:
    when: mistake
    if: missing == 7
    do:
    - set: {accused.team: total}
  tells_total:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(total)}
  joins_diamonds:
    when: mistake
    if: missing == 8
    do:
    - set: {accused.team: diamonds}
  tells_diamonds:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(diamonds)}
  joins_silenced:
    when: mistake
    if: missing == 9
    do:
    - set: {accused.team: silenced}
  tells_silenced:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(silenced)}
  joins_vote:
    when: mistake
    if: missing == 10
    do:
    - set: {accused.team: vote}
  tells_vote:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(vote)}
  joins_votes:
    when: mistake
    if: missing == 11
    do:
    - set: {accused.team: votes}
  tells_votes:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(votes)}
  joins_roll:
    when: mistake
    if: missing == 12
    do:
    - set: {accused.team: roll}
  tells_roll:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(roll)}
  joins_give:
    when: mistake
    if: missing == 13
    do:
    - set: {accused.team: give}
  tells_give:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(give)}
  joins_swap:
    when: mistake
    if: missing == 14
    do:
    - set: {accused.team: swap}
  tells_swap:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(swap)}
  joins_look:
    when: mistake
    if: missing == 1
    do:
    - set: {accused.team: look}
  tells_look:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(look)}
  joins_left_in_play:
    when: mistake
    if: missing == 2
    do:
    - set: {accused.team: left_in_play}
  tells_left_in_play:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(left_in_play)}
  joins_right_in_play:
    when: mistake
    if: missing == 3
    do:
    - set: {accused.team: right_in_play}
  tells_right_in_play:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(right_in_play)}
  joins_in_box:
    when: mistake
    if: missing == 4
    do:
    - set: {accused.team: in_box}
  tells_in_box:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(in_box)}
  joins_in_bag:
    when: mistake
    if: missing == 5
    do:
    - set: {accused.team: in_bag}
  tells_in_bag:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(in_bag)}
  joins_bag_role:
    when: mistake
    if: missing == 6
    do:
    - set: {accused.team: bag_role}
  tells_bag_role:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(bag_role)}
  joins_takes:
    when: mistake
    if: missing == 7
    do:
    - set: {accused.team: takes}
  tells_takes:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(takes)}
  joins_box_arrives:
    when: mistake
    if: missing == 8
    do:
    - set: {accused.team: box_arrives}
  tells_box_arrives:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(box_arrives)}
  joins_box_leaves:
    when: mistake
    if: missing == 9
    do:
    - set: {accused.team: box_leaves}
  tells_box_leaves:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(box_leaves)}
  joins_day:
    when: mistake
    if: missing == 10
    do:
    - set: {accused.team: day}
  tells_day:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(day)}
  joins_heads:
    when: mistake
    if: missing == 11
    do:
    - set: {accused.team: heads}
  tells_heads:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(heads)}
  joins_roles_of:
    when: mistake
    if: missing == 12
    do:
    - set: {accused.team: roles_of}
  tells_roles_of:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(roles_of)}
  joins_draw:
    when: mistake
    if: missing == 13
    do:
    - set: {accused.team: draw}
  tells_draw:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(draw)}
  joins_silence:
    when: mistake
    if: missing == 14
    do:
    - set: {accused.team: silence}
  tells_silence:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(silence)}
