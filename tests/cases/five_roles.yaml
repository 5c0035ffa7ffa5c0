mafiacfg: 1
id: five_roles
name: Five roles
extends: revolucion
roles:
  fence:
    name: Fence
    text: Once, take half of one player's loot.
    replaces: driver
    rules:
      takes_a_cut:
        when: before_accusation
        if: not me.revealed
        once: yes
        may: skim
        targets: suspects - me
        secret: yes
        do:
          - {give: target.loot / 2, from: target, to: me, secret: yes}
  bartender:
    name: Bartender
    text: If accused, the player on your left gives back his loot and is revealed.
    replaces: loyal
    team: family
    if_accused:
      - reveal: me
      - recover: me.left
      - reveal: me.left
  godson:
    name: Godson
    text: Pick a patron. You win with him, and go out when he does.
    replaces: driver
    memory: {patron: nobody}
    wins_if: me.patron in winners
    rules:
      picks:
        when: box_returns
        do: [{choose: me.patron, from: suspects - me, move: follow, secret: yes}]
      follows:
        when: eliminated
        if: victim == me.patron
        do: [reveal: me, eliminate: me]
  taxman:
    name: Taxman
    text: If a Thief with five diamonds or more is caught, the boss gains a Joker.
    replaces: loyal
    team: family
    rules:
      audits:
        when: reveal
        if: accused.loot >= 5
        once: yes
        do: [reveal: me, set: {jokers: jokers + 1}]
  avenger:
    name: Avenger
    text: Mark a player. If he is accused while he is richer than his right neighbour, you win.
    replaces: agent
    memory: {mark: nobody}
    rules:
      marks:
        when: box_returns
        do: [{choose: me.mark, from: suspects - me, move: mark, secret: yes}]
      strikes:
        when: accusation
        if: accused == me.mark and accused.wealth > accused.right.wealth
        do: [reveal: me, {end: revenge, winners: me}]
endings:
  revenge: {name: Revenge, text: The Avenger wins., solo: yes}
