# yaml-language-server: $schema=../schemas/variant.schema.json
mafiacfg: 1
id: dealt_roles
name: Dealt Roles
text: A fan variant, little tested, in which the roles come from the 13 spades of a deck of cards.
license: MIT
extends: core

players: {min: 5, max: 12}  # a 13th player would leave no spare card

deck: {A: godfather, 2: loyal, 3: loyal, 4: loyal, 5: loyal, 6: loyal, 7: loyal, 8: loyal, 9: loyal, 10: loyal,
       J: jack, Q: agent, K: agent}

theft:
  spare_card: true
  box_shown_on_return: true

roles:
  jack:
    name: Jack
    text: You win if the player on your right wins, unless you are the one accused.
    colour: "#5b5560"
    complexity: 1
    wins_if: me.right in winners and not me.revealed and (options.driver_shares_solo_win or not ending.solo)

endings:
  thieves_win:
    text: >-
      {The @godfather} accuses {?{a @loyal} or {the @jack}|{a @loyal}|{the @jack}}. The richest {@thief} still in
      play wins; ties share.
  agent_wins:
    text: "{An @agent} is accused. That {@agent} wins."

order_of_play:
  deal:
    name: The deal
    text: >-
      Take the 13 spades from a deck of cards. Set the Ace aside and shuffle the others. Draw one card fewer than
      there are players, shuffle the Ace in, and deal one each. The Ace shows his card and is {the @boss_role}.
      Nobody else may show a card or {@diamond.plural} until he is accused.
  stash:
    name: The stash
    text: >-
      {The @boss_role} secretly keeps back up to {max_stash} {@diamond.plural}, then passes the box to
      {@boss_role:his} left.
  spare_card:
    name: The spare card
    text: The first player takes the top spare card, and secretly either plants it in the box or hides it.
  theft:
    name: The theft
    text: >-
      Each player in turn secretly keeps his card, or trades it into the box for one or more {@diamond.plural}.
      After a trade he is {a @thief} and nothing else.
  box_returns:
    name: The box comes back
    text: Empty the box and the stash for all to see. Every card in it, but one at most, stands for {a @thief}.
  investigation:
    name: The investigation
    text: >-
      {The @boss_role} is the boss. {@boss_role:He} asks what {@boss_role:he} likes, and anyone may lie. To accuse,
      {@boss_role:he} points at one player and says “Turn out your pockets!” That player shows his card or his
      {@diamond.plural}. For each {@thief} caught, turn one card from the box face down. Accusing anyone but
      {a @thief} ends the game.

settings:
  driver_shares_solo_win:
    name: "{@jack} shares a lone win"
    text: Whether {the @jack} also wins beside a player who wins alone.

rulings:
  the_ten:
    text: The 10 is {a @loyal}, like the 2 to the 9.
  jack_agent:
    between: [jack, agent]
    text: "{The @jack} shares the win of {an @agent} on {@jack:his} right: {driver_shares_solo_win}."

examples:
  ace_and_loyals_recover_all:
    players: 5
    moves: [deal 2 J Q 10, stash 1, hide 3, keep, keep, take 4, keep, accuse 3]
    ending: recovered
    winners: [0, 1, 2, 4]
  accused_jack_loses_beside_the_winner:
    players: 5
    moves: [deal 5 J 3 K, stash 0, plant 9, take 2, keep, keep, keep, accuse 2]
    ending: thieves_win
    winners: [1]
  accused_king_wins:
    players: 5
    moves: [deal K Q 3 4, stash 0, hide J, keep, keep, take 2, keep, accuse 1]
    ending: agent_wins
    winners: [1]
