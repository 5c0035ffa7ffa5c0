mafiacfg: 1
id: my_classic
name: Mafia de Cuba
extends: classic

roles:
  consigliere:
    name: Consigliere
    text: Help the Godfather find the Thieves. You win when he gets all his diamonds back.
    icon: loyal
    replaces: loyal
    team: family
  lookout:
    name: Lookout
    text: You win with the Godfather. When the box comes back, you learn how many Thieves there are.
    icon: informant
    replaces: loyal
    team: family
    rules:
      counts:
        when: box_returns
        do:
          - tell: me
            that:
              thieves: count(all(thief))
  snitch:
    name: Snitch
    text: If you are accused, point at another player. If that is a Thief, you win. If not, you are out.
    icon: journalist
    colour: "#4a3470"
    replaces: driver
    memory:
      suspect: nobody
    if_accused:
      - reveal: me
      - choose: me.suspect
        from: suspects - me
        move: point_at
      - if: me.suspect.role == thief
        then:
          - end: tip_off
            winners: me
        else:
          - eliminate: me
  wallflower:
    name: Wallflower
    text: Keep out of trouble. You win if you are never accused, whoever else wins.
    icon: neighbour
    colour: "#a23b62"
    replaces: driver
    wins_if: not (me in ever_accused)
  daredevil:
    name: Daredevil
    text: If you are accused, roll a die. On a 4 or more you win. Otherwise you are out.
    icon: croupier
    colour: "#3d7f93"
    replaces: agent
    memory: {die: 0}
    if_accused:
      - reveal: me
      - roll: me.die
        from: 1
        to: 6
      - if: me.die >= 4
        then:
          - end: lucky_roll
            winners: me
        else:
          - eliminate: me
  mole:
    name: Mole
    text: You win with the Street Urchins. When you are revealed or looked at, you pass for a Loyal Henchman.
    icon: spy
    replaces: loyal
    team: urchins
    passes_for: loyal

endings:
  tip_off:
    name: The tip-off
    solo: yes
  lucky_roll:
    name: A lucky roll
    solo: yes

rulings:
  snitch_shot:
    between: [snitch, cleaner]
    text: The shot comes first, so a player who is shot points at nobody.
  daredevil_shot:
    between: [daredevil, cleaner]
    text: The shot comes first, so a player who is shot rolls no die.
