# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: favor_points
name: Favor Points
text: Anyone may steal, and points decide the game.
license: MIT
extends: classic

theft:
  token_with_diamonds: yes

memory: {caught: 0}

roles:
  godfather:
    text: Catch as many {@thief.plural} as you can. Each is worth a point to you, even if you fall.
    wins_when_out: yes
  thief:
    text: You took {@diamond.plural}. If accused, give them back and you are out. Stay in play, and rich, to score.
    if_accused: null  # the rule `caught` takes its place
  loyal:
    text: Accusing you is a mistake, unless you took {@diamond.plural} too. Only {@diamond.plural} can score for you.
  agent:
    text: Accusing you ends the game. You score for never being accused, and more as the richest such {@agent}.
  urchin:
    text: You took nothing, and have nothing to lose.
  cleaner:
    text: >-
      When another player is accused, you may shoot before he shows his pockets: shout “Bang!” and show your token.
      {?Hit a target and the game ends. Hit anyone else and you are both out. Targets: {cleaner_targets}.|You are
      then both out.}

rules:
  caught:
    text: An accused player who has {@diamond.plural} is caught, whatever his token{?, unless he is {an @agent}}.
    instead_of: reveal
    if: accused.loot > 0 and accused.role != agent
    do: [reveal: accused, recover: accused, eliminate: accused, set: {caught: caught + 1}]
  # A Cleaner may now go out with diamonds. If he kept them, the boss could run out of suspects.
  empty_pockets:
    text: Whoever goes out gives his {@diamond.plural} to the boss.
    when: eliminated
    if: victim.loot > 0
    do: [recover: victim]

# With `scoring`, the top scorers win however the game ends.
scoring:
  richest:
    text: The richest player in play, {the @godfather} apart, scores 3.
    who: richest(suspects)
    points: 3
  next:
    text: The next richest scores 1.
    who: richest(suspects - richest(suspects))
    points: 1
  hidden_agent:
    text: Each {@agent} who was never accused scores 2.
    who: all(agent) - ever_accused
    points: 2
  richest_agent:
    text: The richest of those {@agent.plural} scores 3 more.
    who: richest(all(agent) - ever_accused)
    points: 3
  catches:
    text: "{The @godfather} scores 1 for each {@thief} caught."
    who: boss
    points: caught

endings:
  recovered: {text: "No stolen {@diamond} is missing. Most points wins."}
  thieves_win: {text: "The boss makes a mistake{? and has no {@joker}}. Most points wins."}
  agent_wins: {text: "{An @agent} is accused. Most points wins."}
  cleaner_wins: {text: "{The @cleaner} shoots one of {@cleaner:his} targets. Most points wins."}

order_of_play:
  theft:
    text: >-
      Each player in turn secretly takes one token, {@diamond.plural}, or both. Only the last player, or one who
      finds the box empty, may take nothing. Anyone with {@diamond.plural}{? but {an @agent}} can be caught as
      {a @thief}.

settings:
  cleaner_targets:
    text: The roles whose shooting ends the game.

rulings:
  nobody_stole:
    text: If nobody stole, the game ends as soon as the box is back.
  out_never_wins:
    text: A player who is out does not win, except {the @godfather}.
  cleaner_agent:
    text: A shot {@agent} counts as accused, so {@agent:he} scores nothing for hiding.
    official: no
  cleaner_diamonds:
    between: [cleaner]
    text: Neither {the @cleaner} nor {@cleaner:his} victim counts as caught.

examples:
  a_loyal_with_diamonds_is_caught:
    players: 5
    moves: [stash 0, take loyal 5, take agent 1, take 3, take nothing, accuse 1, accuse 2]
    ending: agent_wins
    winners: [3]
  the_hidden_agent_scores_most:
    players: 5
    moves: [stash 0, take loyal, take agent 1, take 3, take nothing, accuse 1]
    ending: thieves_win
    winners: [2]
