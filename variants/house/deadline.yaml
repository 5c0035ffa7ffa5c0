# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: deadline
name: The Deadline
text: The police are coming, and {the @godfather} must be quick.
license: MIT
extends: classic

settings:
  deadline:
    name: Accusations before the police come
    type: number
    default: 4
    min: 1

rules:
  police:
    text: The boss has {deadline} accusations in which to recover {the @diamond.plural}.
    when: settled
    if: accusations - cancelled_accusations >= options.deadline and missing > 0
    do:
      # Without this `if`, a game in which nobody took an Agent would have no winner.
      - if: count(all(agent)) > 0
        then: [end: police_arrive]
        else: [end: thieves_win]

endings:
  police_arrive:
    name: The police arrive
    text: >-
      {@diamond.plural} are still missing after {deadline} accusations. {?Every {@agent} wins. With no {@agent} in
      play, {the @thief.plural} get away.|{The @thief.plural} get away.}
    winners: all(agent)

rulings:
  deadline_senator:
    between: [senator]
    text: An accusation that a vote cancels does not count towards the deadline.

examples:
  the_agent_wins_on_time:
    players: 7
    moves: [stash 0, take agent, take 1, take 1, take 1, take 1, take 2, accuse 2, accuse 3, accuse 4, accuse 5]
    ending: police_arrive
    winners: [1]
  no_agent_in_play:
    players: 7
    moves: [stash 0, take loyal, take 1, take 1, take 1, take 1, take 2, accuse 2, accuse 3, accuse 4, accuse 5]
    ending: thieves_win
    winners: [6]
