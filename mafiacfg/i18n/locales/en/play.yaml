# Stories, questions, moves and the reasons for a win. grammar.yaml describes the notation.
word:
  name: "{0}"
  seat: seat {0}
  known: "{0} ({1})"
  diamonds: "{0} {@diamond.plural}<many>"
  diamonds(1): 1 {@diamond}
  token: the {0} token
  pieces: "{0} {1.0}"
  pieces(N, role(plural=R)): "{N} {R}"
  pieces(N, item(plural=R)): "{N} {R}"
  pieces(1, role(R)): 1 {R}
  cards: the card{count~|s} {0}
  # The word that a designer gave a pick.
  purpose: for “{id(0)}”
  purpose(choose): ""
  purpose(vote): ""
  purpose(roll): ""
  purpose(bet): to bet on
  purpose(bet_on): to bet on
  purpose(point_at): to point at

# What was witnessed. An empty phrase leaves it unsaid.
story:
  card: "{seat} {seat~is} dealt {card}"
  stash: the stash is {diamonds} {diamonds~{@diamond}|{@diamond.plural}}
  box: "{things?the box holds {things}|the box is empty}"
  pocket: "{seat} now hold{seat~s} {things?{things}|nothing}"
  role: "{seat} {seat~is} {changed?now }a(n) {role}"
  role(first=yes): "{seat} {seat~is} the {role}"
  team: "{seat} {team?join{seat~s} the team {team}|no longer {seat~has} a team}"
  jokers: "{boss} now {boss~has} {jokers} {jokers~{@joker}|{@joker.plural}}"
  boss: "{seat} {seat~is} now the boss"
  end: the game ends in {ending}, {winners?won by {winners}|and nobody wins}
  stuck: nobody can move, but the game has not ended
  turn: ""
  event: ""
  rule: ""
  nobody: ""
  forced: ""
  meeting: ""
  clash: ""
  tie: ""
  idle: the rule “{id(rule)}” of {seat} has no effect
  believes: "{seat} {seat~is} led to believe in the role {role}"
  believes_team: "{seat} {seat~is} led to believe in {team?joining the team {team}|having no team}"
  circle: the wins of {seats} hang on each other, so none of them wins
  bag: "{things?the bag holds {things}|the bag is empty}"
  passed: on lap {lap}, the box goes to {seat}
  passed(lap=1): the box goes to {seat}

move:
  other: "{who} play{who~s} “{id(word)}”{what?: {what}}"
  other(word=mislead): the referee draws a made-up answer
  deal: ""
  draw: ""
  pass: ""
  pass(who=you): you pass
  stash: "{who} stash{who~es} {what}"
  bag: "{who} hide{who~s} {what} in the bag"
  bag(what=none): "{who} hide{who~s} nothing in the bag"
  plant: "{who} plant{who~s} {what} in the box"
  hide: "{who} hide{who~s} {what}"
  keep: "{who} keep{who~s} the card dealt"
  take: "{who} take{who~s} {what?{what}|nothing}"
  accuse: "{who} accuse{who~s} {what}"
  foul: the referee calls a foul on {what}
  choose: "{who} pick{who~s} {what} {purpose(word)}"
  offer: "{who} play{who~s} “{id(word)}”{what? on {what}}"
  offer(word=shoot): "{who} shoot{who~s}{what? {what}}"
  offer(word=lift, moves=yes): "{who} tr{who~ies|y} to lift {@diamond.plural}{what? from {what}}"
  offer(word=object): "{who} object{who~s}{what? to {what}}"
  offer(word=steal): "{who} steal{who~s}{what? from {what}}"
  offer(word=step_in): "{who} step{who~s} in{what? for {what}}"
  offer(word=investigate): "{who} investigate{who~s}{what? {what}}"
  offer(word=act): "{who} use{who~s} a power{what? on {what}}"
  offer(word=vouch): "{who} vouch{who~es} for {what?{what}|the accused}"
  vote: "{who} vote{who~s} for {what} {purpose(word)}"
  vote(who=you, what=you): you vote for yourself {purpose(word)}
  choose(who=you, what=you): you pick yourself {purpose(word)}
  vote(what=A:yes_no): "{who} vote{who~s} {A} {purpose(word)}"
  roll: chance picks {what} {purpose(word)}
  roll(what=N:digits): the roll is {N} {purpose(word)}
  take_from_bag: "{who} take{who~s} {what} from the bag"
  put_back: "{who} put{who~s} {what} back in the box"
  draw_token: chance draws {what}
  other(word=time_up): "the time is up"
  offer(word=heal): "{who} heal{who~s}{what? {what}}"
  offer(word=overrule): "{who} overrule{who~s} {what?{what}|the accusation}"
  offer(word=denounce): "{who} denounce{who~s}{what? {what}}"
  offer(word=blame): "{who} pass{who~es} the blame{what? to {what}}"

# A move on a button. These also follow "may" in a rule, and "Do you want to" in a question.
label:
  other: "{id(word)}{what? {what}}"
  other(word=mislead): made-up answer {what}
  deal: deal {what}
  draw: draw {what}
  pass: pass
  stash: stash {what}
  bag: hide {what} in the bag
  plant: plant {what} in the box
  hide: hide {what}
  keep: keep your card
  take: take {what?{what}|nothing}
  accuse: accuse {what}
  foul: call a foul on {what}
  choose: pick {what}
  offer: use the power “{id(word)}”{what? on {what}}
  offer(aloud=A): "call “{id(word):capital}!”{what? on {what}}"
  offer(word=shoot): shoot{what? {what}}
  offer(word=lift, moves=yes): "lift {@diamond.plural}{what? from {what}}"
  offer(word=object): "object{what? to {what}}"
  offer(word=steal): "steal{what? from {what}}"
  offer(word=step_in): step in{what? for {what}}
  offer(word=investigate): investigate{what? {what}}
  offer(word=act): use this power{what? on {what}}
  offer(word=vouch): vouch for {what?{what}|the accused}
  vote: vote for {what}
  vote(what=A:yes_no): vote {A}
  roll: "{what}"
  take_from_bag: take {what} from the bag
  put_back: put back {what}
  draw_token: draw {what}
  other(word=time_up): "the time is up"
  offer(word=heal): "heal{what? {what}}"
  offer(word=overrule): "overrule {what?{what}|the accusation}"
  offer(word=denounce): "denounce{what? {what}}"
  offer(word=blame): "pass the blame{what? to {what}}"

prompt:
  other: what do you do?
  deal: which card is dealt?
  draw: which card is the spare one?
  stash: how many {@diamond.plural} do you stash?
  bag: do you hide a token in the bag?
  spare: what do you do with the spare card?
  take: what do you take from the box?
  accuse: whom do you accuse?
  offer: do you want to {move}?
  choose: what is your pick{word? {purpose(word)}}?
  choose(type=player): whom do you pick{word? {purpose(word)}}?
  choose(type=players): which {count} players do you pick{word? {purpose(word)}}?
  choose(type=players, count=1): whom do you pick{word? {purpose(word)}}?
  choose(type=number): which number do you pick{word? {purpose(word)}}?
  choose(type=role): which role do you pick{word? {purpose(word)}}?
  vote: how do you vote{word? {purpose(word)}}?
  vote(type=player): for whom do you vote{word? {purpose(word)}}?
  chance: what does chance pick{word? {purpose(word)}}?
  token: which piece is drawn?

reason:
  team: on the team {0}, which wins this ending
  score: has the top score, {0} point{0~|s}
  wins_if: wins because {0}
  wins_if(yes): the {role} wins in every ending
  wins_if(yes, role=I:item): whoever holds {I} wins in every ending
  group: wins as {0~|one of }{0}
  group(P:me): ended the game by the rule of {P}
  rule: named as a winner by the rule that ended the game

# What a player says when questioned.
claim:
  role: I am {first?the|a(n)} {0}
  box: "{first?the box came back with|when I got the box, it held} {0}"
  diamonds: "{roughly?about }{diamonds(0)}"
  cards: "{0} card{0~|s}"
  no_pieces: there was no token in the box
  told: I have learned {0}
