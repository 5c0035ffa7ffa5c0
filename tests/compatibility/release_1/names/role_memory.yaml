mafiacfg: 1
id: names_of_role_memory
extends: classic
roles:
  agent:
    memory: {round: 3, it: 3, box: 3, bag: 3, taker: 3, where: 3, total: 3, diamonds: 3, silenced: 3, vote: 3, votes: 3,
      roll: 3, give: 3, swap: 3, look: 3, left_in_play: 3, right_in_play: 3, in_box: 3, in_bag: 3, bag_role: 3,
      takes: 3, box_arrives: 3, box_leaves: 3, day: 3, heads: 3, roles_of: 3, draw: 3, silence: 3}
    rules:
      counts_round:
        when: mistake
        do:
        - set: {me.round: me.round + 1}
      tells_round:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.round + me.right.round}
      counts_it:
        when: mistake
        do:
        - set: {me.it: me.it + 1}
      tells_it:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.it + me.right.it}
      counts_box:
        when: mistake
        do:
        - set: {me.box: me.box + 1}
      tells_box:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.box + me.right.box}
      counts_bag:
        when: mistake
        do:
        - set: {me.bag: me.bag + 1}
      tells_bag:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.bag + me.right.bag}
      counts_taker:
        when: mistake
        do:
        - set: {me.taker: me.taker + 1}
      tells_taker:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.taker + me.right.taker}
      counts_where:
        when: mistake
        do:
        - set: {me.where: me.where + 1}
      tells_where:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.where + me.right.where}
      counts_total:
        when: mistake
        do:
        - set: {me.total: me.total + 1}
      tells_total:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.total + me.right.total}
      counts_diamonds:
        when: mistake
        do:
        - set: {me.diamonds: me.diamonds + 1}
      tells_diamonds:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.diamonds + me.right.diamonds}
      counts_silenced:
        when: mistake
        do:
        - set: {me.silenced: me.silenced + 1}
      tells_silenced:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.silenced + me.right.silenced}
      counts_vote:
        when: mistake
        do:
        - set: {me.vote: me.vote + 1}
      tells_vote:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.vote + me.right.vote}
      counts_votes:
        when: mistake
        do:
        - set: {me.votes: me.votes + 1}
      tells_votes:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.votes + me.right.votes}
      counts_roll:
        when: mistake
        do:
        - set: {me.roll: me.roll + 1}
      tells_roll:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.roll + me.right.roll}
      counts_give:
        when: mistake
        do:
        - set: {me.give: me.give + 1}
      tells_give:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.give + me.right.give}
      counts_swap:
        when: mistake
        do:
        - set: {me.swap: me.swap + 1}
      tells_swap:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.swap + me.right.swap}
      counts_look:
        when: mistake
        do:
        - set: {me.look: me.look + 1}
      tells_look:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.look + me.right.look}
      counts_left_in_play:
        when: mistake
        do:
        - set: {me.left_in_play: me.left_in_play + 1}
      tells_left_in_play:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.left_in_play + me.right.left_in_play}
      counts_right_in_play:
        when: mistake
        do:
        - set: {me.right_in_play: me.right_in_play + 1}
      tells_right_in_play:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.right_in_play + me.right.right_in_play}
      counts_in_box:
        when: mistake
        do:
        - set: {me.in_box: me.in_box + 1}
      tells_in_box:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.in_box + me.right.in_box}
      counts_in_bag:
        when: mistake
        do:
        - set: {me.in_bag: me.in_bag + 1}
      tells_in_bag:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.in_bag + me.right.in_bag}
      counts_bag_role:
        when: mistake
        do:
        - set: {me.bag_role: me.bag_role + 1}
      tells_bag_role:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.bag_role + me.right.bag_role}
      counts_takes:
        when: mistake
        do:
        - set: {me.takes: me.takes + 1}
      tells_takes:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.takes + me.right.takes}
      counts_box_arrives:
        when: mistake
        do:
        - set: {me.box_arrives: me.box_arrives + 1}
      tells_box_arrives:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.box_arrives + me.right.box_arrives}
      counts_box_leaves:
        when: mistake
        do:
        - set: {me.box_leaves: me.box_leaves + 1}
      tells_box_leaves:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.box_leaves + me.right.box_leaves}
      counts_day:
        when: mistake
        do:
        - set: {me.day: me.day + 1}
      tells_day:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.day + me.right.day}
      counts_heads:
        when: mistake
        do:
        - set: {me.heads: me.heads + 1}
      tells_heads:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.heads + me.right.heads}
      counts_roles_of:
        when: mistake
        do:
        - set: {me.roles_of: me.roles_of + 1}
      tells_roles_of:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.roles_of + me.right.roles_of}
      counts_draw:
        when: mistake
        do:
        - set: {me.draw: me.draw + 1}
      tells_draw:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.draw + me.right.draw}
      counts_silence:
        when: mistake
        do:
        - set: {me.silence: me.silence + 1}
      tells_silence:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.silence + me.right.silence}
