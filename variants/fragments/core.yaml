# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: core
name: Core rules
text: The theft, the investigation and the four roles that every variant shares.
license: MIT
fragment: true

box: {diamond: 15}

supplies:
  diamond:
    name: Diamond
    text: The loot. The boss must get back every one that was stolen.
  joker:
    name: Joker
    text: Lies in front of the boss, never in the box. He hands one over to survive a mistake.

settings:
  max_stash:
    name: Largest stash
    text: The most {@diamond.plural} that {the @godfather} may keep back.
    type: number
    default: 5
    min: 0
  driver_shares_solo_win:
    name: "{?{@driver} shares a lone win|Shared lone win}"
    text: "{?Whether {a @driver} also wins beside a player who wins alone.|Whether a lone win can be shared.}"
    type: yes_no
    default: true

theft:
  boss_role: godfather
  loot_role: thief
  max_stash: options.max_stash

teams:
  family: {name: The Family, colour: "#1f5f5b"}
  urchins: {name: The Street, colour: "#a8681c"}

roles:
  godfather:
    name: Godfather
    text: Question the table and accuse one player at a time. You win when you get every stolen {@diamond} back.
    team: family
    complexity: 1
  thief:
    name: Thief
    plural: Thieves
    text: >-
      You took {@diamond.plural}. If accused, give them back: you are out. If the boss falls, the richest {@thief}
      still in play wins; ties share.
    colour: "#a8681c"
    complexity: 1
    if_accused: [reveal: me, recover: me, eliminate: me]
  loyal:
    name: Loyal Henchman
    plural: Loyal Henchmen
    aliases: [Henchman, Henchmen]
    text: >-
      Help {the @godfather} find {the @thief.plural}. You win when {@godfather:he} gets all {@godfather:his}
      {@diamond.plural} back.
    team: family
    complexity: 1
  agent:
    name: Agent
    aliases: [FBI, CIA, FBI Agent, CIA Agent]
    text: Pass for {a @thief}. If you are accused, the game ends and you win, without any other {@agent}.
    colour: "#27436b"
    complexity: 1
    if_accused: [reveal: me, end: agent_wins]

# What each event does unless a rule steps in.
events:
  accusation: [cause: reveal]
  reveal: [cause: mistake]
  mistake:
    - reveal: accused
    - if: jokers > 0
      then: [set: {jokers: jokers - 1}, cause: joker_paid]
      else: [cause: boss_falls]
  joker_paid: []
  boss_falls: [eliminate: boss, end: thieves_win]
  settled:
    - if: missing == 0
      then: [cause: all_recovered]
  all_recovered: [end: recovered]

endings:
  recovered:
    name: "{@diamond.plural} recovered"
    text: No stolen {@diamond} is missing. {The @boss_role} wins, and the Family with {@boss_role:him}.
    teams: [family]
  thieves_win:
    name: "{?{The @thief.plural} get away|The getaway}"
    text: >-
      The boss makes a mistake{? and has no {@joker}}. The richest {@thief} still in play wins{?, with every
      {@urchin}}.
    teams: [urchins]
    winners: richest(all(thief))
  agent_wins:
    name: The arrest
    text: "{An @agent} is accused. That {@agent} wins{?; no {@joker} can stop it}."
    winners: accused
    solo: true

rulings:
  whom_to_accuse:
    text: The boss cannot accuse himself, a player who is out, or one already revealed.
  nobody_stole:
    text: If nobody stole, {the @godfather} wins as soon as the box is back.
  out_never_wins:
    text: A player who is out does not win, whatever his role.
