# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: accountant
name: The Accountant
text: A henchman whom it pays to accuse.
license: MIT
extends: classic

roles:
  accountant:
    name: Accountant
    text: >-
      You win with {the @godfather}. Accusing you {?costs no {@joker}|is no mistake}, and the boss alone learns how many
      {@thief.plural} are left.
    replaces: loyal
    team: family
    rules:
      audit:
        instead_of: mistake
        if: accused == me
        do:
          - reveal: me
          - tell: boss
            that: {thieves_left: count(all(thief))}

table_rules:
  the_audit: >-
    When {the @accountant} is accused, everybody answers truthfully on a slip, and only the boss sees the slips.

rulings:
  cleaner_accountant:
    between: [cleaner, accountant]
    text: A shot {@accountant} tells the boss nothing.
  traitor_accountant:
    between: [traitor, accountant]
    text: If {the @traitor}, as boss, accuses {the @accountant}, {the @accountant} takes revenge and tells nothing.

examples:
  no_mistake_without_a_joker:
    players: 5
    mix: {accountant: 1, agent: 1}
    moves: [stash 0, take accountant, take agent, take 3, take nothing, accuse 1, accuse 3]
    ending: recovered
    winners: [0, 1]
