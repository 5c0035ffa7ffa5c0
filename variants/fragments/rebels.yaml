# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: rebels
name: Rebels
text: The Revolutionary and the Diamond Lover, for games with tokens or with cards.
license: MIT
fragment: true
extends: core

roles:
  diamond_lover:
    name: Diamond Lover
    aliases: [Lover]
    text: >-
      Get yourself accused. You then win with the one richest player among the boss and the Thieves in play.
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
      Get yourself accused, and shout “Revolution!” Every Revolutionary then wins, with the poorest Thief still
      in play and every Street Urchin.
    replaces: agent
    colour: "#a8322a"
    complexity: 1
    if_accused: [reveal: me, end: revolution]

endings:
  lover_wins:
    name: The elopement
    text: The Diamond Lover is accused. She wins with the richest of the boss and the Thieves; no Joker can stop it.
  revolution:
    name: Revolution
    text: >-
      A Revolutionary is accused. All Revolutionaries win, with the poorest Thief still in play and every
      Street Urchin; no Joker can stop it.
    teams: [urchins]
    winners: all(revolutionary) + poorest(all(thief))

rulings:
  lover_loyal:
    between: [diamond_lover, loyal]
    text: If the Diamond Lover wins with the Godfather, his Loyal Henchmen do not share it.
    official: true
