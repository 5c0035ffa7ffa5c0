mafiacfg: 1
id: five_swappers
name: Five who move things
extends: revolucion
roles:
  banker:
    name: Banker
    replaces: driver
    team: urchins
    memory: {debtor: nobody}
    rules:
      lends:
        when: box_returns
        do: [{choose: me.debtor, from: suspects - me, move: lend, secret: yes}]
      collects:
        when: before_accusation
        if: me.debtor in accusable and me.debtor.loot >= 2
        once: yes
        may: collect
        targets: accusable - me - me.debtor
        do: [{give: 2, from: me.debtor, to: target, secret: yes}]
  magician:
    name: Magician
    replaces: loyal
    team: family
    rules:
      tricks:
        when: box_returns
        may: trick
        targets: suspects - me
        secret: yes
        do: [{swap: me + target, secret: yes}]
  widow:
    name: Widow
    replaces: driver
    memory: {love: nobody}
    wins_if: not me.love.in_play
    rules:
      loves:
        when: box_returns
        do: [{choose: me.love, from: suspects - me, move: love, secret: yes}]
      mourns:
        when: eliminated
        if: victim == me.love
        do: [reveal: me, set: {jokers: jokers + 1}]
  sentry:
    name: Sentry
    replaces: loyal
    team: family
    rules:
      watches:
        when: accusation
        if: (accused == me.left or accused == me.right) and accused.loot > 3
        once: yes
        do: [reveal: me, {give: 1, from: accused, to: boss}]
  tycoon:
    name: Tycoon
    replaces: agent
    wins_if: me.left.wealth > me.right.wealth
    if_accused:
      - reveal: me
      - if: count(all(thief)) > 0
        then: [{give: 3, from: first(richest(all(thief))), to: box}]
