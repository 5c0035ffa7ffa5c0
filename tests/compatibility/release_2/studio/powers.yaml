mafiacfg: 1
id: my_revolucion
name: Revolución
extends: revolucion

roles:
  private_eye:
    name: Private Eye
    text: You win with the Godfather. Once a game, before an accusation, you may show your token and look at another player’s role.
    icon: detective
    replaces: loyal
    team: family
    rules:
      looks:
        when: before_accusation
        once: yes
        may: investigate
        targets: suspects - me
        do:
          - reveal: me
          - tell: me
            that:
              role: target.seen_as
  light_fingers:
    name: Light Fingers
    text: Once a game, while you are not revealed, secretly steal up to 2 diamonds from a player. If you get any, you are a Thief. Until then you win with the Street Urchins.
    icon: pickpocket
    replaces: driver
    team: urchins
    rules:
      steals:
        when: before_accusation
        if: not me.revealed
        once: yes
        may: steal
        targets: suspects - me
        secret: yes
        do:
          - give: 2
            from: target
            to: me
            secret: yes
  alibi:
    name: Alibi
    text: You win with the Street Urchins. Once a game, when another player is accused, you may show your token and vouch for them. The accusation is cancelled.
    icon: lawyer
    replaces: driver
    team: urchins
    rules:
      vouches:
        when: accusation
        if: accused != me
        once: yes
        may: vouch
        priority: 10
        do:
          - reveal: me
          - cancel: accusation
  bartender:
    name: Bartender
    text: You win with the Street Urchins. When the box comes back, secretly pick a player, whose power then does nothing.
    icon: poisoner
    replaces: driver
    team: urchins
    memory:
      guest: nobody
    rules:
      pours:
        when: box_returns
        priority: 10
        do:
          - choose: me.guest
            from: suspects - me
            move: drug
            secret: yes
          - silence: me.guest

rulings:
  alibi_shot:
    between: [alibi, cleaner]
    text: Vouching comes first, and then nobody can shoot.

items:
  emerald:
    name: Emerald
    text: It is worth 3 diamonds, and must be recovered like them.
    icon: ruby
    colour: "#2f6b3a"
    worth: 3
    extra: 1
