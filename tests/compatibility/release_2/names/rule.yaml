mafiacfg: 1
id: names_of_rule
extends: classic
rules:
  usual:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  first:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  before:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  after:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  also:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  accuse:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  accuser:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  lap:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  laps:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  pool:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  spare:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  series:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  points:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  game:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  games:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  clock:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  time_up:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  restore:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  revive:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  bring_back:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  saw:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  seen:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  looks_like:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  turn_to:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
  next_seat:
    when: before_accusation
    do:
    - tell: boss
      that: {fact: jokers}
roles:
  agent:
    rules:
      usual:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      first:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      before:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      after:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      also:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      accuse:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      accuser:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      lap:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      laps:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      pool:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      spare:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      series:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      points:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      game:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      games:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      clock:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      time_up:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      restore:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      revive:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      bring_back:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      saw:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      seen:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      looks_like:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      turn_to:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
      next_seat:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me}
