# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: bodyguard
name: The Bodyguard
text: A henchman who can take the fall for his boss.
license: MIT
extends: classic

roles:
  bodyguard:
    name: Bodyguard
    text: >-
      You win with {the @godfather}. When the boss would fall, you may show your token and step in: you are out in
      his place, and still win with the Family.
    replaces: loyal
    team: family
    memory: {hero: no}
    wins_when_out: me.hero
    rules:
      steps_in:
        instead_of: boss_falls
        may: step_in
        priority: 10  # before a Traitor, in a variant that has both
        do: [set: {me.hero: yes}, reveal: me, eliminate: me]

endings:
  thieves_win:
    text_with:
      bodyguard: >-
        The boss makes a mistake{? and has no {@joker}}. The richest {@thief} still in play wins{?, with every
        {@urchin}}. If {the @bodyguard} steps in, play goes on instead.

order_of_play:
  mistakes:
    text_with:
      bodyguard: >-
        Accusing anyone but {a @thief} is a mistake, unless that role says otherwise. {?The boss pays that player
        {a @joker} and play goes on. If he has none, he is out.|The boss is then out.}
        {The @bodyguard} may go out in his place.

rulings:
  out_never_wins:
    text_with:
      bodyguard: A player who is out does not win, except {a @bodyguard} who stepped in.
  traitor_bodyguard:
    between: [traitor, bodyguard]
    text: "{The @bodyguard} may step in before {the @traitor} takes over, or later for the new boss."

examples:
  steps_in_and_still_wins:
    players: 5
    mix: {bodyguard: 1, agent: 1}
    moves: [stash 0, take bodyguard, take agent, take 3, take nothing, accuse 4, step_in, accuse 3]
    ending: recovered
    winners: [0, 1]
  stands_by:
    players: 5
    mix: {bodyguard: 1, agent: 1}
    moves: [stash 0, take bodyguard, take agent, take 3, take nothing, accuse 4]
    ending: thieves_win
    winners: [3, 4]
