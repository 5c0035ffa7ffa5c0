mafiacfg: 1
id: names_of_may
extends: classic
roles:
  agent:
    rules:
      round:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: round
      it:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: it
      box:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: box
      taker:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: taker
      where:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: where
      total:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: total
      diamonds:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: diamonds
      silenced:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: silenced
      vote:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: vote
      votes:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: votes
      roll:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: roll
      give:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: give
      swap:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: swap
      look:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: look
      left_in_play:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: left_in_play
      right_in_play:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: right_in_play
      in_box:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: in_box
      in_bag:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: in_bag
      bag_role:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: bag_role
      takes:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: takes
      box_arrives:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: box_arrives
      box_leaves:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: box_leaves
      day:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: day
      heads:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: heads
      roles_of:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: roles_of
      silence:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: silence
  godfather:
    rules:
      round:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: round
        targets: suspects - me
      it:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: it
        targets: suspects - me
      box:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: box
        targets: suspects - me
      taker:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: taker
        targets: suspects - me
      where:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: where
        targets: suspects - me
      total:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: total
        targets: suspects - me
      diamonds:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: diamonds
        targets: suspects - me
      silenced:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: silenced
        targets: suspects - me
      vote:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: vote
        targets: suspects - me
      votes:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: votes
        targets: suspects - me
      roll:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: roll
        targets: suspects - me
      give:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: give
        targets: suspects - me
      swap:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: swap
        targets: suspects - me
      look:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: look
        targets: suspects - me
      left_in_play:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: left_in_play
        targets: suspects - me
      right_in_play:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: right_in_play
        targets: suspects - me
      in_box:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: in_box
        targets: suspects - me
      in_bag:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: in_bag
        targets: suspects - me
      bag_role:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: bag_role
        targets: suspects - me
      takes:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: takes
        targets: suspects - me
      box_arrives:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: box_arrives
        targets: suspects - me
      box_leaves:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: box_leaves
        targets: suspects - me
      day:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: day
        targets: suspects - me
      heads:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: heads
        targets: suspects - me
      roles_of:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: roles_of
        targets: suspects - me
      silence:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: silence
        targets: suspects - me
