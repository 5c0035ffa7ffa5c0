# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: poisoner
name: The Poisoner
text: A role that takes another’s power away.
license: MIT
extends: classic

roles:
  poisoner:
    name: Poisoner
    text: >-
      When the box comes back, pick a player in secret. His power does not work, and he does not know. You win with
      {?{the @urchin.plural}|{the @thief.plural}}.
    replaces: driver
    team: urchins
    complexity: 3
    memory: {poisoned: nobody}
    rules:
      poisons:
        when: box_returns
        priority: 10  # before any power that acts when the box comes back
        do:
          - {choose: me.poisoned, from: suspects - me, move: poison, secret: yes}
          - silence: me.poisoned

never_silenced:  # in a variant that has him too
  lawyer.takes_sides: yes

rulings:
  poisoner_powers:
    between: [poisoner]
    text: >-
      A poisoned player may try his power, and nothing comes of it; what he is told may be false. He still wins as
      his card says, and a poisoned {@thief} is caught as usual.
  poisoner_agent:
    between: [poisoner, agent]
    text: Accusing a poisoned {@agent} is a plain mistake.
  poisoner_cleaner:
    between: [poisoner, cleaner]
    text: A poisoned {@cleaner} who shoots is revealed, and misses. The accusation goes on.
  poisoner_accountant:
    between: [poisoner, accountant]
    text: Accusing a poisoned {@accountant} is a plain mistake.
  poisoner_bodyguard:
    between: [poisoner, bodyguard]
    text: A poisoned {@bodyguard} who steps in is revealed, and the boss falls all the same.
  poisoner_bookie:
    between: [poisoner, bookie]
    text: The bet of a poisoned {@bookie} counts as usual.
  poisoner_croupier:
    between: [poisoner, croupier]
    text: Accusing a poisoned {@croupier} is a plain mistake, and no coin is flipped.
  poisoner_detective:
    between: [poisoner, detective]
    text: A poisoned {@detective} is revealed as usual, but may be told a wrong role.
  poisoner_fall_guy:
    between: [poisoner, fall_guy]
    text: A poisoned {@fall_guy} does not win by being paid {a @joker}, and play goes on.
  poisoner_informant:
    between: [poisoner, informant]
    text: A poisoned {@informant} gets a tip, which may be false.
  poisoner_journalist:
    between: [poisoner, journalist]
    text: A poisoned {@journalist} who counts right wins as usual.
  poisoner_meddler:
    between: [poisoner, meddler]
    text: >-
      The poison comes before the swap, and stays with the player, whatever pockets he gets. A poisoned {@meddler}
      swaps nothing.
  poisoner_neighbour:
    between: [poisoner, neighbour]
    text: The number that a poisoned {@neighbour} learns may be false.
  poisoner_pickpocket:
    between: [poisoner, pickpocket]
    text: A poisoned {@pickpocket} gets nothing, and has no second try.
  poisoner_senator:
    between: [poisoner, senator]
    text: If a poisoned {@senator} calls a vote, it is held, but the accusation stands whatever the result.
  poisoner_traitor:
    between: [poisoner, traitor]
    text: >-
      Taking over is a power, so a poisoned {@traitor} does not become the boss. When the boss falls, the game ends
      as if nobody had that token.
  poisoner_lawyer:
    between: [poisoner, lawyer]
    text: Taking sides is no power. The first accusation settles the side of a poisoned {@lawyer} as usual.
  poisoner_lover:
    between: [poisoner, diamond_lover]
    text: Accusing a poisoned {@diamond_lover} is a plain mistake.
  poisoner_revolutionary:
    between: [poisoner, revolutionary]
    text: Accusing a poisoned {@revolutionary} is a plain mistake.

examples:
  the_agent_arrests_nobody:
    players: 5
    mix: {poisoner: 1, agent: 1}
    moves: [stash 0, take poisoner, take agent, take 3, take 1, poison 2, accuse 2]
    ending: thieves_win
    winners: [1, 3]
  the_cleaner_shoots_and_misses:
    players: 6
    mix: {poisoner: 1, agent: 1, cleaner: 1}
    moves: [stash 0, take poisoner, take agent, take cleaner, take 3, take 1, poison 3, accuse 2, shoot]
    ending: agent_wins
    winners: [2]
  he_does_not_know:
    players: 6
    mix: {poisoner: 1, agent: 1, cleaner: 1}
    moves: [stash 0, take poisoner, take agent, take cleaner, take 3, take 1, poison 3, accuse 4]
    must_not_know: {0: poison 3, 3: poison 3}
