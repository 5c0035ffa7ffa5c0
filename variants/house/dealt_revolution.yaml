# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: dealt_revolution
name: Dealt Revolution
text: >-
  Dealt Roles, with the 13 spades of a deck of cards. The King is {a @revolutionary} and the 10
  {the @diamond_lover}.
license: MIT
extends: [dealt_roles, rebels]  # the roles come from `rebels`, which Revolución uses too

deck: {K: revolutionary, 10: diamond_lover}

# The rules are inherited. Only the words change, since there are no Urchins or Jokers here.
roles:
  revolutionary:
    text: Get yourself accused, and shout “Revolution!” You then win, with the poorest {@thief} still in play.

endings:
  revolution:
    text: "{The @revolutionary} is accused. {@revolutionary:He} wins, with the poorest {@thief} still in play."
  lover_wins:
    text: >-
      {The @diamond_lover} is accused. {@diamond_lover:He} wins with the richest of {the @godfather} and
      {the @thief.plural}.

rulings:
  the_ten: null

examples:
  the_king_starts_a_revolution:
    players: 5
    moves: [deal K 2 3 4, stash 0, hide 5, keep, take 4, take 1, keep, accuse 1]
    ending: revolution
    winners: [1, 3]
  the_ten_elopes:
    players: 5
    moves: [deal 10 2 3 4, stash 0, hide 5, keep, take 4, take 1, keep, accuse 1]
    ending: lover_wins
    winners: [1, 2]
