# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: havana_nights
name: Havana Nights
text: Five games make an evening, and points decide who owns the town.
license: MIT
extends: classic

series:
  games: 5
  next_boss: lowest(winners, it.points)

series_points:
  a_win:
    text: >-
      {A @godfather} who wins scores 3, and any other winner 2. The only winner of a game scores 4 instead, even as
      {the @godfather}.
    who: winners
    points: 4 if count(winners) == 1 else 3 if me == first_boss else 2

examples:
  the_loyal_has_fewer_points_and_leads_next:
    players: 5
    moves: [stash 0, take loyal, take agent, take 3, take nothing, accuse 3]
    winners: [0, 1]
    points: [3, 2, 0, 0, 0]
    next_boss: 1
  the_agent_wins_alone:
    players: 5
    moves: [stash 0, take loyal, take agent, take 3, take nothing, accuse 2]
    winners: [2]
    points: [0, 0, 4, 0, 0]
    next_boss: 2
  of_two_winners_the_first_on_the_left_leads_next:
    players: 6
    moves: [stash 0, take loyal, take 3, take agent, take driver, take 2, accuse 3]
    winners: [3, 4]
    points: [0, 0, 0, 2, 2, 0]
    next_boss: 3
