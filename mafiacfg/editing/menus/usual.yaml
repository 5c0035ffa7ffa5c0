# What the menus offer first. Each entry appears only where it fits, and the first that fits fills a new blank.
before_any_accusation: [lap_begins, box_arrives, takes, box_leaves, box_returns]
expressions:
  player: [it, me, target, victim, accused, boss, me.right, me.left]
  players:
    - suspects - me
    - suspects
    - everyone - me
    - everyone
    - me.left_in_play + me.right_in_play
    - accusable
    - all(thief)
    - richest(all(thief))
    - poorest(all(thief))
  role: [thief, target.seen_as, me.role, it.role, accused.role]
  roles: ["[thief, loyal]", tokens(bag), tokens(box)]
  team: [target.team, me.team]
  number: [1, count(all(thief)), target.loot, jokers, missing, accusations]
  yes_no:
    - it.role == thief
    - target in winners
    - target.role == thief
    - not target.in_play
    - victim == me
    - victim == target
    - accused == target
    - accused == me
    - accused != me
    - accused.role == thief
    - accused.team == family
    - me.right in winners
    - boss in winners
    - not (me in ever_accused)
    - me in richest(suspects)
    - jokers > 0
    - count(all(thief)) > 1
    - box_empty
    - players >= 8
    - missing % 2 == 0
  place: [box]

steps:
  - reveal: me
  - eliminate: me
  - {tell: me, that: {role: target.seen_as}}
  - {tell: me, that: {thieves_in_play: count(all(thief))}}
  - {give: 2, from: target, to: me}
  - swap: me + target
  - eliminate: target
  - set: {jokers: jokers + 1}
  - set: {me.team: family}

# What an argument of a new step starts as, by its field or by its effect and field. The usual expressions follow.
starts:
  who: [it, target]
  for.who: []
  tell.who: [me]
  give.source: [target]
  give.target: [me]
  accuse.who: [it, target, first(accusable - me), first(accusable)]
  recover.who: [it, target, victim, accused]
  revive.who: [victim, it, target, first(everyone - in_play)]
  silence.who: [it, target, first(suspects - me), first(suspects)]
  swap.who: [me + target, me + it, me + first(suspects - me), boss.left + boss.right]

effects: [choose, tell, reveal, eliminate, give, set, if, end, cancel, roll, vote]  # the others follow
lone_win: {end: null, winners: me}  # with a new ending

rules:
  - words: Once a game, as a power to use on another player
    rule: {when: before_accusation, once: "yes", may: act, targets: suspects - me}

# By the type of a memory: its first value, and the keys of a pick for it. `any` is the first usual expression.
first_values: {player: nobody, players: [], number: 0, yes_no: "no", answer: [heads, tails]}
picks:
  player: {from: any}
  players: {from: any, count: 2}
  number: {from: 1, to: 6}
  yes_no: {}
  role: {from: any}
  answer: {}
  team: {}
  ending: {}
slots: {majority: players}  # what a slot must hold, unless it is that of a pick
picked: {roll: number, vote: yes_no}  # the others start as the pick of a player

# In a series, these come before the others.
series:
  player: [it, me, first_boss, first_boss.left]
  players:
    - winners
    - lowest(winners, it.points)
    - both(winners, first_boss)
    - winners - first_boss
    - where(winners, it.role == thief)
    - leaders
    - lowest(everyone, it.points)
    - lowest(everyone, it.games_led)
    - everyone - winners
  number: [it.points, me.loot, game_number, count(winners)]
  yes_no: [first_boss in leaders, me in leaders, me == first_boss, count(winners) == 1, count(leaders) == 1]
