mafiacfg: 1
id: my_classic
name: Mafia de Cuba
extends: classic

roles:
  show_off:
    name: Show-off
    text: Get yourself accused. The game then ends, and you win.
    icon: fall_guy
    colour: "#a8322a"
    replaces: agent
    if_accused:
      - reveal: me
      - end: limelight
        winners: me
  gambler:
    name: Gambler
    text: When the box comes back, secretly pick another player. You win if that player wins.
    icon: bookie
    colour: "#2f6b3a"
    replaces: driver
    memory:
      stake: nobody
    wins_if: me.stake in winners
    rules:
      bets:
        when: box_returns
        do:
          - choose: me.stake
            from: everyone - me
            move: bet_on
            secret: yes
  stand_in:
    name: Stand-in
    text: You win with the Godfather, even when out. When he would fall, you may show your token and go out in his place.
    icon: bodyguard
    replaces: loyal
    team: family
    wins_when_out: yes
    rules:
      steps_in:
        instead_of: boss_falls
        may: step_in
        priority: 10
        do:
          - reveal: me
          - eliminate: me
  hothead:
    name: Hothead
    text: You win with the Godfather, even when out. If you are accused, pick another player. You are both out, and the boss gets back that player’s diamonds.
    icon: cleaner
    replaces: loyal
    team: family
    wins_when_out: yes
    memory:
      grudge: nobody
    if_accused:
      - choose: me.grudge
        from: suspects - me
        move: point_at
      - reveal: me + me.grudge
      - recover: me.grudge
      - eliminate: me + me.grudge

endings:
  limelight:
    name: In the limelight
    solo: yes

rulings:
  show_off_shot:
    between: [show_off, cleaner]
    text: The shot comes first, so a player who is shot does not win by being accused.
  hothead_shot:
    between: [hothead, cleaner]
    text: The shot comes first, so a player who is shot takes nobody along.
  false_papers_shot:
    between: [false_papers, cleaner]
    text: It does not stop a shot.
  false_papers_loot:
    between: [false_papers, thief]
    text: A Thief who shows it keeps his diamonds until he is accused again.

items:
  false_papers:
    name: False papers
    text: The first time you are accused, show only this and give it up. That is no mistake.
    icon: forger
    colour: "#3d7f93"
    replaces: driver
    rules:
      shown:
        instead_of: reveal
        if: accused == me
        priority: 10
        do:
          - discard: false_papers
