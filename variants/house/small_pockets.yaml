# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: small_pockets
name: Small Pockets
text: Small takes, no bag, and no free ride for the last seat.
license: MIT
extends: classic

settings:
  max_take:
    name: Largest take
    text: The most {@diamond.plural} that one player may take.
    type: number
    default: 4
    min: 1

theft:
  max_take: options.max_take
  bag: no
  may_take_nothing: box_empty

order_of_play:
  bag: null
  theft:
    text: >-
      Each player in turn secretly takes one token, or up to {max_take} {@diamond.plural}. Only a player who finds
      the box empty takes nothing; he mimes a take.

examples:
  four_is_allowed:
    players: 5
    moves: [stash 0, take 4, take loyal, take agent, take 1, accuse 1, accuse 4]
    ending: recovered
    winners: [0, 2]
  five_is_too_many:
    players: 5
    moves: [stash 0, take 5]
    bad_move: 2
  there_is_no_bag:
    players: 5
    moves: [stash 0, bag agent]
    bad_move: 2
  the_last_seat_must_take:
    players: 5
    moves: [stash 0, take 4, take loyal, take agent, take nothing]
    bad_move: 5
