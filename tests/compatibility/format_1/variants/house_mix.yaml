mafiacfg: 1
id: house_mix
name: {en: House Mix, es: Mezcla de la casa}
version: 1.10
extends: [revolucion.yaml, bodyguard.yaml, bookie.yaml, accountant.yaml, detective.yaml, fall_guy.yaml, ruby.yaml]
box: {loyal: 6}
table:
  13: {loyal: 6, agent: 2, driver: 2, joker: 2}
options: {max_stash: 3}
theft: {min_stash: 1}
roles:
  mole: {replaces: agent, token: cleaner, passes_for: loyal, wealth: 2, take_if: not last_seat, colour: "#c00"}
