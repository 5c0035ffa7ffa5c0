# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: senator
name: The Senator
text: A henchman who can put an accusation to the vote.
license: MIT
extends: classic

roles:
  senator:
    name: Senator
    text: >-
      You win with {the @godfather}. Once a game, call a vote on an accusation. All in play but the boss vote in
      turn. If most vote no, it is cancelled.
    replaces: loyal
    team: family
    memory: {verdict: yes}
    rules:
      calls_a_vote:
        when: accusation
        once: yes
        may: object
        do:
          - {vote: me.verdict, by: suspects, tie: yes}
          - if: not me.verdict
            then: [cancel: accusation]

rulings:
  senator_vote:
    between: [senator]
    text: >-
      The accused votes too, and a tie lets the accusation stand. After a cancelled one the boss may accuse anyone,
      the same player too. {The @senator} shows no token.
  senator_cleaner:
    between: [senator, cleaner]
    text: The vote comes first. If the accusation is cancelled, {the @cleaner} cannot shoot.
  senator_lawyer:
    between: [senator, lawyer]
    text: A cancelled accusation does not settle the side of {the @lawyer}.

examples:
  saves_the_boss_from_the_agent:
    players: 5
    mix: {senator: 1, agent: 1}
    moves: [stash 0, take senator, take agent, take 3, take nothing, accuse 2, object,
            vote no, vote yes, vote no, vote no, accuse 3]
    ending: recovered
    winners: [0, 1]
  a_tie_lets_it_stand:
    players: 5
    mix: {senator: 1, agent: 1}
    moves: [stash 0, take senator, take agent, take 3, take nothing, accuse 2, object,
            vote no, vote yes, vote yes, vote no]
    ending: agent_wins
    winners: [2]
