# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: ruby
name: The Ruby
text: One more thing in the box, and worth stealing.
license: MIT
extends: classic

items:
  ruby:
    name: Ruby
    text: >-
      Take it alone or with {@diamond.plural}, and you are {a @thief}. It is worth 3 {@diamond.plural} and must be
      recovered.
    colour: "#a8322a"
    worth: 3
    extra: 1  # in every mix, on top of its total, unless the mix says `ruby: 0`

roles:
  urchin:
    text_with:
      ruby: >-
        You took no token, no real {@diamond} and not {the @ruby}. Draw suspicion on yourself, for you win when
        {the @thief.plural} do.

endings:
  recovered:
    text_with:
      ruby: >-
        No stolen {@diamond} is missing. {The @boss_role} wins, and the Family with {@boss_role:him}. A stolen
        {@ruby} must be back too.

examples:
  beats_two_diamonds:
    players: 5
    moves: [stash 0, take ruby, take 2, take loyal, take agent, accuse 3]
    ending: thieves_win
    winners: [1]
  must_be_recovered:
    players: 5
    moves: [stash 0, take 1 ruby, take 2, take loyal, take agent, accuse 2, accuse 1]
    ending: recovered
    winners: [0, 3]
