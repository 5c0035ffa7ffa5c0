# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: mystery_box
name: The Mystery Box
text: Shuffle all the tokens and draw the mix blind. Nobody is told it, not even {the @godfather}.
license: MIT
extends: classic

setup: {pool: all}

rulings:
  what_the_box_shows:
    text: >-
      Each player sees the tokens that reach him, and {the @godfather} those that come back. Nobody looks at the
      tokens that were not drawn until the game is over.

examples:
  the_godfather_cannot_tell_what_was_drawn:
    players: 5
    moves: [draw loyal agent, stash 0, take loyal, take agent, take 3, take nothing, accuse 3]
    ending: recovered
    winners: [0, 1]
  two_agents_and_nobody_loyal:
    players: 5
    moves: [draw agent agent, stash 0, take agent, take 2, take agent, take nothing, accuse 3]
    ending: agent_wins
    winners: [3]
  only_what_was_drawn_can_be_taken:
    players: 5
    moves: [draw loyal driver, stash 0, take agent]
    bad_move: 3
