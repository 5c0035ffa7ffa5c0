mafiacfg: 1
id: no_cleaner
extends: classic

players: {min: 6, max: 9}
box: {diamond: 12}

theft:
  bag: no
  min_stash: 1
  max_take: 4
  may_take_nothing: yes

roles:
  cleaner:
    rules: {shoots: null}
  agent:
    if_accused:
      - reveal: me
      - if: jokers > 0
        then: [set: {jokers: jokers - 1}, eliminate: me]
        else: [end: agent_wins]

events:
  foul: [recover: offender, eliminate: offender]
  settled:
    - if: missing <= 2
      then: [cause: all_recovered]
  boss_falls: [end: thieves_win]
