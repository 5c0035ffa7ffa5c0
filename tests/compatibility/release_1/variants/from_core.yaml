mafiacfg: 1
id: from_core
extends: core

box: {loyal: 3, agent: 1, spy: 1, joker: 1}
table:
  5: {loyal: 1, spy: 1}
  6: {loyal: 1, agent: 1, spy: 1, joker: 1}
  7: {loyal: 2, agent: 1, spy: 1, joker: 1}

theft: {empty_role: beggar, may_take_nothing: box_empty or last_seat, bag: yes}
memory: {slips: 0}

roles:
  beggar: {team: urchins, text: "Ours: you took nothing."}
  spy:
    text: "Ours: after a mistake you may look at a suspect's loot."
    team: family
    passes_for: thief
    rules:
      peeks:
        when: joker_paid
        may: peek
        secret: yes
        targets: suspects - me
        do: [{tell: me, that: {who: target, loot: target.loot}}]
rules:
  counts_slips:
    when: mistake
    do: [set: {slips: slips + 1}]
endings:
  recovered: {text: "Ours: the Family wins."}
rulings:
  nobody_stole: null
