mafiacfg: 1
id: names_of_role
extends: classic
roles:
  round: {replaces: loyal, wins_if: me.role == round and count(all(round)) == 1}
  it: {replaces: loyal, wins_if: me.role == it and count(all(it)) == 1}
  box: {replaces: loyal, wins_if: me.role == box and count(all(box)) == 1}
  bag: {replaces: loyal, wins_if: me.role == bag and count(all(bag)) == 1}
  taker: {replaces: loyal, wins_if: me.role == taker and count(all(taker)) == 1}
  where: {replaces: loyal, wins_if: me.role == where and count(all(where)) == 1}
  total: {replaces: loyal, wins_if: me.role == total and count(all(total)) == 1}
  diamonds: {replaces: loyal, wins_if: me.role == diamonds and count(all(diamonds)) == 1}
  silenced: {replaces: loyal, wins_if: me.role == silenced and count(all(silenced)) == 1}
  vote: {replaces: loyal, wins_if: me.role == vote and count(all(vote)) == 1}
  votes: {replaces: loyal, wins_if: me.role == votes and count(all(votes)) == 1}
  roll: {replaces: loyal, wins_if: me.role == roll and count(all(roll)) == 1}
  give: {replaces: loyal, wins_if: me.role == give and count(all(give)) == 1}
  swap: {replaces: loyal, wins_if: me.role == swap and count(all(swap)) == 1}
  look: {replaces: loyal, wins_if: me.role == look and count(all(look)) == 1}
  left_in_play: {replaces: loyal, wins_if: me.role == left_in_play and count(all(left_in_play)) == 1}
  right_in_play: {replaces: loyal, wins_if: me.role == right_in_play and count(all(right_in_play)) == 1}
  in_box: {replaces: loyal, wins_if: me.role == in_box and count(all(in_box)) == 1}
  in_bag: {replaces: loyal, wins_if: me.role == in_bag and count(all(in_bag)) == 1}
  bag_role: {replaces: loyal, wins_if: me.role == bag_role and count(all(bag_role)) == 1}
  takes: {replaces: loyal, wins_if: me.role == takes and count(all(takes)) == 1}
  box_arrives: {replaces: loyal, wins_if: me.role == box_arrives and count(all(box_arrives)) == 1}
  box_leaves: {replaces: loyal, wins_if: me.role == box_leaves and count(all(box_leaves)) == 1}
  day: {replaces: loyal, wins_if: me.role == day and count(all(day)) == 1}
  heads: {replaces: loyal, wins_if: me.role == heads and count(all(heads)) == 1}
  roles_of: {replaces: loyal, wins_if: me.role == roles_of and count(all(roles_of)) == 1}
  draw: {replaces: loyal, wins_if: me.role == draw and count(all(draw)) == 1}
  silence: {replaces: loyal, wins_if: me.role == silence and count(all(silence)) == 1}
rules:
  tells_round:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(round)}
  tells_it:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(it)}
  tells_box:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(box)}
  tells_bag:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(bag)}
  tells_taker:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(taker)}
  tells_where:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(where)}
  tells_total:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(total)}
  tells_diamonds:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(diamonds)}
  tells_silenced:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(silenced)}
  tells_vote:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(vote)}
  tells_votes:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(votes)}
  tells_roll:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(roll)}
  tells_give:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(give)}
  tells_swap:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(swap)}
  tells_look:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(look)}
  tells_left_in_play:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(left_in_play)}
  tells_right_in_play:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(right_in_play)}
  tells_in_box:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(in_box)}
  tells_in_bag:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(in_bag)}
  tells_bag_role:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(bag_role)}
  tells_takes:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(takes)}
  tells_box_arrives:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(box_arrives)}
  tells_box_leaves:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(box_leaves)}
  tells_day:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(day)}
  tells_heads:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(heads)}
  tells_roles_of:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(roles_of)}
  tells_draw:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(draw)}
  tells_silence:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: all(silence)}
