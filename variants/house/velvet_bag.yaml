# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: velvet_bag
name: The Velvet Bag
text: A game of its own. Earn favour, spend it on stealing from one another, and end up the richest.
license: MIT
extends: core

box: {spy: 2, driver: 2, cleaner: 1}

table:
  5: {spy: 1, driver: 1}
  6: {spy: 1, driver: 1, cleaner: 1}
  7: {spy: 2, driver: 1, cleaner: 1}
  8: {spy: 2, driver: 2, cleaner: 1}

settings:
  driver_shares_solo_win: null
  rounds:
    name: Rounds
    text: How many rounds a game lasts.
    type: number
    default: 3
    min: 1
    max: 10

options: {max_stash: 3}

theft:
  loot_role: loyal
  empty_role: loyal
  token_with_diamonds: yes
  max_take: 3
  may_take_nothing: yes

teams: {family: null, urchins: null}

memory: {catches: 0}
player_memory: {favour: 1, plan: [unmask, guess], named: nobody, has_stolen: no}

supplies:
  diamond: {text: "Keep yours in your pocket. The richest player scores most."}

roles:
  thief: null
  agent: null
  godfather:
    text: After each round, search one player. You score by who ends up the richest, and for each player you catch.
    team: null
  loyal:
    text: You took no token. A right guess earns you 2 favour, not 1.
    team: null
    colour: "#1f5f5b"
  driver:
    name: Driver
    text: You steal up to 3 {@diamond.plural} at a time, not 2.
    colour: "#5b5560"
    complexity: 1
  cleaner:
    name: Cleaner
    text: The first time you would be caught stealing, {the @godfather} finds nothing.
    colour: "#3c4a57"
    rules:
      leaves_no_trace:
        instead_of: caught
        if: accused == me
        once: yes
        do: [cause: nothing_found]
  spy:
    name: Spy
    plural: Spies
    text: You score 2 if nobody unmasks you, and 3 more if you end up the richest.
    colour: "#27436b"
    complexity: 1

rules:
  earn:
    text: Each round, the phone keeps every player’s favour, and tells each in private what he has.
    for: suspects
    when: before_accusation
    priority: 2
    do:
      - {choose: me.plan, move: try}
      - {choose: me.named, from: suspects - me, move: name}
      - if: me.plan == guess
        then:
          - if: me.named in richest(suspects - me)
            then: [set: {me.favour: me.favour + (2 if me.role == loyal else 1)}]
        else:
          - if: me.named.role == spy and not me.named.revealed
            then: [reveal: me.named, set: {me.favour: me.favour + 3}]
            else: [set: {me.favour: "max(me.favour - 1, 0)"}]
      - set: {me.has_stolen: no}
      - {tell: me, that: {favour: me.favour}}
  steal:
    text: Then it asks each player in secret whether he steals, and moves {the @diamond.plural} unseen.
    for: suspects
    when: before_accusation
    priority: 1
    if: me.favour >= 2
    may: steal
    targets: suspects - me
    secret: yes
    do:
      - {give: 3 if me.role == driver else 2, from: target, to: me, keep_roles: yes, secret: yes}
      - set: {me.favour: me.favour - 2, me.has_stolen: yes}
      - {tell: me, that: {favour: me.favour}}

events:
  accusation:
    - if: accused.has_stolen
      then: [cause: caught]
      else: [cause: nothing_found]
  caught:
    - set: {accused.favour: 0, catches: catches + 1}
    - {tell: everyone, that: {caught_stealing: accused}}
    - {give: 1, from: accused, to: boss, keep_roles: yes}
  nothing_found: []
  settled:
    - if: accusations >= options.rounds
      then: [end: the_count]
  reveal: null
  mistake: null
  joker_paid: null
  boss_falls: null
  all_recovered: null

endings:
  recovered: null
  thieves_win: null
  agent_wins: null
  the_count:
    name: The count
    text: After {rounds} rounds, all show their pockets. Most points wins.

scoring:
  richest:
    text: The richest player, {the @godfather} apart, scores 3.
    who: richest(suspects)
    points: 3
  next:
    text: The next richest scores 1.
    who: richest(suspects - richest(suspects))
    points: 1
  hidden_spy:
    text: Each {@spy} who was never unmasked scores 2.
    who: all(spy) - revealed
    points: 2
  richest_spy:
    text: "{A @spy} who is the richest scores 3 more."
    who: both(all(spy), richest(suspects))
    points: 3
  godfather:
    text: "{The @godfather} scores 2{? unless {a @spy} is among the richest}."
    who: boss
    points: 0 if spy in roles(richest(suspects)) else 2
  catches:
    text: "{The @godfather} scores 1 for each catch."
    who: boss
    points: catches

order_of_play:
  stash:
    name: The stash
    text: >-
      {The @boss_role} secretly keeps back up to {max_stash} {@diamond.plural}, then passes the box to
      {@boss_role:his} left.
  theft:
    name: The share-out
    text: >-
      Each player in turn secretly takes up to 3 {@diamond.plural}, and one token or none. Each starts with 1
      favour.
  earn:
    name: Earning favour
    text: >-
      Each round, every player in turn names another aloud, to unmask him or to guess that he is the richest of the
      others. {?Unmasking {a @spy} earns 3 favour, and a miss costs 1.|A miss costs 1 favour.} A right guess earns
      1. The phone keeps everyone’s favour secret.
  steal:
    name: Stealing
    text: Then each player in turn may secretly spend 2 favour to steal up to 2 {@diamond.plural} from another.
  search:
    name: The search
    text: >-
      {The @boss_role} ends the round by accusing one player. If that player stole in this round, he is caught: he
      loses all his favour, and hands {the @boss_role} {a @diamond}.

rulings:
  whom_to_accuse:
    text: "{The @godfather} may search the same player again{?, but not an unmasked {@spy}}."
  nobody_stole: null
  out_never_wins: null
  ties:
    text: Players tied for richest, or for next richest, each score in full.

examples:
  a_guess_pays_for_a_theft:
    players: 5
    options: {rounds: 1}
    moves: [stash 0, take spy 1, take driver 2, take 3, take 1,
            try unmask, name 2, try guess, name 3, try unmask, name 4, try guess, name 1,
            steal 3, accuse 4]
    ending: the_count
    winners: [1, 2]
    knows: {3: {diamonds: 0}}
    must_not_know: {0: steal 3}
  the_godfather_catches_a_thief:
    players: 5
    options: {rounds: 1}
    moves: [stash 0, take spy 1, take driver 2, take 3, take 1,
            try unmask, name 2, try guess, name 3, try unmask, name 1, try guess, name 1,
            steal 3, accuse 2]
    ending: the_count
    winners: [0, 2]
    told: {0: {caught_stealing: 2}}
