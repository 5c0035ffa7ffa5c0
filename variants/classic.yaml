# yaml-language-server: $schema=../schemas/variant.schema.json
mafiacfg: 1
id: classic
name: Mafia de Cuba
text: The base game for 5 to 12 players{?, with {the @cleaner} as an option}.
license: MIT
extends: core

box: {loyal: 5, agent: 2, driver: 2, cleaner: 1, joker: 2}

table:
  5: {loyal: 1, agent: 1}
  6: {loyal: 1, agent: 1, driver: 1}
  7: {loyal: 2, agent: 1, driver: 1}
  8: {loyal: 3, agent: 1, driver: 1, joker: 1}
  9: {loyal: 4, agent: 1, driver: 1, joker: 1}
  10: {loyal: 4, agent: 2, driver: 1, joker: 1}
  11: {loyal: 4, agent: 2, driver: 2, joker: 2}
  12: {loyal: 5, agent: 2, driver: 2, joker: 2}

settings:
  cleaner_targets:
    name: "{@cleaner}’s targets"
    text: The roles that {the @cleaner} wins by shooting.
    type: roles
    default: [agent]

theft:
  empty_role: urchin
  bag: true
  may_take_nothing: box_empty or last_seat

roles:
  driver:
    name: Driver
    text: You win if the player on your right wins. That is the one who passed you the box.
    colour: "#5b5560"
    complexity: 1
    wins_if: me.right in winners and (options.driver_shares_solo_win or not ending.solo)
  cleaner:
    name: Cleaner
    text: >-
      You win with {the @godfather}. When another player is accused, you may shoot before he shows his pockets:
      shout “Bang!” and show your token. {?Hit a target and you win at once. Hit anyone else and you are both out.
      Targets: {cleaner_targets}.|You are then both out.}
    replaces: loyal
    team: family
    complexity: 2
    rules:
      shoots:
        instead_of: accusation
        if: accused != me
        may: shoot
        do:
          - reveal: me + accused
          - if: accused.role in options.cleaner_targets
            then: [{end: cleaner_wins, winners: me}]
          - cause: shot
          - eliminate: me
  urchin:
    name: Street Urchin
    text: >-
      You took neither a token nor a real {@diamond}. Draw suspicion on yourself, for you win when
      {the @thief.plural} do.
    team: urchins
    complexity: 1

events:
  shot: [recover: accused, eliminate: accused]
  foul: [reveal: offender, recover: offender, eliminate: offender]

endings:
  cleaner_wins:
    name: A clean shot
    text: "{The @cleaner} shoots one of {@cleaner:his} targets, and wins."
    solo: true

legality:
  somebody_loyal:
    text: >-
      With no {?{@loyal} or {@cleaner}|{@loyal}|{@cleaner}}, {the @godfather} has nobody {@godfather:he} can trust.
    require: mix.loyal + mix.cleaner > 0
    else: note

order_of_play:
  stash:
    name: The stash
    text: >-
      {The @boss_role} secretly keeps back up to {max_stash} {@diamond.plural}, then passes the box to
      {@boss_role:his} left.
  bag:
    name: The bag
    text: The first player may secretly put one character token in the bag. It is out of the game.
  theft:
    name: The theft
    text: >-
      Each player in turn secretly takes one token, or one or more {@diamond.plural}. Only the last player, or one
      who finds the box empty, may take nothing; he mimes a take.
  investigation:
    name: The investigation
    text: >-
      {The @boss_role} is the boss. {@boss_role:He} looks in the box and asks what {@boss_role:he} likes, such as
      “How many {@diamond.plural} reached you?” or “Which tokens did you pass on?” Anyone may lie or keep quiet, but
      nobody may show what he took. To accuse, the boss points at one player and says “Turn out your pockets!”
      Nothing else counts as an accusation. Players who are out stay silent.
  mistakes:
    name: Mistakes
    text: >-
      Accusing anyone but {a @thief} is a mistake, unless that role says otherwise. {?The boss pays that player
      {a @joker} and play goes on. If he has none, he is out.|The boss is then out.}
  next_game:
    name: The next game
    text: The winners pick the next {@boss_role}.

rulings:
  foul:
    text: >-
      A player who broke the rule of the theft is out at once. The boss gets his {@diamond.plural}{? and pays no
      {@joker}}, and it does not count as an accusation.
  driver_chain:
    between: [driver, driver]
    text: "{A @driver} also wins through a second {@driver} on {@driver:his} right."
    official: true
  driver_agent:
    between: [driver, agent]
    text: "{A @driver} shares the win of {an @agent} on {@driver:his} right: {driver_shares_solo_win}."
  driver_cleaner:
    between: [driver, cleaner]
    text: >-
      {?{cleaner_targets:}{A @driver} shares the win of {a @cleaner} on {@driver:his} right who hits a target:
      {driver_shares_solo_win}.}
  cleaner_accused:
    between: [cleaner]
    text: >-
      {The @cleaner} cannot shoot when {@cleaner:he} is the accused. Once revealed, {@cleaner:he} can still shoot
      others.
  cleaner_thief:
    between: [cleaner, thief]
    text: A shot {@thief}’s {@diamond.plural} go to the boss. A shot is never a mistake{? and costs no {@joker}}.
    official: true
  cleaner_agent:
    between: [cleaner, agent]
    text: The shot comes first, so a shot {@agent} does not win.
    official: true

examples:
  godfather_and_loyal_recover_all:
    players: 5
    moves: [stash 0, take loyal, take agent, take 3, take nothing, accuse 3]
    ending: recovered
    winners: [0, 1]
  richest_thief_and_urchin_get_away:
    players: 5
    moves: [stash 2, take loyal, take 4, take 3, take nothing, accuse 1]
    ending: thieves_win
    winners: [2, 4]
  accused_agent_wins_with_his_driver:
    players: 6
    moves: [stash 0, take agent, take driver, take loyal, take 3, take 2, accuse 1]
    ending: agent_wins
    winners: [1, 2]
  cleaner_hits_the_agent:
    players: 5
    mix: {cleaner: 1, agent: 1}
    moves: [stash 0, take cleaner, take agent, take 3, take 2, accuse 2, shoot]
    ending: cleaner_wins
    winners: [1]
  cleaner_hits_a_thief_and_is_out:
    players: 5
    mix: {cleaner: 1, agent: 1}
    moves: [stash 0, take cleaner, take agent, take 3, take 2, accuse 3, shoot, accuse 4]
    ending: recovered
    winners: [0]
