# Each recipe is a whole piece, `with` what it adds to other sections. `$id` is the piece's id, and any other
# `$word` becomes a free name. It is offered if the design has all that it `needs`, and takes the place of the
# first piece under `replaces` that is in the table. No text names the piece, since the designer may rename it.
# A ruling is left out if the design lacks one of its pieces.
roles:
  ally:
    wish: Wins with the Godfather
    needs: [teams.family]
    piece:
      name: Consigliere
      text: Help the Godfather find the Thieves. You win when he gets all his diamonds back.
      icon: loyal
      replaces: [loyal]
      team: family
  martyr:
    wish: Wins if accused
    needs: [events.reveal]
    piece:
      name: Show-off
      text: Get yourself accused. The game then ends, and you win.
      icon: fall_guy
      colour: "#a8322a"
      replaces: [agent]
      if_accused: [reveal: me, {end: $limelight, winners: me}]
    with:
      endings: {$limelight: {name: In the limelight, solo: "yes"}}
      rulings: {"${id}_shot": {between: [$id, cleaner], text: "The shot comes first, so a player who is shot does not win by being accused."}}
  looker:
    wish: Looks at a player’s role
    needs: [teams.family]
    piece:
      name: Private Eye
      text: >-
        You win with the Godfather. Once a game, before an accusation, you may show your token and look at
        another player’s role.
      icon: detective
      replaces: [loyal]
      team: family
      rules:
        looks:
          when: before_accusation
          once: "yes"
          may: investigate
          targets: suspects - me
          do: [reveal: me, {tell: me, that: {role: target.seen_as}}]
  stealer:
    wish: Steals from a player
    needs: [teams.urchins]
    piece:
      name: Light Fingers
      text: >-
        Once a game, while you are not revealed, secretly steal up to 2 diamonds from a player. If you get any,
        you are a Thief. Until then you win with the Street Urchins.
      icon: pickpocket
      replaces: [driver]
      team: urchins
      rules:
        steals:
          when: before_accusation
          if: not me.revealed
          once: "yes"
          may: steal
          targets: suspects - me
          secret: "yes"
          do: [{give: 2, from: target, to: me, secret: "yes"}]
  gambler:
    wish: Bets on a player
    piece:
      name: Gambler
      text: When the box comes back, secretly pick another player. You win if that player wins.
      icon: bookie
      colour: "#2f6b3a"
      replaces: [driver]
      memory: {$stake: nobody}
      wins_if: me.$stake in winners
      rules:
        bets:
          when: box_returns
          do: [{choose: me.$stake, from: everyone - me, move: bet_on, secret: "yes"}]
  protector:
    wish: Protects a player
    needs: [teams.urchins]
    piece:
      name: Alibi
      text: >-
        You win with the Street Urchins. Once a game, when another player is accused, you may show your token
        and vouch for them. The accusation is cancelled.
      icon: lawyer
      replaces: [driver]
      team: urchins
      rules:
        vouches:
          when: accusation
          if: accused != me
          once: "yes"
          may: vouch
          priority: 10
          do: [reveal: me, cancel: accusation]
    with:
      rulings: {"${id}_shot": {between: [$id, cleaner], text: "Vouching comes first, and then nobody can shoot."}}
  saviour:
    wish: Saves the Godfather
    needs: [teams.family, events.boss_falls]
    piece:
      name: Stand-in
      text: >-
        You win with the Godfather, even when out. When he would fall, you may show your token and go out in
        his place.
      icon: bodyguard
      replaces: [loyal]
      team: family
      wins_when_out: "yes"
      rules:
        steps_in: {instead_of: boss_falls, may: step_in, priority: 10, do: [reveal: me, eliminate: me]}
  counter:
    wish: Knows how many Thieves there are
    needs: [teams.family, roles.thief]
    piece:
      name: Lookout
      text: You win with the Godfather. When the box comes back, you learn how many Thieves there are.
      icon: informant
      replaces: [loyal]
      team: family
      rules:
        counts:
          when: box_returns
          do: [{tell: me, that: {thieves: count(all(thief))}}]
  snitch:
    wish: Names a Thief if accused
    needs: [events.reveal, roles.thief]
    piece:
      name: Snitch
      text: If you are accused, point at another player. If that is a Thief, you win. If not, you are out.
      icon: journalist
      colour: "#4a3470"
      replaces: [driver]
      memory: {$suspect: nobody}
      if_accused:
        - reveal: me
        - {choose: me.$suspect, from: suspects - me, move: point_at}
        - if: me.$suspect.role == thief
          then: [{end: $tip_off, winners: me}]
          else: [eliminate: me]
    with:
      endings: {$tip_off: {name: The tip-off, solo: "yes"}}
      rulings: {"${id}_shot": {between: [$id, cleaner], text: "The shot comes first, so a player who is shot points at nobody."}}
  survivor:
    wish: Wins if never accused
    piece:
      name: Wallflower
      text: Keep out of trouble. You win if you are never accused, whoever else wins.
      icon: neighbour
      colour: "#a23b62"
      replaces: [driver]
      wins_if: not (me in ever_accused)
  avenger:
    wish: Takes a player down too
    needs: [teams.family, events.mistake]
    piece:
      name: Hothead
      text: >-
        You win with the Godfather, even when out. If you are accused, pick another player. You are both out,
        and the boss gets back that player’s diamonds.
      icon: cleaner
      replaces: [loyal]
      team: family
      wins_when_out: "yes"
      memory: {$grudge: nobody}
      if_accused:
        - {choose: me.$grudge, from: suspects - me, move: point_at}
        - reveal: me + me.$grudge
        - recover: me.$grudge
        - eliminate: me + me.$grudge
    with:
      rulings: {"${id}_shot": {between: [$id, cleaner], text: "The shot comes first, so a player who is shot takes nobody along."}}
  lucky:
    wish: Rolls a die if accused
    needs: [events.reveal]
    piece:
      name: Daredevil
      text: If you are accused, roll a die. On a 4 or more you win. Otherwise you are out.
      icon: croupier
      colour: "#3d7f93"
      replaces: [agent]
      memory: {$die: 0}
      if_accused:
        - reveal: me
        - {roll: me.$die, from: 1, to: 6}
        - if: me.$die >= 4
          then: [{end: $lucky_roll, winners: me}]
          else: [eliminate: me]
    with:
      endings: {$lucky_roll: {name: A lucky roll, solo: "yes"}}
      rulings: {"${id}_shot": {between: [$id, cleaner], text: "The shot comes first, so a player who is shot rolls no die."}}
  blocker:
    wish: Blocks a player’s power
    needs: [teams.urchins]
    piece:
      name: Bartender
      text: >-
        You win with the Street Urchins. When the box comes back, secretly pick a player, whose power then does
        nothing.
      icon: poisoner
      replaces: [driver]
      team: urchins
      memory: {$guest: nobody}
      rules:
        pours:
          when: box_returns
          priority: 10
          do: [{choose: me.$guest, from: suspects - me, move: drug, secret: "yes"}, silence: me.$guest]
  double:
    wish: Looks innocent, sides with the Thieves
    needs: [teams.urchins, roles.loyal]
    piece:
      name: Mole
      text: You win with the Street Urchins. When you are revealed or looked at, you pass for a Loyal Henchman.
      icon: spy
      replaces: [loyal]
      team: urchins
      passes_for: loyal
  blank:
    wish: Something else
    about: Start with an empty role, and build its rules from menus.
    piece: {name: Stranger, replaces: [driver]}

items:
  jewel:
    wish: Is worth several diamonds
    piece:
      name: Emerald
      text: It is worth 3 diamonds, and must be recovered like them.
      icon: ruby
      colour: "#2f6b3a"
      worth: 3
      extra: 1
  shield:
    wish: Stops one accusation
    needs: [events.reveal]
    piece:
      name: False papers
      text: The first time you are accused, show only this and give it up. That is no mistake.
      icon: forger
      colour: "#3d7f93"
      replaces: [driver]
      rules:
        shown: {instead_of: reveal, if: accused == me, priority: 10, do: [discard: $id]}
    with:
      rulings:
        ${id}_shot: {between: [$id, cleaner], text: It does not stop a shot.}
        ${id}_loot: {between: [$id, thief], text: A Thief who shows it keeps his diamonds until he is accused again.}
  blank:
    wish: Something else
    about: Start with an empty item, and build its rules from menus.
    piece: {name: Keepsake, extra: 1}
