# yaml-language-server: $schema=../schemas/variant.schema.json
mafiacfg: 1
id: revolucion
name: Revolución
text: The base game with the Revolución expansion, for 5 to 12 players.
license: MIT
extends: [classic, rebels]

box: {diamond_lover: 1, revolutionary: 2, traitor: 1, minion: 1, lawyer: 1, fake_diamond: 1}

options:
  cleaner_targets: [agent, traitor, minion, revolutionary, diamond_lover]

roles:
  traitor:
    name: Traitor
    text: >-
      When {the @godfather} falls, show your token: you are the boss, and get the box and {@godfather:his} stash.
      Recover all that is still missing and you win. Accuse one of the Family and he takes revenge.
    replaces: agent
    colour: "#4a3470"
    complexity: 3
    rules:
      takes_over:
        instead_of: boss_falls
        if: boss != me
        do: [eliminate: boss, reveal: me, set: {boss: me}]
      succeeds:
        instead_of: all_recovered
        if: boss == me
        do: [end: traitor_wins]
      is_avenged:
        instead_of: reveal
        if: boss == me and accused.team == family
        do: [reveal: accused, end: avenged]
  minion:
    name: Minion
    text: >-
      You serve {the @traitor}, and win only if {@traitor:he} takes over and recovers {the @diamond.plural}.
      Accusing you is a mistake.
    replaces: loyal
    colour: "#4a3470"
    complexity: 3
  lawyer:
    name: Crooked Lawyer
    text: >-
      The first accusation picks your side. One of the Family is accused: stay hidden, and win with
      {?{the @urchin.plural}|{the @thief.plural}}. {A @thief}: stay hidden, and join the Family. Anyone else: show
      your token at once, and you are out.
    replaces: driver
    colour: "#6b4a2b"
    complexity: 3
    rules:
      takes_sides:
        when: [reveal, shot]  # not `accusation`: his leaving would tip off the Cleaner
        if: me.team == nobody and not holds(accused, fake_diamond)
        do:
          - if: accused.team == family
            then: [set: {me.team: urchins}]
            else:
              - if: accused.role == thief
                then: [set: {me.team: family}]
                else: [reveal: me, eliminate: me]
  thief:
    text_with:
      traitor: >-
        You took {@diamond.plural}. If accused, give them back: you are out. If the boss falls, the richest {@thief}
        still in play wins; ties share. If {a @traitor} takes over, play goes on instead.
  loyal:
    text_with:
      traitor: >-
        Help {the @godfather} find {the @thief.plural}. You win when {@godfather:he} gets all {@godfather:his}
        {@diamond.plural} back. You also win if {the @traitor}, as boss, accuses you.
  urchin:
    text_with:
      diamond_lover: >-
        You took neither a token nor a real {@diamond}. Draw suspicion on yourself, for you win when
        {the @thief.plural} do. You do not share {a @thief}’s win with {the @diamond_lover}.

items:
  fake_diamond:
    name: Fake diamond
    aliases: [Fake]
    text: >-
      Take it alone{? (you are {a @urchin})} or with real {@diamond.plural}, never with a token. It is worth
      nothing. Keep it apart, in another pocket: the first time you are accused, show only {the @fake_diamond}. That
      is no mistake, and you can be accused again.
    replaces: agent
    colour: "#3d7f93"
    complexity: 2
    rules:
      decoy:
        instead_of: reveal
        if: accused == me
        priority: 10
        do: [discard: fake_diamond]

endings:
  traitor_wins:
    name: A new boss
    text: >-
      {The @traitor}, as boss, recovers the last missing {@diamond}. {@traitor:He} wins{?, with {@traitor:his}
      {@minion} if {@traitor:he} has one}.
    winners: boss + all(minion)
  avenged:
    name: "{?{The @godfather} avenged|Revenge}"
    text: >-
      {The @traitor}, as boss, accuses one of the Family. That player wins, with the richest {@thief} still in
      play{? and every {@urchin}}.
    teams: [urchins]
    winners: accused + richest(all(thief))
  recovered:
    text_with:
      traitor: >-
        No stolen {@diamond} is missing. {The @boss_role} wins, and the Family with {@boss_role:him}. If
        {the @traitor} is the boss by then, {@traitor:he} wins instead.
  thieves_win:
    text_with:
      traitor: >-
        The boss makes a mistake{? and has no {@joker}}. The richest {@thief} still in play wins{?, with every
        {@urchin}}. If {a @traitor} takes over, play goes on instead.

advised_jokers:
  traitor: {if: mix.traitor > 0, count: 0}

legality:
  minion_needs_traitor:
    text: "{?{The @minion} plays only with {the @traitor}.|{The @minion} cannot be played in this variant.}"
    if: mix.minion > 0
    require: mix.traitor > 0
  minion_needs_nine:
    text: "{The @minion} needs at least 9 players."
    if: mix.minion > 0
    require: players >= 9
  traitor_no_jokers:
    text: No {@joker.plural} are used with {the @traitor}.
    if: mix.traitor > 0
    require: mix.joker == 0
  traitor_wants_minion:
    text: From 9 players {the @traitor} should have {@traitor:his} {@minion}.
    if: mix.traitor > 0 and players >= 9
    require: mix.minion > 0
    else: custom

order_of_play:
  mistakes:
    text_with:
      traitor: >-
        Accusing anyone but {a @thief} is a mistake, unless that role says otherwise. {?The boss pays that player
        {a @joker} and play goes on. If he has none, he is out.|The boss is then out.}
        When {the @boss_role} is out, {a @traitor} still in
        play takes over as boss, and play goes on.

rulings:
  cleaner_lover:
    between: [cleaner, diamond_lover]
    text: A shot {@diamond_lover} does not win.
  cleaner_revolutionary:
    between: [cleaner, revolutionary]
    text: A shot {@revolutionary} starts no revolution.
  cleaner_traitor:
    between: [cleaner, traitor]
    text: If {the @traitor} accuses {the @cleaner}, {the @cleaner} takes revenge{? like {a @loyal}}.
  cleaner_lawyer:
    between: [cleaner, lawyer]
    text: A first accusation settles {the @lawyer}’s side even if {the @cleaner} shoots the accused.
  cleaner_fake:
    between: [cleaner, fake_diamond]
    text: "{The @fake_diamond} does not stop a shot."
  traitor_accused:
    between: [traitor]
    text: >-
      {The @traitor} takes over even when {@traitor:he} is the one accused. {@traitor:His} own mistake lets
      {the @thief.plural} win, unless one of the Family takes revenge.
  traitor_lover:
    between: [traitor, diamond_lover]
    text: >-
      As boss, {the @traitor} can be {the @diamond_lover}’s partner. {@traitor:He} counts neither the stash nor what
      {the @godfather} recovered.
  traitor_urchin:
    between: [traitor, urchin]
    text: "{@urchin.plural} share the revenge on {the @traitor}, and so do {@thief.plural} tied for richest."
  traitor_lawyer:
    between: [traitor, lawyer]
    text: "{A @lawyer} who joined the Family takes revenge if {the @traitor} accuses {@lawyer:him}."
    official: true
  minion_lover:
    between: [minion, diamond_lover]
    text: "{The @minion} does not share {the @traitor}’s win with {the @diamond_lover}."
    official: true
  lawyer_accused:
    between: [lawyer]
    text: >-
      Accused first, {the @lawyer} is out, and it is still a mistake. If {@lawyer:his} side is never settled,
      {@lawyer:he} loses.
  lawyer_thief:
    between: [lawyer, thief]
    text: "{The @lawyer} joins the Family in time to win with it, even if that first {@thief} was the only one."
  lawyer_agent:
    between: [lawyer, agent]
    text: If {an @agent} is accused first, {the @lawyer} is out before {the @agent} wins.
  lawyer_lover:
    between: [lawyer, diamond_lover]
    text: If {the @diamond_lover} is accused first, {the @lawyer} is out before {@diamond_lover:he} wins.
  lawyer_revolutionary:
    between: [lawyer, revolutionary]
    text: "{A @lawyer} who sides with {?{the @urchin.plural}|{the @thief.plural}} shares the revolution."
    official: true
  lawyer_fake:
    between: [lawyer, fake_diamond]
    text: Accusing a player who still hides {the @fake_diamond}, shot or not, does not settle {the @lawyer}’s side.
  fake_thief:
    between: [fake_diamond, thief]
    text: >-
      {A @thief} who shows {the @fake_diamond} keeps {@thief:his} real {@diamond.plural} until {@thief:he} is
      accused again.
    official: true
  fake_in_the_box:
    between: [fake_diamond]
    text: "{The @fake_diamond} cannot go in the bag. A box that holds only {the @fake_diamond} is not empty."

# The expansion's chart, as printed.
mixes:
  chart_5a:
    name: Chart 5A
    players: 5
    mix: {loyal: 1, revolutionary: 1}
  chart_5b:
    name: Chart 5B
    players: 5
    mix: {loyal: 1, lawyer: 1}
    expect: custom
  chart_5c:
    name: Chart 5C
    players: 5
    mix: {loyal: 1, traitor: 1}
  chart_6a:
    name: Chart 6A
    players: 6
    mix: {driver: 1, diamond_lover: 1, revolutionary: 1}
  chart_6b:
    name: Chart 6B
    players: 6
    mix: {loyal: 1, lawyer: 1, fake_diamond: 1}
  chart_6c:
    name: Chart 6C
    players: 6
    mix: {driver: 1, cleaner: 1, revolutionary: 1}
  chart_7a:
    name: Chart 7A
    players: 7
    mix: {loyal: 2, revolutionary: 1, lawyer: 1}
  chart_7b:
    name: Chart 7B
    players: 7
    mix: {loyal: 1, agent: 1, diamond_lover: 1, lawyer: 1}
  chart_7c:
    name: Chart 7C
    players: 7
    mix: {driver: 1, cleaner: 1, diamond_lover: 1, revolutionary: 1}
  chart_8a:
    name: Chart 8A
    players: 8
    mix: {loyal: 2, driver: 1, diamond_lover: 1, traitor: 1}
  chart_8b:
    name: Chart 8B
    players: 8
    mix: {loyal: 2, revolutionary: 1, lawyer: 1, fake_diamond: 1, joker: 1}
    expect: custom
  chart_8c:
    name: Chart 8C
    players: 8
    mix: {loyal: 1, driver: 1, cleaner: 1, diamond_lover: 1, revolutionary: 1, joker: 1}
  chart_8d:
    name: Chart 8D
    players: 8
    mix: {loyal: 2, agent: 1, diamond_lover: 1, lawyer: 1, joker: 1}
  chart_9a:
    name: Chart 9A
    players: 9
    mix: {loyal: 2, cleaner: 1, diamond_lover: 1, revolutionary: 2, joker: 1}
    expect: custom
  chart_9b:
    name: Chart 9B
    players: 9
    mix: {loyal: 3, traitor: 1, minion: 1, lawyer: 1}
  chart_9c:
    name: Chart 9C
    players: 9
    mix: {loyal: 2, driver: 1, traitor: 1, minion: 1, fake_diamond: 1}
    expect: custom
  chart_9d:
    name: Chart 9D
    players: 9
    mix: {loyal: 3, agent: 1, diamond_lover: 1, lawyer: 1, joker: 1}
  chart_10a:
    name: Chart 10A
    players: 10
    mix: {loyal: 1, agent: 1, driver: 1, cleaner: 1, diamond_lover: 1, traitor: 1, minion: 1}
  chart_10b:
    name: Chart 10B
    players: 10
    mix: {loyal: 3, revolutionary: 2, lawyer: 1, fake_diamond: 1, joker: 1}
    expect: custom
  chart_10c:
    name: Chart 10C
    players: 10
    mix: {loyal: 3, agent: 1, diamond_lover: 1, revolutionary: 1, joker: 1}
    expect: illegal
    text: A known misprint, one piece short. Our guess is that {a @driver} was left out.
    repair: {loyal: 3, agent: 1, diamond_lover: 1, revolutionary: 1, driver: 1, joker: 1}
  chart_10d:
    name: Chart 10D
    players: 10
    mix: {loyal: 3, agent: 1, traitor: 1, minion: 1, lawyer: 1}
  chart_11a:
    name: Chart 11A
    players: 11
    mix: {loyal: 2, driver: 2, cleaner: 1, traitor: 1, minion: 1, fake_diamond: 1}
  chart_11b:
    name: Chart 11B
    players: 11
    mix: {loyal: 3, agent: 1, driver: 1, traitor: 1, minion: 1, lawyer: 1}
  chart_11c:
    name: Chart 11C
    players: 11
    mix: {loyal: 3, driver: 1, diamond_lover: 1, revolutionary: 2, lawyer: 1, joker: 2}
  chart_11d:
    name: Chart 11D
    players: 11
    mix: {loyal: 2, agent: 1, driver: 1, cleaner: 1, diamond_lover: 1, revolutionary: 1, lawyer: 1, joker: 2}
  chart_12a:
    name: Chart 12A
    players: 12
    mix: {loyal: 5, traitor: 1, minion: 1, revolutionary: 2}
    expect: custom
  chart_12b:
    name: Chart 12B
    players: 12
    mix: {loyal: 4, driver: 2, cleaner: 1, diamond_lover: 1, revolutionary: 2, joker: 2}
    expect: illegal
    text: A known misprint, one piece over. Our guess is one {@loyal} too many.
    repair: {loyal: 3, driver: 2, cleaner: 1, diamond_lover: 1, revolutionary: 2, joker: 2}
  chart_12c:
    name: Chart 12C
    players: 12
    mix: {loyal: 4, agent: 1, driver: 1, diamond_lover: 1, lawyer: 1, fake_diamond: 1, joker: 2}
  chart_12d:
    name: Chart 12D
    players: 12
    mix: {loyal: 4, driver: 1, traitor: 1, minion: 1, lawyer: 1, fake_diamond: 1}

examples:
  lover_picks_her_partner_on_a_tie:
    players: 5
    mix: {diamond_lover: 1, agent: 1}
    moves: [stash 0, take diamond_lover, take agent, take 2, take 2, accuse 3, accuse 1, choose 0]
    ending: lover_wins
    winners: [0, 1]
  revolution_goes_to_the_poorest_thief:
    players: 5
    mix: {loyal: 1, revolutionary: 1}
    moves: [stash 0, take revolutionary, take 5, take 2, take nothing, accuse 1]
    ending: revolution
    winners: [1, 3, 4]
  traitor_takes_over_and_wins_with_his_minion:
    players: 9
    mix: chart_9b
    moves: [stash 1, take traitor, take minion, take loyal, take loyal, take loyal, take 4, take lawyer,
            take nothing, accuse 3, accuse 6]
    ending: traitor_wins
    winners: [1, 2]
  loyal_avenges_the_godfather:
    players: 5
    mix: {loyal: 1, traitor: 1}
    moves: [stash 0, take loyal, take traitor, take 3, take 1, accuse 2, accuse 1]
    ending: avenged
    winners: [1, 3]
  lawyer_joins_the_family_after_the_fake:
    players: 6
    mix: {loyal: 1, lawyer: 1, fake_diamond: 1}
    moves: [stash 0, take lawyer, take 2 fake_diamond, take loyal, take 1, take 1, accuse 2, accuse 4, accuse 2,
            accuse 5]
    ending: recovered
    winners: [0, 1, 3]
  lawyer_joins_the_street:
    players: 5
    mix: {loyal: 1, lawyer: 1}
    moves: [stash 0, take lawyer, take loyal, take 1, take 2, accuse 2]
    ending: thieves_win
    winners: [1, 4]
