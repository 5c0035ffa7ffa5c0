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
