# recipes.yaml
mafiacfg: 1
id: recipes
extends: classic

# The Godfather must keep back at least 2 diamonds.
theft: {min_stash: 2}
order_of_play:
  stash:
    text: The Godfather secretly keeps back 2 to {max_stash} diamonds, then passes the box to his left.

roles:
  # A role with its own take rule and wealth.
  heiress:
    replaces: driver
    take_if: not last_seat
    wealth: 3
    wins_if: ending == thieves_win and me in richest(suspects)

  # A role that passes for another.
  mole:
    replaces: agent
    team: urchins
    passes_for: loyal

  # Two who win together if neither was ever accused.
  twin:
    replaces: loyal
    wins_if: count(both(all(twin), ever_accused)) == 0

  # A Cleaner who, one game in two, only believes that he is one.
  cleaner:
    text: You win with the Godfather, and may shoot the accused. But your gun may be empty.
    memory: {is_loaded: no}
    if_taken:
      - {roll: me.is_loaded, secret: yes}
      - {if: not me.is_loaded, then: [{set: {me.role: loyal}, unseen: yes}]}

  # Once a game, a player whom the boss cannot accuse next.
  priest:
    replaces: loyal
    team: family
    rules:
      sanctuary:
        when: before_accusation
        if: count(suspects - revealed) > 1
        once: yes
        may: shelter
        targets: suspects
        do: [{protect: target, until: accusation}]

  # A last guess by a player who is out, before the ending stands.
  godfather:
    text: Get the diamonds back. If you fall, name an Agent and you still win.
    wins_when_out: ending == recovered
    rules:
      last_guess:
        when: game_ends
        if: ending == thieves_win
        even_when_out: yes
        may: guess
        targets: suspects
        do:
          - if: target.role == agent
            then: [end: recovered]

box: {twin: 2}
endings:
  recovered: {text: Most of the diamonds are back. The Godfather wins with the Family.}

player_memory: {bet: nobody}
rules:
  # Everyone makes a secret choice at once.
  bets:
    when: box_returns
    do: [{for: suspects, do: [{choose: it.bet, by: it, from: suspects - it, secret: yes}]}]

  # The Thieves see each other after the theft.
  gang:
    when: box_returns
    do: [{tell: all(thief), that: {gang: all(thief)}}]

  # The Godfather needs only most of the diamonds back.
  enough:
    when: settled
    if: missing * 2 < stolen
    do: [cause: all_recovered]
