# Rules read back. grammar.yaml describes the notation.
word:
  # Values and names
  "yes": "yes"
  "no": "no"
  none: none
  you: you<you>
  your_target: the player you name
  own_item: this piece
  own_token: "your token"
  me: this player
  it: that player
  holder: the {0}
  holder(I:item): the holder of {I}
  role: "{0}"
  roles: "{0}"
  item: the {0}
  team: "“{0}”"
  whole_team: the team {0}
  ending_named: "“{0}”"
  mix: the number of {0.plural?{0.plural}|{0.0}} in the mix
  option: the option “{0}”
  # What a designer calls a memory, an answer, a move or a fact. A pattern can translate it: `id(favour)`.
  id: "{0}"
  one_of: one of {0}
  one_of(everyone): any player
  one_of(except(everyone, :me)): another player
  one_of(except(suspects, :me)): "another player in play (not the boss)"
  one_of(except(in_play, :me)): another player in play
  one_of(richest(G)): the richest of {G} (one of them, on a tie)
  one_of(poorest(G)): the poorest of {G} (one of them, on a tie)
  one_of(suspects): "a player in play (not the boss)"
  one_of(in_play): a player in play
  one_of(where(G, not(is_revealed(it)))): "{one_of(G)} who has not been revealed"
  one_of(where(G, not(equal(role_of(it), role(R))))): "{one_of(G)} who is not a(n) {R}"
  one_of(where(G, equal(role_of(it), role(R)))): "{one_of(G)} who is a(n) {R}"
  one_of(where(G, more(loot_of(it), 0))): "{one_of(G)} who has loot"
  one_of(except(G, H)): "{one_of(G)} other than {H}"
  one_of(all_of_role(role(R))): a(n) {R} in play
  one_of(revealed): a player who has been revealed
  one_of(union(left_of(:me), right_of(:me))): a neighbour
  fact: "{0}"
  fact(tokens_at(X:place)): which tokens are in {X}
  fact(count(all_of_role(role(plural=R)))): how many {R} are in play
  fact(count(where(G, equal(role_of(it), role(plural=R))))): how many of {G} are {R}
  fact(seen_as(P)): which role {P} seem{P~s} to have
  bare_fact: "“{id(name)}” ({0})"
  fact(union): who {0} are, but not which is which
  fact(X:yes_no): whether {X}
  fact(X:player): who {X} {X~is}
  fact(X:players): who {X} {X~is}
  fact(stash): how large the stash is
  fact(loot_of(P)): how much loot {P} {P~has}
  fact(count(both(all_of_role(role(plural=R)), G))): how many of {G} are {R} in play

  memory: what is noted as “{id(name)}”{who? for {who}}
  memory(type=player): the “{id(name)}” player{who? of {who}}
  memory(type=players): the players noted as “{id(name)}”{who? for {who}}
  memory(type=player, who=:me): the “{id(name)}” player
  memory(type=players, who=:me): the players noted as “{id(name)}”
  memory(type=number): the “{id(name)}” count{who? of {who}}
  memory(type=yes_no): the mark “{id(name)}” is {not?not }set
  memory(type=yes_no, who=P): "{P} {not?{P~does} not have|{P~has}} the mark “{id(name)}”"
  memory(source=choose, by=you, type=player): the player you pick
  memory(source=choose, by=you, type=number): the number you pick
  memory(source=choose, by=you, type=answer): your answer
  option(type=number): the value of the option “{0}”
  option(type=yes_no): the option “{0}” is {not?off|on}

  players: the number of players
  nobody: nobody
  boss: the boss
  accused: the accused
  offender: the player who fouled
  victim: the player put out
  target: the player named
  everyone: all the players
  in_play: the players in play
  suspects: the suspects
  revealed: the revealed players
  protected: the protected players
  ever_accused: the players accused so far
  winners: the winners
  ending: the ending
  jokers: the number of {@joker.plural} left
  stash: the stash
  stolen: the worth of all that was stolen
  missing: the worth still missing
  accusations: the number of accusations
  cancelled_accusations: the number of cancelled accusations
  subtract(accusations, cancelled_accusations): the number of accusations that were not cancelled
  box_diamonds: the number of {@diamond.plural} in the box
  box_empty: the box is {not?not }empty
  last_seat: the box is {not?not }with the last player

  # Properties
  role_of: the role of {0}
  seen_as: the apparent role of {0}
  team_of: the team of {0}
  wealth_of: the wealth of {0}
  loot_of: the loot of {0}
  right_of: the player on the right of {0}
  left_of: the player on the left of {0}
  seat_of: the seat number of {0}
  is_revealed: "{0} {0~has} {not?not }been revealed"
  is_in_play: "{0} {0~is} {not?out|in play}"
  is_solo: "{0} is {not?not }a lone win"

  # Functions
  all_of_role: the players in play who have {0}
  all_of_role(role(plural=R)): the {R} in play
  all_of_role(role(R)): the players in play with the role {R}
  all_of_roles: the players in play whose role is among {0}
  all_of_roles(roles(R)): the players in play with the role {R}
  all_of_team: the players in play on {0}
  all_of_team(team(T)): the players in play on the team “{T}”
  holders: the players in play who hold {0}
  holds: "{0} {not?{0~does} not hold|hold{0~s}} {1}"
  richest: the richest of {0}<one>
  richest(all_of_role(role(R))): the richest {R} in play<one>
  poorest: the poorest of {0}<one>
  poorest(all_of_role(role(R))): the poorest {R} in play<one>
  count: the number of {0}
  count(G:player): the number of players among {G}
  count(union): the number of players among {0}
  total_wealth: the total wealth of {0}
  both: those of {0} who are among {1}
  both(G, in_play): "{G} who are still in play"
  both(G:player, in_play): "{G} (if still in play)<one>"
  first: the first in seat order of {0}
  first(richest(G)): "{0} (on a tie, the first in seat order)"
  first(poorest(G)): "{0} (on a tie, the first in seat order)"
  min: the smaller of {0} and {1}
  max: the larger of {0} and {1}

  # Operators
  add: "{0} plus {1}"
  subtract: "{0} minus {1}"
  multiply: "{0} times {1}"
  union: "{0} and {1}<joint>"
  except: "{0} except {1}"
  except(suspects, :me): the other suspects
  except(everyone, :me): the other players
  except(in_play, :me): the other players in play
  if: "{1} if {0}, and otherwise {2}"
  if(C, A:digits, B:digits): "{B} ({A} if {C})"
  not: it is not so that {0}
  and: "{0} and {1}"
  or: "{0} or {1}"
  less: "{0} is {not?at least|less than} {1}"
  at_most: "{0} is {not?more than|at most} {1}"
  more: "{0} is {not?at most|more than} {1}"
  more(jokers, 0): the boss has {not?no {@joker}|{a @joker}}
  more(missing, 0): "{not?no|some} loot is missing"
  more(loot_of(P), 0): "{P} {P~has} {not?no }loot"
  more(mix(R), 0): the mix has {not?no|a(n)} {R.0}
  more(count(all_of_role(role(R))), 0): "{not?no|a(n)} {R} is in play"
  more(count(G), 0): there is {not?nobody|somebody} among {G}
  more(accusations, 0): there has been {not?no|an} accusation
  more(count(where(G, C)), 0): there is {one_of(0.0)}
  more(seat_of(P), seat_of(Q)): "{P} {not?{P~does} not sit|sit{P~s}} after {Q}"
  at_least: "{0} is {not?less than|at least} {1}"
  at_least(players, N): there are {not?fewer than|at least} {N} players
  at_least(accusations, N:digits): the boss has made {not?fewer than|at least} {N} accusation{N~|s}
  among: "{0} {0~is} {not?not }among {1}"
  among(G:players, H): "{G} {G~is} {not?not }all among {H}"
  among(P:player, winners): "{P} {not?{P~does} not win|win{P~s}}"
  among(P:player, suspects): "{P} {P~is} {not?not }a suspect"
  among(P:player, ever_accused): "{P} {P~has} {not?never }been accused"
  role_in: "{0} is {not?not }among {1}"
  role_in(X, option): "{X} is {not?not }listed in {1}"
  role_in(X, roles(R)): "{X} is {not?not }{R}"
  role_in(role(R), roles_of(G)): there is {not?no|a(n)} {R} among {G}
  role_in(role_of(P), roles(R)): "{P} {P~is} {not?not }a(n) {R}"
  equal: "{0} {0~is} {not?not }{1}"
  equal(A:yes_no, B): it is {not?not }equally true that {A} and that {B}
  equal(A:players, B): "{A} {A~is} {not?not }the same as {B}"
  equal(A, P:me): "{P} {P~is} {not?not }{A}"
  equal(A, nobody): "{A} {A~is} {not?somebody|nobody}"
  equal(role_of(P), role(R)): "{P} {P~is} {not?not }a(n) {R}"
  equal(seen_as(P), role(R)): "{P} {not?{P~does} not appear|appear{P~s}} to be a(n) {R}"
  equal(team_of(P), team(T)): "{P} {P~is} {not?not }on the team “{T}”"
  equal(team_of(P), none): "{P} {P~has} {not?a|no} team"
  equal(ending, ending_named(E)): the game {not?does not end|ends} in “{E}”
  equal(jokers, 0): the boss has {not?{a @joker}|no {@joker}}
  equal(missing, 0): "{not?some|no} loot is missing"
  equal(loot_of(P), 0): "{P} {P~has} {not?|no }loot"
  equal(mix(R), 0): the mix has {not?a(n)|no} {R.0}
  equal(count(all_of_role(role(R))), 0): "{not?a(n)|no} {R} is in play"
  equal(count(both(G, H)), N:digits): "{not?not }exactly {N} of {G} {N~is} {within(H)}"
  equal(count(both(G, H)), 0): "{not?some|none} of {G} are {within(H)}"
  equal(ending, memory(source=choose, by=you)): the game {not?does not end|ends} as you predicted
  at_least(count(both(G, H)), N:digits): "{not?fewer than|at least} {N} of {G} {N~is} {within(H)}"
  at_least(loot_of(P), N:digits): "{P} {P~has} loot worth {not?less than|at least} {N}"
  within: among {0}
  within(in_play): still in play
  equal(memory(source=set, who=none), nobody): "{not?somebody|nobody} is noted as “{id(0.name)}”"

  # Filters
  each: each of {0}<one>
  each(suspects): each suspect<one>
  each(in_play): each player in play<one>
  each(everyone): each player<one>
  where: "{0} (each only if {1})"
  where(G, equal(role_of(it), role(plural=R))): the {R} among {G}
  where(G, not(equal(role_of(it), role(plural=R)))): "{G} who are not {R}"
  where(G, more(loot_of(it), 0)): "{G} who have loot"
  where(G, not(is_revealed(it))): "{G} who have not been revealed"
  highest: those of {0} for whom {1} is highest
  highest(G, memory(name=N, who=it)): those of {G} with the highest “{id(N)}” count
  lowest: those of {0} for whom {1} is lowest
  total: the sum, over {0}, of {1}
  divide: "{0} divided by {1} (rounded down)"
  remainder: the remainder of {0} divided by {1}
  equal(remainder(N, 2), 0): "{N} {N~is} an {not?odd|even} number"
  equal(remainder(N, 2), 1): "{N} {N~is} an {not?even|odd} number"
  roles_of: the roles of {0}<many>
  count_roles: the number of {0}
  first_role: the first of {0}
  believes: the role that {0} believe{0~s} to be {0~theirs|theirs|yours}
  right_in_play: the nearest player in play on the right of {0}
  left_in_play: the nearest player in play on the left of {0}
  union(left_of(P), right_of(P)): the two neighbours of {P}
  union(left_in_play(P), right_in_play(P)): the two nearest neighbours of {P} in play
  is_silenced: the rules of {0} are {not?not }turned off

  # Places
  taker: the player with the box
  box: the box
  bag: the bag
  aside: the supply
  stash_place: the stash
  diamonds_at: the number of {@diamond.plural} in {0}
  diamonds_at(P:player): the number of {@diamond.plural} that {P} {P~has}
  tokens_at: the tokens in {0}<many>
  tokens_at(P:player): the token of {P}
  lies_at: "{1} is {not?not }in {0}"
  lies_at(P:player, I): "{P} {not?{P~does} not hold|hold{P~s}} {I}"
  into: into {0}
  into(P:player): to {P}
  into(aside): out of the game
  recast: ""
  recast(N:number): (loot gained or lost can change a role)
  recast(N:digits): (loot gained or lost can change a role)
  no_recast: "(nobody’s role changes)"
  gifted: "(as a gift, which the boss need not recover)"
  load: "{0}"
  load(N:number): as many {@diamond.plural} as {N}<many>
  load(N:digits): up to {diamonds(N)}<many>
  load(1): 1 {@diamond}
  load(R:role): the token of {R}
  load(role(R)): a(n) {R} token
  load(if(C, A:digits, B:digits)): up to {diamonds(B)} ({A} if {C})<many>

  # Picks: what can be picked, where it is kept, and what it is called afterwards
  answer: "“{id(0)}”"
  answers: "{0}"
  pick: "{one_of(among)}"
  pick(type=players): "{count} of {among}"
  pick(type=players, count=1): "{one_of(among)}"
  pick(type=number): a number from {among} to {to}
  pick(type=yes_no): yes or no
  pick(among=answers): "{among}"
  pick(among=roles): a role ({among})
  ballot: for {0}
  ballot(pick(type=yes_no)): "{0}"
  ballot(pick(type=answer)): "{0}"
  weighted: (each with as many votes as {0})
  weighted(1): ""
  kept: (which becomes {0})
  kept(memory): (noted as “{id(0.name)}”)
  kept(memory(source=S)): ""
  kept(memory(source=choose, by=none)): (noted as “{id(0.name)}”)
  kept(memory(type=player, source=none)): as the “{id(0.name)}” player
  kept(memory(type=player, source=choose, by=none)): as the “{id(0.name)}” player
  called: "(a move called “{id(0)}”)"
  backing: (those who voted for the result are noted as “{id(0.name)}”)
  backing(memory(source=S)): ""
  memory(source=choose, by=P): the answer that {P} picked
  memory(source=choose, by=P, type=player): the player whom {P} picked
  memory(source=choose, by=me, type=player): the chosen player
  memory(source=choose, by=me, type=answer): the chosen answer
  memory(source=choose, by=P, type=players): the players picked by {P}
  memory(source=choose, by=you, type=players): the players you pick
  memory(source=choose, by=P, type=number): the number that {P} picked
  memory(source=choose, by=P, type=role): the role that {P} picked
  memory(source=choose, by=P, type=yes_no): "{P} {not?did not say|said} yes"
  memory(source=roll, type=answer): the result
  memory(source=roll, type=player): the player drawn
  memory(source=roll, type=players): the players drawn
  memory(source=roll, type=number): the number rolled
  memory(source=roll, type=role): the role drawn
  memory(source=roll, type=yes_no): chance says {not?no|yes}
  memory(source=vote, type=T): the result of the vote
  memory(source=vote, type=player): the player elected
  memory(source=vote, type=yes_no): the vote {not?fails|passes}
  memory(source=majority, type=players): those who voted for the result
  lap: the number of the lap
  equal(lap, N:digits): it is {not?not }lap {N}
  more(count_roles(tokens_at(P:player)), 0): "{P} {P~has} {not?no|a} token"
  more(wealth_of(P), wealth_of(Q)): "{P} {P~is} {not?not }richer than {Q}"
  yet_to_take: the players who have yet to get the box
  next_taker: the next player to get the box
  took_role: the last take {not?did not make|made} its player {0}
  took_item: "{0} was {not?not }in the last take"
  saw_tokens: the tokens that {0} saw in the box<many>
  saw_diamonds: the number of {@diamond.plural} that {0} saw in the box
  took_role(role(R)): the last take {not?did not make|made} its player a(n) {R}
  accuser: "the accuser"
  accusable: "the players who can be accused"
  one_of(except(accusable, :me)): another player who can be accused
  one_of(accusable): "a player who can be accused"
  except(everyone, in_play): "the players who are out"
  one_of(except(everyone, in_play)): "a player who is out"
  teams: "{0}"
  endings: "{0}"
  pick(type=team): "a team{among? ({among})}"
  pick(type=ending): "an ending{among? ({among})}"
  memory(source=choose, by=P, type=team): "the team that {P} picked"
  memory(source=choose, by=P, type=ending): "the ending that {P} picked"
  memory(source=roll, type=team): "the team drawn"
  memory(source=roll, type=ending): "the ending drawn"
  noticing: "(only {0} notice{0~s})"
  minutes: "as many minutes as {0}"
  minutes(N:digits): "{N} minute{N~|s}"
  seconds: "as many seconds as {0}"
  seconds(N:digits): "{N} second{N~|s}"

  # A series
  game_number: the number of this game
  equal(game_number, N:digits): this is {not?not }game {N}
  first_boss: "{the @boss_role}"
  leaders: the players in the lead
  among(P:player, leaders): "{P} {P~is} {not?not }in the lead"
  points_of: the score of {0} in the series
  games_won: the number of games won by {0}
  games_led: the number of games led by {0}
  score_of: the score of {0} in this game
  highest(G, points_of(it)): whoever has the most points among {G}<one>
  highest(highest(everyone, points_of(it)), games_won(it)): the player with the most points, and on a tie, with the most wins<one>
  lowest(G, points_of(it)): whoever has the fewest points among {G}<one>
  lowest(winners, points_of(it)): the winner with the fewest points<one>
  lowest(everyone, points_of(it)): the player with the fewest points<one>
  lowest(everyone, games_led(it)): the player who has led the fewest games<one>
  both(winners, P:player): "{P} (on a win)<one>"
  except(everyone, winners): the losers

effect:
  if: if {condition}, {then}{otherwise?; otherwise {otherwise}}
  end: the game ends in {ending}, a win for {winners}{ending.winners? and {ending.winners}}
  end(winners=nobody): the game ends in {ending}{ending.winners?, a win for {ending.winners}}
  end(winners=you, ending=ending_named(winners=none)): you win at once
  end(winners=nobody, ending=ending_named(winners=you)): you win at once
  eliminate: "{who} {who~is} out"
  reveal: "{who} {who~is} revealed"
  reveal(who=you, token=T): "you show {T}"
  reveal(who=you): you show your role
  reveal(who=union(P, you)): you and {P} show your roles
  recover: the boss recovers the loot of {who}
  discard: "{who} show{who~s} {item} and give{who~s} it up"
  tell(who=everyone): everyone learns {facts}
  tell: "{who} learn{who~s} in private {facts}"
  tell(who=G:players, facts=fact(G)): "{G} are made known to one another in private"

  set: "{slot} becomes {value}{unseen?, unnoticed}"
  set(slot=boss): "{value} become{value~s} the boss"
  set(slot=role_of(P), value=role(R)): "{P} become{P~s} a(n) {R}{unseen? without knowing it}"
  set(slot=team_of(P), value=team(T)): "{P} join{P~s} the team “{T}”{unseen? without knowing it}"
  set(slot=team_of(P), value=none): "{P} no longer {P~has} a team{unseen? without knowing it}"
  set(slot=X, value=add(X, N)): "{X} goes up by {N}"
  set(slot=X, value=subtract(X, N)): "{X} goes down by {N}"
  set(slot=jokers, value=add(jokers, N)): the boss gets {N} more {N~{@joker}|{@joker.plural}}
  set(slot=jokers, value=subtract(jokers, N)): the boss pays {N} {N~{@joker}|{@joker.plural}}
  set(slot=memory(type=player)): "{value} {value~is} noted as “{id(slot.name)}”{slot.who? for {slot.who}}"
  set(slot=memory(type=players)): "{value} {value~is} noted as “{id(slot.name)}”{slot.who? for {slot.who}}"
  set(slot=memory(type=yes_no)): the “{id(slot.name)}” mark{slot.who? of {slot.who}} records whether {value}
  set(slot=memory(type=yes_no), value=yes): "{slot}"
  set(slot=memory(type=yes_no, who=P), value=yes): "{P} get{P~s} the mark “{id(slot.name)}”"
  set(slot=memory(type=yes_no), value=no): the “{id(slot.name)}” mark{slot.who? of {slot.who}} is removed
  set(slot=memory(type=yes_no, who=P)): "{P} get{P~s} the mark “{id(slot.name)}” if {value}, and lose{P~s} it if not"
  set(slot=memory(type=yes_no, who=P), value=no): "{P} lose{P~s} the mark “{id(slot.name)}”"

  cause: the step “{id(event.id)}” follows
  cause(event=reveal): the accusation stands
  cause(event=mistake): it counts as a mistake
  cause(event=joker_paid): "{the @joker} settles the mistake"
  cause(event=boss_falls): the boss falls
  cause(event=all_recovered): all the loot counts as recovered
  cause(event=caught): the accused is caught stealing
  cause(event=nothing_found): the search finds nothing
  cause(event=shot): the accused is shot
  cause(event=settled): play comes to rest
  cause(event=foul): it counts as a foul

  for: for {each(who)}, {body}
  cancel: what usually happens {event} is {secret?secretly }cancelled
  cancel(event=accusation): the accusation is {secret?secretly }cancelled{uncounted?, and counts as never made}
  cancel(event=reveal): the accusation is {secret?secretly }cancelled after all
  cancel(event=mistake): the mistake is {secret?secretly }cancelled
  cancel(event=shot): the shot is {secret?secretly }cancelled
  choose: "{by} {secret?secretly }pick{by~s} {candidates} {move?{called(move)}} {kept(slot)}"
  roll: lots are {secret?secretly }drawn for {candidates} {move?{called(move)}} {kept(slot)}
  roll(sides=N): a die with {N} sides is rolled{secret? unseen} {move?{called(move)}} {kept(slot)}
  roll(candidates=pick(type=player)): "{candidates} is {secret?secretly }drawn by lot {move?{called(move)}} {kept(slot)}"
  roll(candidates=pick(among=1, to=6)): a die is rolled{secret? unseen} {move?{called(move)}} {kept(slot)}
  roll(candidates=pick(among=answers(or(answer(heads), answer(tails))))): a coin is flipped{secret? unseen} {move?{called(move)}} {kept(slot)}
  vote: "{by} {secret?secretly }vote{by~s} {ballot(candidates)} {move?{called(move)}} {kept(slot)} {weighted(weight)}{tie_by? (on a tie, {tie_by} pick{tie_by~s} among the tied)}{tie? (a tie counts as {tie})}{majority? {backing(majority)}}"
  give: "{load(what)} {load(what)~is} {secret?secretly }moved from {source} {into(target)}{unseen?, unnoticed} {gift?{gifted(what)} }{keep_roles?{no_recast(what)}|{recast(what)}}"
  give(target=P:me): "{P} {secret?secretly }take{P~s} {load(what)} from {source}{unseen?, unnoticed} {gift?{gifted(what)} }{keep_roles?{no_recast(what)}|{recast(what)}}"
  give(source=P:me): "{P} {secret?secretly }pass{P~es} {load(what)} {into(target)}{unseen?, unnoticed} {gift?{gifted(what)} }{keep_roles?{no_recast(what)}|{recast(what)}}"
  give(source=aside, target=box, keep_roles=no, onlookers=none): "{load(what)} {load(what)~is} {secret?secretly }added to the box{unseen?, unnoticed}"
  swap: "{who} {secret?secretly }swap pockets{unseen? without knowing it}"
  silence: "{rule?the rule “{id(rule)}” of {who} is|the rules of {who} are} secretly turned off{until? (this ends {until})}"
  silence(rule=none): "{who} secretly lose{who~s} all powers{until? (this ends {until})}"
  protect: "{who} cannot be accused{until? (this ends {until})}"
  protect(until=accusation): "{who} {who~is} safe from the next accusation"
  set(slot=believes(P), value=role(R)): "{P} {P~is} led to believe that {P~their|their|your} role is {R}"
  set(slot=next_taker): the box goes next to {value}
  accuse: "{by} accuse{by~s} {who}"
  redirect: "{who} {who~is} accused instead"
  set(slot=seen_as(P), value=role(R)): "to any look, {P} now appear{P~s} to be a(n) {R}"
  set(slot=X, value=max(subtract(X, N), 0)): "{X} goes down by {N}, but not below 0"
  revive: "{who} {who~is} back in play"
  swap(onlookers=G): "{who} swap pockets {noticing(G)}"
  swap(who=union(P, you)): you {secret?secretly }swap pockets with {P}{unseen? without either of you knowing it}
  swap(who=union(P, you), onlookers=G): you swap pockets with {P} {noticing(G)}
  give(onlookers=G, unseen=yes): "{load(what)} {load(what)~is} moved from {source} {into(target)} {noticing(G)} {gift?{gifted(what)} }{keep_roles?{no_recast(what)}|{recast(what)}}"

# How a story tells what each effect did. The rest of a story is in play.yaml.
story:
  revealed: "{seat} {seat~is} revealed{known?| as a(n) {role}}"
  recovered: "{boss} recover{boss~s} {worth} {worth~{@diamond}|{@diamond.plural}}"
  discarded: "{seat} show{seat~s} and give{seat~s} up {item}"
  eliminated: "{seat} {seat~is} out"
  told: "{witnesses} learn{witnesses~s} in private {facts}"
  told(facts=facts(public=yes)): everyone learns {facts}
  facts: "{0}"
  fact(bare_fact(name=N), V): "“{id(N)}”: {V}"
  fact: "{0}: {1}"
  gave: "{things?{things} {things~is}|nothing is} moved from {source} {into(target)}"
  gifted: "{seat} find{seat~s} a gift of {things}"
  swapped: "{seats} swap pockets"
  voted: "{tally?the votes are {tally}, and the result is|the result of the vote is} {result}"
  votes: "{1} for {0}"
  votes(known(P), N): "{N} for {P}"
  cancelled: the step “{id(event.id)}” is cancelled
  cancelled(event=accusation): the accusation is cancelled
  cancelled(event=reveal): the accusation is cancelled
  silenced: "{rule?the rule “{id(rule)}” of {seats} is|the rules of {seats} are} turned off"
  protected: "{seats} cannot be accused{until? (this ends {until})}"
  accused: "{accuser} accuse{accuser~s} {seat}"
  redirected: "{seat} {seat~is} accused instead"
  revived: "{seat} {seat~is} back in play"

# The moment of each event. `other` serves the events that a variant declares for itself.
when:
  other: at the step “{id(id)}”
  box_returns: when the box comes back
  settled: whenever play comes to rest
  before_accusation: before an accusation
  before_accusation(given=more(accusations, 0)): before each accusation but the first
  accusation: as soon as the boss accuses
  accusation(accused=P): as soon as {P} {P~is} accused
  accusation(not_accused=:me): as soon as another player is accused
  foul: when a foul is called
  foul(offender=P): if a foul is called on {P}
  eliminated: when a player is put out
  eliminated(victim=P): if {P} {P~is} put out
  game_ends: when the game is about to end
  reveal: when an accusation stands
  reveal(accused=P): if {P} {P~is} accused
  reveal(not_accused=:me): if another player is accused
  mistake: when the boss makes a mistake
  mistake(accused=P): if {P} {P~is} accused by mistake
  joker_paid: when the boss has paid {a @joker}
  joker_paid(accused=P): if the boss pays {a @joker} for accusing {P}
  boss_falls: when the boss is about to fall
  all_recovered: when all the loot is back
  caught: when the accused is caught stealing
  caught(accused=P): if {P} {P~is} caught stealing
  nothing_found: when a search finds nothing
  shot: when the accused is shot
  shot(accused=P): if {P} {P~is} shot
  box_arrives: when a player gets the box
  box_arrives(taker=P): when {P} get{P~s} the box
  takes: when a player has taken a share
  takes(taker=P): when {P} {P~has} taken {P~a|a|your} share
  box_leaves: when a player passes the box on
  box_leaves(taker=P): when {P} pass{P~es} the box on
  lap_begins: when the box is about to go round
  time_up: "when the time is up"

# What no longer happens when a rule takes the place of an event.
instead:
  other: this replaces what would usually happen{usual? (normally, {usual})}
  caught: nobody is caught
  accusation: nothing else comes of the accusation
  reveal: it does not count as a mistake
  reveal(hidden=yes): "nothing else happens: the accused is not revealed, and it is no mistake"
  reveal(hidden=yes, accused=you): your role stays secret; it does not count as a mistake
  mistake: the mistake costs the boss nothing more
  boss_falls: the game goes on
  all_recovered: the game goes on

rule:
  offer: "{who} may {secret?secretly }{move}"
  accepted: if so, {0}
  next: after that, {0}
  otherwise: otherwise, {0}
  displacing: "{0} (this overrules {1?{1}|other roles})"
  futile: "this step can never do anything: {0}"
  never: this rule can never apply
  anyway: either way, {0}
  nothing: nothing happens
  usual: "{0} (`{id}`), normally"
  opening: "{once?once a game{shared? for each player}, }{when}{each?, for {each}}{condition?{joined? and|, if} {condition}}{out?, even when out}{powerless?, even with powers turned off}{by_looks?, going by looks}{long?:|,} {steps}"
  first_case: the first of these cases that fits applies
  case: if {condition}, {steps}
  last_case: in any other case, {0}
  wins_if: "{who} will win at the end, whoever else does"
  wins_if(condition=C): "{who} win{who~s} at the end if {C} at that moment"
  wins_when_out: "{who} can still win when out{condition?, if {condition} now}"

series:
  games: after as many games as {0}
  games(N:digits): after {N} game{N~|s}
  games(players): after as many games as there are players
  target: when somebody has as many points as {0}
  target(N:digits): when somebody has {N} point{N~|s}
  ends_if: after a game if {0}
  ends: a series ends {0}
  won: "{by?it is won by {by}|whoever then has the most points wins it, and ties share}"
  next_boss: the next game is led by {0}
  next_boss(everyone): the next game is led by the player on the left of {the @boss_role}
  tie: on a tie, it is the first of them to the left of {the @boss_role}; if nobody fits, the next player on the left
  option: before each game, {0} becomes {1}
  option(option(type=yes_no), V): "{0} only for a game in which {V}"

fact:
  team: "{0} {0~is} on the team {1}{endings?, which wins in {endings}}"
  team(you, T): you are on the team {T}{endings?, and win if the game ends in {endings}}
  team(you, T, boss=yes): you win with {the @boss_role}
  team(you, T, like=R): you win whenever a(n) {R} would
  ending: if the game ends in {0}, the win goes to {1}
  wins_if: "{0} win{0~s} if {1}"
  wins_if(P, yes): "{P} win{P~s} in every ending"
  wins_if(you, C, at_end=yes): you win if, when the game ends, {C}
  wins_when_out: "{0} can win even when out, if {1}"
  wins_when_out(P, yes): "{P} can win even when out"
  wealth: the wealth of {0} counts {1} more
  passes_for: when revealed, {0} appear{0~s} to be a(n) {1}
  take_if: a player may take this token only if {1}
  take_item_if: a player may take this piece only if {0}
  only_with_diamonds: this piece can only be taken together with {@diamond.plural}
  diamonds_with_token: up to {1} {1~{@diamond}|{@diamond.plural}} may be taken with this token
  memory: at first, {0} is {1}
  memory(M:yes_no, yes): at first, {M}
  worth: "{0} is worth {1} {1~{@diamond}|{@diamond.plural}}"
  worth(I, 0): "{I} is worth nothing"
  extra: "{0} of these go{0~es} in the box on top of the usual pieces"
  won_on_points: whoever has the most points wins
  won_by: a win for {0}
  brought: "{0?a rule of {0}|a rule of the table} brings this about{1?, as a win for {1}}"
  score: "points for {who}: {points}"
  illegal: "{applies?if {applies}, }a mix is legal only if {require}"
  custom: "{applies?if {applies}, }a mix is standard only if {require}"
  note: "{applies?if {applies}, }a mix is best if {require}"
  aside: at first, {0} of these lie{0~s} outside the box
  in_box_as: in the box, this token looks like that of a(n) {0}
  laps: the box goes round as many times as {0}
  laps(N:digits): the box goes round {N} times
  backwards: the box is passed to the right if {0}
  backwards(yes): the box is passed to the right
  first_player: each lap starts with {0}
  skip_if: the box skips a player if {0}
  may_add: on a later lap, a player may take more loot if {0}
  may_add(yes): on a later lap, a player may take more loot, and then puts back any token that cannot go with it
  may_swap: on a later lap, a player may put back what they took and take a token if {0}
  may_swap(yes): on a later lap, a player may put back what they took and take a token
  may_put_back: on a later lap, a player may put back some or all of their {@diamond.plural}, in place of a take, if {0}
  may_put_back(yes): on a later lap, a player may put back some or all of their {@diamond.plural}, in place of a take
  may_take_from_bag: a player may look in the bag and take a token from there instead if {0}
  may_take_from_bag(yes): a player may look in the bag and take a token from there instead
  seen_as: whoever looks at the role of {0} sees a(n) {1}
  clock: "{each?for each accusation|from the moment that the box is back}, the boss has {0}"
  wins_by: "{0} win{0~s} if a rule of {1?{holder(1)}|the table} says so"
  wins_by(P, I:item): "{0} win{0~s} if the rules of {I} say so"
