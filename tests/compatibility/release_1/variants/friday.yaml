mafiacfg: 1
id: friday
name: Friday Night
extends: classic

options: {max_stash: 3, cleaner_targets: [agent, snitch]}
table:
  7: {loyal: 2, agent: 1, driver: 1, joker: 1}

roles:
  thief: {text: "Ours: keep a straight face."}
  driver: {name: "Ours: Wheelman", plural: "Ours: Wheelmen"}
  cleaner:
    text: "Ours: you may shoot only while no Joker is left."
    rules:
      shoots:
        instead_of: accusation
        if: accused != me and jokers == 0
        may: shoot
        do: [reveal: me + accused, cause: shot, eliminate: me]
  snitch:
    name: Snitch
    text: "Ours: if accused, point at a player. You win if he is a Thief."
    replaces: driver
    memory: {named: nobody}
    if_accused:
      - reveal: me
      - {choose: me.named, from: suspects - me, move: point}
    wins_if: me.named.role == thief

events:
  joker_paid: [{tell: boss, that: {left: missing}}]
  shot: [eliminate: accused, recover: accused]

endings:
  recovered: {text: "Ours: all is back."}
  agent_wins: {winners: all(agent)}

order_of_play:
  mistakes: {text: "Ours: pay a Joker, or fall."}
  next_game: null
rulings:
  foul: {text: "Ours: a cheat buys the drinks."}
  driver_chain: null
table_rules:
  clock: "Ours: ten minutes at most."
mixes:
  ours: {players: 6, mix: {loyal: 1, agent: 1, snitch: 1}}
