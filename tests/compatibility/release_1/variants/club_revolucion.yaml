mafiacfg: 1
id: club_revolucion
extends: revolucion

roles:
  thief: {text: "Ours: the richest of you wins."}
  traitor:
    text: "Ours: you take over, with one Joker."
    rules:
      takes_over:
        instead_of: boss_falls
        if: boss != me
        do: [eliminate: boss, reveal: me, set: {boss: me}, set: {jokers: 1}]
      is_avenged: null
      succeeds: {instead_of: all_recovered, if: boss == me, priority: 3, do: [{end: traitor_wins, winners: all(urchin)}]}
  lawyer:
    rules:
      takes_sides: {when: reveal, if: me.team == nobody, do: [set: {me.team: accused.team}]}
  diamond_lover:
    if_accused: [reveal: me, {end: lover_wins, winners: me + richest(all(thief))}]
items:
  fake_diamond:
    worth: 1
    rules:
      decoy: {instead_of: reveal, if: accused == me and me.role != thief, priority: 9, do: [discard: fake_diamond]}

endings:
  avenged: null
  thieves_win: {text: "Ours: the Thieves are gone."}
  revolution: {winners: all(revolutionary)}
advised_jokers:
  traitor: {count: 1}
legality:
  traitor_no_jokers: null
  minion_needs_nine: {require: players >= 7, text: "Ours: a Minion needs 7 players."}
rulings:
  traitor_accused: {text: "Ours: he takes over in any case."}
mixes:
  chart_9b: {name: "Ours: the usual", players: 9, mix: {loyal: 3, traitor: 1, minion: 1, driver: 1}}
