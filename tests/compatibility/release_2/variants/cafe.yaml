# Our café's game: Revolución with three of the house roles, in our own words.
mafiacfg: 1
id: cafe
name: Café Habana
author: The Thursday table
license: CC BY 4.0
colour: "#1f5f7a"
extends: [revolucion, journalist, pickpocket, santera]

roles:
  journalist: {name: "Ours: Reporter", plural: "Ours: Reporters"}
  agent:
    text: "Ours: get accused. {driver}, {Agent} and {the agent} are just braces."
    text_with:
      driver: "Ours: get accused, and take your Driver along."
  lookout:
    name: Lookout
    text: "Ours: you learn how many diamonds reach you."
    replaces: loyal
    team: family
    colour: "#336633"
    if_taken:
      - tell: me
        that: {left: diamonds(box)}
endings:
  lover_wins: {text: "Ours: they run off together."}
rulings:
  lookout_and_thief: {between: [lookout, pickpocket], text: "Ours: he does not see the lift."}
mixes:
  thursday: {players: 8, mix: "2 loyal, lookout, agent, driver"}
