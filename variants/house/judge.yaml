# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: judge
name: The Judge
text: A henchman who lets the table pick the accused.
license: MIT
extends: classic

roles:
  judge:
    name: Judge
    text: >-
      You win with {the @godfather}. Once a game, after an accusation, call a vote. All in play point at a player in
      turn. Whoever gets most fingers is accused instead.
    replaces: loyal
    team: family
    memory: {culprit: nobody}
    rules:
      overrules:
        when: accusation
        once: yes
        may: overrule
        do:
          - {vote: me.culprit, by: in_play, from: accusable, tie: accused}
          - redirect: me.culprit

goes_before:  # in a variant that has him too
  judge.overrules: [senator.calls_a_vote]

rulings:
  judge_vote:
    between: [judge]
    text: >-
      The boss and the accused vote too, for anyone who could be accused. On a tie the accusation stands. A turned
      accusation counts once, and its first target as never accused. {The @judge} shows no token.
  judge_cleaner:
    between: [judge, cleaner]
    text: The vote comes first. {The @cleaner} may then shoot whoever is accused in the end.
  judge_senator:
    between: [judge, senator]
    text: "{The @judge} goes first. {The @senator} may then put the accusation, turned or not, to the vote."
  judge_lawyer:
    between: [judge, lawyer]
    text: The player who is accused in the end settles the side of {the @lawyer}.
  poisoner_judge:
    between: [poisoner, judge]
    text: If a poisoned {@judge} calls a vote, it is held, but the accusation stands whatever the result.

examples:
  turns_it_from_the_agent_to_the_thief:
    players: 5
    mix: {judge: 1, agent: 1}
    moves: [stash 0, take judge, take agent, take 3, take nothing, accuse 2, overrule,
            vote 3, vote 3, vote 2, vote 2, vote 3]
    ending: recovered
    winners: [0, 1]
  turns_it_on_the_agent:
    players: 5
    mix: {judge: 1, agent: 1}
    moves: [stash 0, take judge, take agent, take 3, take nothing, accuse 3, overrule,
            vote 3, vote 3, vote 2, vote 2, vote 2]
    ending: agent_wins
    winners: [2]
  a_tie_lets_it_stand:
    players: 5
    mix: {judge: 1, agent: 1}
    moves: [stash 0, take judge, take agent, take 3, take nothing, accuse 4, overrule,
            vote 3, vote 3, vote 2, vote 2, vote 1]
    ending: thieves_win
    winners: [3, 4]
