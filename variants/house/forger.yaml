# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: forger
name: The Forger
text: A role that plants {a @glass_diamond}, and wants it found on {a @thief}.
license: MIT
extends: classic

memory: {glass_found: no}

roles:
  forger:
    name: Forger
    text: When you take this token, slip {the @glass_diamond} into the box. You win if {a @thief} is caught with it.
    replaces: driver
    colour: "#3d7f93"
    wins_if: glass_found
    if_taken: [{give: glass_diamond, from: aside, to: box, secret: yes}]

items:
  glass_diamond:
    name: Glass diamond
    aliases: [Glass]
    text: >-
      It is worth nothing. If you take real {@diamond.plural} while it is in the box, you must take it too. If you
      are then caught, {the @forger} wins, whoever else does.
    colour: "#3d7f93"
    aside: 1
    rules:
      found:
        when: [reveal, shot]
        if: accused == me and me.role == thief
        do: [discard: glass_diamond, set: {glass_found: yes}]

rules:
  glass_sticks:
    text: Whoever takes real {@diamond.plural} while {the @glass_diamond} is in the box takes it too.
    when: takes
    if: taker.role == thief and holds(box, glass_diamond)
    do: [{give: glass_diamond, from: box, to: taker, secret: yes}]

rulings:
  forger_glass:
    between: [forger]
    text: >-
      {The @glass_diamond} travels in an envelope, so that {the @forger} can leave it in the box unseen.
      {A @forger} in the bag leaves none.
  glass_thief:
    between: [glass_diamond, thief]
    text: "{A @thief} who is accused or shot is caught. {The @glass_diamond} is shown, and leaves the game."
  glass_cleaner:
    between: [glass_diamond, cleaner]
    text: "{The @glass_diamond} on a shot {@thief} counts for {the @forger}."
  glass_lawyer:
    between: [glass_diamond, lawyer]
    text: If the first accused is {a @thief} with {the @glass_diamond}, {the @lawyer} joins the Family as usual.
  glass_fake:
    between: [glass_diamond, fake_diamond]
    text: >-
      {A @thief} with {the @glass_diamond} and {the @fake_diamond} shows both when first accused. That counts for
      {the @forger}, though nobody is caught yet.

examples:
  a_thief_is_caught_with_the_glass:
    players: 5
    mix: {loyal: 1, forger: 1}
    moves: [stash 0, take forger, take 2, take loyal, take nothing, accuse 2]
    ending: recovered
    winners: [0, 1, 3]
  the_thief_came_before_him:
    players: 5
    mix: {loyal: 1, forger: 1}
    moves: [stash 0, take 2, take forger, take loyal, take glass_diamond, accuse 1]
    ending: recovered
    winners: [0, 3]
    knows: {4: {role: urchin, items: [glass_diamond]}}
