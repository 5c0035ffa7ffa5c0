mafiacfg: 1
id: names_of_option
extends: classic
settings:
  round: {type: number, default: 0}
  it: {type: number, default: 1}
  box: {type: number, default: 2}
  bag: {type: number, default: 3}
  taker: {type: number, default: 4}
  where: {type: number, default: 5}
  total: {type: number, default: 6}
  diamonds: {type: number, default: 7}
  silenced: {type: number, default: 8}
  vote: {type: number, default: 9}
  votes: {type: number, default: 10}
  roll: {type: number, default: 11}
  give: {type: number, default: 12}
  swap: {type: number, default: 13}
  look: {type: number, default: 14}
  left_in_play: {type: number, default: 15}
  right_in_play: {type: number, default: 16}
  in_box: {type: number, default: 17}
  in_bag: {type: number, default: 18}
  bag_role: {type: number, default: 19}
  takes: {type: number, default: 20}
  box_arrives: {type: number, default: 21}
  box_leaves: {type: number, default: 22}
  day: {type: number, default: 23}
  heads: {type: number, default: 24}
  roles_of: {type: number, default: 25}
  draw: {type: number, default: 26}
  silence: {type: number, default: 27}
rules:
  tells_round:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.round}
  tells_it:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.it}
  tells_box:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.box}
  tells_bag:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.bag}
  tells_taker:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.taker}
  tells_where:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.where}
  tells_total:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.total}
  tells_diamonds:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.diamonds}
  tells_silenced:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.silenced}
  tells_vote:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.vote}
  tells_votes:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.votes}
  tells_roll:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.roll}
  tells_give:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.give}
  tells_swap:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.swap}
  tells_look:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.look}
  tells_left_in_play:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.left_in_play}
  tells_right_in_play:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.right_in_play}
  tells_in_box:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.in_box}
  tells_in_bag:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.in_bag}
  tells_bag_role:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.bag_role}
  tells_takes:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.takes}
  tells_box_arrives:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.box_arrives}
  tells_box_leaves:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.box_leaves}
  tells_day:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.day}
  tells_heads:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.heads}
  tells_roles_of:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.roles_of}
  tells_draw:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.draw}
  tells_silence:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: options.silence}
