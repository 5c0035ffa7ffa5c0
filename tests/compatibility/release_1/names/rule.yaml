mafiacfg: 1
id: names_of_rule
extends: classic
rules:
  round:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  it:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  box:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  bag:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  taker:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  where:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  total:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  diamonds:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  silenced:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  vote:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  votes:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  roll:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  give:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  swap:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  look:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  left_in_play:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  right_in_play:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  in_box:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  in_bag:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  bag_role:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  takes:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  box_arrives:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  box_leaves:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  day:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  heads:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  roles_of:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  draw:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  silence:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
roles:
  agent:
    rules:
      round:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      it:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      box:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      bag:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      taker:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      where:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      total:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      diamonds:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      silenced:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      vote:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      votes:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      roll:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      give:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      swap:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      look:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      left_in_play:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      right_in_play:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      in_box:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      in_bag:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      bag_role:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      takes:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      box_arrives:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      box_leaves:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      day:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      heads:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      roles_of:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      draw:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      silence:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
