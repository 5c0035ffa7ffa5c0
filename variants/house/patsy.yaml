# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: patsy
name: The Patsy
text: A henchman who looks guilty.
license: MIT
extends: classic

roles:
  patsy:
    name: Patsy
    plural: Patsies
    text: >-
      You win with {the @godfather}. To any look, tip or count, you show as {a @thief}. When accused, you show as
      yourself.
    replaces: loyal
    team: family
    seen_as: thief

rulings:
  patsy_accountant:
    between: [patsy, accountant]
    text: "{The @patsy} counts among {the @thief.plural} whose number the boss learns."
  patsy_detective:
    between: [patsy, detective]
    text: "{The @detective} is told that {the @patsy} is {a @thief}, even after an accusation has shown otherwise."
  patsy_informant:
    between: [patsy, informant]
    text: "{The @patsy} can be {the @thief} of a tip, and is never the other player."
  patsy_neighbour:
    between: [patsy, neighbour]
    text: "{The @neighbour} counts {the @patsy} as {a @thief}, revealed or not."
  patsy_journalist:
    between: [patsy, journalist]
    text: A guess is no look, so {the @journalist} must not count {the @patsy}.
  poisoner_patsy:
    between: [poisoner, patsy]
    text: A poisoned {@patsy} still shows as {a @thief}.

examples:
  accusing_him_is_a_mistake:
    players: 5
    mix: {patsy: 1, agent: 1}
    moves: [stash 0, take patsy, take agent, take 3, take nothing, accuse 1]
    ending: thieves_win
    winners: [3, 4]
  wins_with_the_family:
    players: 5
    mix: {patsy: 1, agent: 1}
    moves: [stash 0, take patsy, take agent, take 3, take nothing, accuse 3]
    ending: recovered
    winners: [0, 1]
