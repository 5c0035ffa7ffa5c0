# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: rebels
name: Rebels
text: "{The @revolutionary} and {the @diamond_lover}, for games with tokens or with cards."
license: MIT
fragment: true
extends: core

roles:
  diamond_lover:
    name: Diamond Lover
    gender: feminine
    aliases: [Lover]
    text: >-
      Get yourself accused. You then win with the one richest player among the boss and {the @thief.plural} in play.
      The boss counts only what he recovered himself. On a tie, you pick.
    replaces: loyal
    colour: "#a23b62"
    complexity: 2
    memory: {partner: nobody}
    if_accused:
      - reveal: me
      - {choose: me.partner, from: richest(boss + all(thief))}
      - {end: lover_wins, winners: me + me.partner}
  revolutionary:
    name: Revolutionary
    plural: Revolutionaries
    text: >-
      Get yourself accused, and shout “Revolution!” Every {@revolutionary} then wins, with the poorest {@thief}
      still in play{? and every {@urchin}}.
    replaces: agent
    colour: "#a8322a"
    complexity: 1
    if_accused: [reveal: me, end: revolution]

endings:
  lover_wins:
    name: The elopement
    text: >-
      {The @diamond_lover} is accused. {@diamond_lover:He} wins with the richest of the boss and
      {the @thief.plural}{?; no {@joker} can stop it}.
  revolution:
    name: Revolution
    text: >-
      {A @revolutionary} is accused. All {@revolutionary.plural} win, with the poorest {@thief} still in play{? and
      every {@urchin}}{?; no {@joker} can stop it}.
    teams: [urchins]
    winners: all(revolutionary) + poorest(all(thief))

rulings:
  lover_loyal:
    between: [diamond_lover, loyal]
    text: If {the @diamond_lover} wins with {the @godfather}, {@godfather:his} {@loyal.plural} do not share it.
    official: true
