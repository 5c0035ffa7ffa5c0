# A stranger's roles, which between them take every act that people can do at a table.
mafiacfg: 1
id: strangers
name: Strangers
extends: classic
box: {mason: 2, twin_seer: 2}
roles:
  seer:
    replaces: loyal
    memory: {pick: nobody}
    rules:
      sees:
        when: box_returns
        do: [{choose: me.pick, from: suspects - me, secret: yes}, {tell: me, that: {role: me.pick.seen_as}}]
  twin_seer:
    replaces: loyal
    rules:
      sees: {when: box_returns, priority: 1, do: [{tell: me, that: {loot: me.right.loot}}]}
  mason:
    replaces: loyal
    rules:
      meets: {when: box_returns, priority: 2, do: [{tell: me, that: {masons: all(mason)}}]}
  fence:
    replaces: driver
    rules:
      knows: {when: box_returns, priority: 3, do: [{tell: me, that: {thieves: all(thief)}}]}
  assassin:
    replaces: agent
    rules:
      strikes:
        {when: before_accusation, if: accusations > 0, once: yes, may: stab, secret: yes, targets: suspects - me,
         do: [eliminate: target]}
  banker:
    replaces: loyal
    rules:
      lends: {when: box_returns, priority: 4, do: [set: {jokers: jokers + 1}]}
  recruiter:
    replaces: driver
    memory: {recruit: nobody}
    rules:
      recruits:
        when: box_returns
        priority: 5
        do: [{choose: me.recruit, from: suspects - me, move: recruit, secret: yes}, set: {me.recruit.team: urchins}]
  juggler:
    replaces: driver
    memory: {pair: []}
    rules:
      juggles:
        when: box_returns
        priority: 6
        do: [{choose: me.pair, from: suspects - me, count: 2, move: juggle, secret: yes}, {swap: me.pair, secret: yes}]
  planter:
    replaces: driver
    diamonds_with_token: 2
    rules:
      plants:
        {when: before_accusation, priority: 1, once: yes, may: plant_on, secret: yes, targets: suspects - me,
         do: [{give: 1, to: target, secret: yes}]}
  clerk:
    replaces: loyal
    rules:
      looks: {when: box_returns, priority: 7, do: [{tell: me, that: {bag: tokens(bag), stash: stash}}]}
rules:
  gang: {when: box_returns, priority: -1, do: [{tell: all(thief), that: {gang: all(thief)}}]}
