# friday_night.yaml
mafiacfg: 1
id: friday_night
name: Friday Night
extends: revolucion
box: {loyal: 6}
roles:
  barber:
    name: Barber
    text: Wins with the Godfather. Must answer every question.
    replaces: loyal
    team: family
    token: cleaner
table:
  13: {loyal: 6, agent: 2, driver: 2, joker: 2}
options: {max_stash: 3}
table_rules:
  clock: The investigation lasts ten minutes at most.
mixes:
  opener: {players: 8, mix: {loyal: 2, barber: 1, agent: 1, driver: 1, joker: 1}}
