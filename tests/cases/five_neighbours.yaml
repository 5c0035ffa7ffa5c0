mafiacfg: 1
id: five_neighbours
name: Five who look around
extends: revolucion
roles:
  courier:
    name: Courier
    replaces: driver
    team: urchins
    rules:
      carries:
        when: before_accusation
        if: me.left in accusable and me.right in accusable
        once: yes
        may: carry
        secret: yes
        do: [{give: me.left.loot / 2, from: me.left, to: me.right, secret: yes}]
  gossip:
    name: Gossip
    replaces: loyal
    team: family
    memory: {pair: []}
    rules:
      mixes_up:
        when: box_returns
        if: count(suspects - me) > 1
        do:
          - {choose: me.pair, from: suspects - me, count: 2, move: mix, secret: yes}
          - {swap: me.pair, unseen: yes}
  twin:
    name: Twin
    replaces: driver
    memory: {sibling: nobody}
    wins_if: me.sibling in winners
    rules:
      picks:
        when: box_returns
        do: [{choose: me.sibling, from: suspects - me, move: pick, secret: yes}]
      steps_in:
        when: accusation
        if: accused == me.sibling and me in accusable
        once: yes
        may: step_in
        do: [redirect: me]
  auditor:
    name: Auditor
    replaces: loyal
    team: family
    if_accused:
      - reveal: me
      - if: me.left_in_play.loot + me.right_in_play.loot >= 6
        then: [set: {jokers: jokers + 1}]
  assassin:
    name: Assassin
    replaces: agent
    memory: {mark: nobody}
    wins_if: not me.mark.in_play
    rules:
      marks:
        when: box_returns
        do: [{choose: me.mark, from: suspects - me, move: mark, secret: yes}]
    if_accused:
      - reveal: me
      - if: me.mark in suspects
        then: [recover: me.mark, eliminate: me.mark]
