# The script that is read aloud at a real table. grammar.yaml describes the notation.
# With `card=yes`, a phrase stands on the role's own card and is not read aloud.
# In an act, “…” between two spaces ends a line, and a pause follows.
act:
  call: "{deed}{once?, once a game}{only?, if {only}}{outcome?. If so, {outcome}}. To do so, speak up now{shows? and show {shows}}. One, two, three"
  call(card=yes): "speak up before the boss has counted to three{free?, even if you are {waits?the accused or }already revealed}. Nobody may bluff this{hidden?, so it proves {item?that you have this piece|your role}, but you show nothing}"
  openly: "{deed}"
  say: "{who} say{who~s} whether {what}"
  think: "{deed}{once?, once a game}{only?, if {only}}. Decide now, without moving"
  slip: "{deed}. Write that choice on a slip, behind your hand, and remember it. … {put_by(owner)}{early?, or earlier if its writer speaks up and must prove his pick}"
  slip(who=everyone): "{deed}. So that nobody stands out, everybody makes such a pick, writes it on a slip behind a hand, and keeps underlining it. It counts only for {whose}, who must remember it. … Stop. {put_by(owner)}{early?, or earlier if its writer speaks up and must prove his pick}"
  slip(card=yes, who=W): "write your choice on a slip. It lies folded in full view, and is opened when the game is over"
  slip(card=yes, who=everyone, whose=W): when the script says so, everybody writes such a choice on a slip, and only yours counts
  write: "{hey(who)}: behind your hand, {reply(what)}{stash?. The stash does not count}. Keep underlining it until you hear “stop”. … Stop. Fold your slip twice, and {whose?drop it in the bowl. The boss stirs the slips without looking|lay it at arm’s length in front of you}"
  write(card=yes): "{who} answer{who~s} truthfully on a slip"
  write(card=yes, who=everyone): everybody answers truthfully on a slip
  write(card=yes, who=in_play): everybody who is not out answers truthfully on a slip
  read: "{who} read{who~s} the slips of {whose}, behind a hand, and put{who~s} each back folded, just where it lay"
  read(whose=P:player): "{who} read{who~s} the slip of {P}, behind a hand, and put{who~s} it back folded, just where it lay"
  read_mixed: "{who} take{who~s} the slips of {whose} and shuffle{who~s} them until it is unknown which is which. Only then {who~does} {who} read them, in private, and put one back folded in each place"
  read_heap: without moving the bowl, {who} read{who~s} the slips in it, behind a hand, and put{who~s} them back folded
  tear_up: "{whose?the boss: by touch, take all the slips out of the bowl, and drop them under your chair|{hey(who)}: by touch, crumple the slip that lies at arm’s length in front of you, and drop it under your chair}"
  close_eyes: "everybody, close your eyes and put your hands in your lap. Stay seated, stamp your feet and rock to and fro, and keep doing so even if you are called"
  wake: "{who}: open your eyes{only?, but only if {only}}{once?, and only once a game}{out?, even if you are out}"
  wake(who=P, card=yes): "all close their eyes, and the script wakes {P}"
  sleep: "{who}: sit as you sat before, and close your eyes"
  look_round: you look round the table, and remember what you see
  open_eyes: everybody, sit still and open your eyes
  raise_thumbs: "{who}: keep your eyes closed, and hold up a thumb where all could see it"
  raise_thumbs(who=all_of_role(role(R)), card=no): "any {R} in play: keep your eyes closed, and hold up a thumb where all could see it"
  raise_thumbs(card=yes): with eyes closed, {who} raise{who~s} a thumb
  lower_thumbs: "everybody: put your hands back in your lap"
  cover: "everybody: by touch, put {what?{load(what)}, as far as you have any,|all that you took} under your cup. Lift the cup even if you have nothing"
  cover(what=N:digits): "everybody: by touch, put {diamonds(N)} under your cup, or all that you have if that is fewer. Lift the cup even if you have none"
  cover(what=I:item): "everybody: by touch, put {I} under your cup, if you have it. Lift the cup even if you do not"
  cover(card=yes, who=W): with eyes closed, each player puts {what?{load(what)}|all that they took} under a cup
  take: "{who} take{who~s} what is under the cup of {whose}"
  give: "{who} slip{who~s} {load(what)} under the cup of {whose}"
  swap: "{who} slide{who~s} the cups of {whose} into each other’s place, without lifting them"
  uncover: "everybody: keep your eyes closed, and pocket what is under your cup now"
  uncover(deed=give(keep_roles=no, gift=no, what=N:digits)): "everybody: keep your eyes closed, and pocket what is under your cup now{looter?. If you have gained loot, you are a(n) {looter}, and never show a token that you hold}{empty?. If you have lost all your loot, you are a(n) {empty}}"
  tap: "{who} tap{who~s} the hand of {whose}, twice and from above. That means: {deed}"
  coin: "{who} {whose?lay{who~s} the coin in front of {whose}|turn{who~s} the coin over, to tell all that this rule applies}"
  peek: "{who} look{who~s} in the bag, in private, and put{who~s} it back just as it lay"
  pack_bag: the bag travels inside the box, and {who} may open it behind the lid. Nobody opens or feels it unless a rule lets them. Everybody keeps the box for a slow count of twenty. When the box is back, the boss takes the bag out unopened
  pack_bag(card=yes): the bag travels inside the box. Open it behind the lid
  pack_spare: "{load(what)} travels inside the box, in a closed envelope, and {who} may open that behind the lid. Nobody else opens or feels it. Everybody keeps the box for a slow count of twenty. When the box is back, the boss takes the envelope out unopened"
  pack_spare(card=yes): "{load(what)} travels inside the box, in an envelope. Open it behind the lid, and close it again"
  pose: on slips and with a thumb, {who} answer{who~s} as a(n) {what} would
  disguise: "in this game nobody shows a token. A player who is revealed says their role truthfully, but {who} says the role that it passes for"
  disguise(card=yes): nobody shows a token in this game. When you are revealed, say the role that you pass for
  own_words: follow the script when it is read aloud
  hold_out: "everybody: stretch out one hand, and lay it near the middle of the table"
  own_up: "{who}: {only?if {only}, you must|if you are in the game, you must} speak up now{shows? and show {shows}}{once?, unless you have done so before}. One, two, three"
  own_up(card=yes): "when your rule applies, {late?wait until the accused has turned out his pockets. Then }you must speak up{shows? and show {shows}} before the boss has counted to three"

word:
  called_on: "{the @piece}"
  called_on(I:item): the holder of {I}
  chosen: the chosen player
  spoke_up: somebody has spoken up in the step above
  signalled: the coin was moved or turned in the step above
  decided: you have decided to
  pockets: "what you took"
  reply: write {0} on a slip
  reply(X:role): write {X} on a slip in capitals
  reply(X:team): write {X} on a slip in capitals
  reply(X:player): write on a slip who {X} is
  reply(X:yes_no): draw a cross on a slip if {X}, and a circle if not
  reply(seen_as(you)): write your role on a slip in capitals, or the one that your card says you pass for
  reply(X:number): write {X} on a slip, as a number
  hey: "{0}"
  hey(everyone): everybody
  hey(in_play): everybody who is not out
  put_by: Fold your slip, write your name on the outside, and put it on one pile with the others, in full view at a corner of the table. Each slip is opened when the game is over
  put_by(P): Fold your slip, write your name and “{P.0}” on the outside, and put it on one pile with the others, in full view at a corner of the table. Each slip is opened when the game is over

script:
  beforehand: before the box goes round
  how: "the boss{replaced?, at first {the @boss_role},| ({the @boss_role})} reads the steps aloud, in their order, whenever the moment in the heading comes, whether or not anybody took the role. He takes part like the rest. What stands in [square brackets] is not read aloud: count silently, one number a second"
  in_turn: read from here to “Next player” once for each player, yourself included. Begin each time with “This is only for” and the player’s name
  only_for: this is only for player {seat}, counting to the left from {the @boss_role}
  at_hand: "have at hand: {things}"
  nothing_to_read: "no secret rule needs a script here: the cards say what to do"
  calls: "where a role may speak up, play waits until the boss has read its step and counted to three{several?; once an accusation is over, he skips its other steps}. Nobody may speak up as a bluff. Being the accused or revealed stops nobody, unless the step says so. Whoever speaks up {picks?says whom he picks, and }does what his role says{shared?; if several do, they act in turn, from the left of {the @boss_role}}. If that reveals him, he shows what he took and cannot be accused any more; if not, he still can"
  wait: "wait! The accused shows nothing yet"
  in_order: From here on, the boss reads each step of the script aloud whenever the moment in its heading comes.
  only_in_the_mix: leave out the steps of roles that are not in tonight’s mix
  phone: this needs one phone. Tap “Let this phone referee” on the phone page
  card_phone: the phone asks and tells you in private
  title: Script
  needs_nothing: needs nothing extra
  needs_call: "needs a count to three"
  needs_script: needs the script
  needs_phone: needs one phone
  at_the_table: "At the table: {steps}"
  means_suspects: "A suspect is any player who is not out, except the boss."
  means_revealed: "A player is revealed once he has had to show everybody what he took."
  winning_team: "On the winning team too: {roles}."
  labels: "The boxed game has no token for: {roles}. Take tokens that this mix leaves over, and label them with stickers or tape. Put a label on the other tokens too, so that all feel alike."
  honour: "tell everybody first that nobody may lie in these steps{later?. Players who are out take part, but use no power unless the step says so. Skip a step only when all have seen that nobody can use it any more}"
  reader: "while eyes are closed, he reads with his chair pushed back and his back to the table. If a line needs his hands, he turns round with his eyes shut; he looks only if it wakes him"
  count: count to {count}
  count(each=N): count to {N} for each player
  next_player: next player
  only_for_boss: this is only for {the @boss_role}
  stand_ins: "The boxed game has no piece for: {items}. Use a small thing such as a bead, and show it to everybody first."
  teach: Read the roles aloud before the game. Role cards stay face up for all to read, and nobody takes one.
  heading: "{when}{condition?{joined? and|, if} {condition}}"
  phone_for: "{pieces?a mix with any of these needs one phone as referee: {pieces}|this game needs one phone as referee}"
  phone_setup: "whoever made this print can send you its phone page, as a link or as the file table.html. Open it, set the mix, tap “Let this phone referee” and type the names. If you have no link, the designer’s laptop will do: in mafiacfg Studio, choose Play and then “Pass the phone”"
  phone_play: the phone travels with the box, and each player taps what he took. After that it names whom to pass it to, and otherwise lies on the table. The boss taps each accusation on it before the accused shows anything. It plays the rules of all roles, so that game has no slips, closed eyes or counts to three
  no_phone: with no phone, take {pieces} out of the mix{others?, and put in what each replaces ({others})}{steps?. Only in a game without the phone, go by all that follows}
  phone_in_order: "Where a phone referees, set it up now. It travels with the box: see “Script”."
  unless_refereed: "At the table, unless a phone referees: {steps}"
  title_calls: Speaking up
  own_wins: "After any ending, even one that a player wins alone, see whether these win too, by their own rule: {pieces}."
  means_loot_of: "A player’s loot is the number of {@diamond.plural} that he has stolen and still holds. A token is no loot, and nor is the stash."
  means_worth: "Any other stolen piece adds its worth."
  means_wealth_of: A player’s wealth is his loot, and any {@diamond.plural} that he got back as boss or was given to keep.
  means_cancelled_accusation: "A cancelled accusation is no mistake, and makes the accused show nothing. He can be accused again, unless he is revealed or out by then."

# What must be at hand, and under `ready` how it is laid out. hosting/script.py says which act needs which.
thing:
  slips: a pile of small slips of paper, all alike, and for each player a pen that writes like the others
  bowl: a deep bowl or a hat
  cups: a paper cup for each player, all alike, that nobody can see through
  coin: a coin
  napkin: a paper napkin for the bag
  envelope: an envelope that fits in the box, with a tissue to pad it, for each piece that travels in one

ready:
  other: ""
  tear_up: used slips stay under the chairs, and nobody reads them
  bowl: the bowl stands in the middle of the table
  cups: "each cup stands upside down at arm’s length in front of its player. The stash never goes under one"
  coin: the coin lies heads up in the middle of the table, and the boss puts it back so once its step is settled
  napkin: crumple the napkin into the bag, so that the bag looks the same with or without a token. Outside the box, it lies closed in the middle of the table
  envelope: write on each envelope what it is for, and pad it so that it looks the same full or empty
  close_eyes: "sit round a table so small that each can reach across it from his seat, but touches no neighbour. While eyes are closed, keep off the table unless a line needs your hands"
  tap: a player whose role was changed by a tap says his new role when he is revealed
  slips: write on the table, and let your other hand hold the slip down and hide it

# When exactly a step is read, for the events of which a table could doubt it.
moment:
  other: ""
  box_returns: "“When the box comes back” is after the boss has looked in it, and before his first question"
  before_accusation: a step before an accusation is read once for each accusation, when the boss says that he is nearly ready. He may ask more questions afterwards, and then points
  accusation: "in this game the boss accuses just by pointing, and reads each step for that moment at once. Only then does he tell the accused to turn out his pockets"
  reveal: a step for when an accusation stands is read once the accused has turned out his pockets, and before anything comes of it
