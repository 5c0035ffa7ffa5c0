# The script that is read aloud at a real table. grammar.yaml describes the notation.
# With `card=yes`, a phrase stands on the role's own card and is not read aloud.
# In an act, “…” between two spaces ends a line, and a pause follows.
act:
  call: "{deed}{once?, once a game}{only?, if {only}}. To do so, speak up now. One, two, three"
  call(card=yes): "speak up before the count of three, which the boss gives each time. Nobody may bluff this, so it proves {item?that you have this piece|your role}, though you need not show it"
  openly: "{deed}"
  say: "{who} say{who~s} whether {what}"
  think: "{deed}{once?, once a game}{only?, if {only}}. Decide now, without moving"
  slip: "{deed}. That choice is written secretly on a slip. … Fold the slip, write your name on the outside, and leave it in full view at one end of the table. Nobody touches it until the game is over"
  slip(who=everyone): "{deed}. So that nobody stands out, everybody secretly writes such a choice on a slip, and keeps underlining it. It counts only for {whose}. … Stop. Fold your slip, write your name on the outside, and leave it in full view at one end of the table. Nobody touches it until the game is over"
  slip(card=yes, who=W): "write your choice on a slip. It lies folded in full view, and is opened when the game is over"
  write: "{who}: secretly {reply(what)}, and keep underlining it. … Stop. Fold the slip, and lay it in front of you"
  write(who=everyone): "everybody: secretly {reply(what)}. Keep underlining it, so that all write for as long. … Stop, and fold your slip. {whose?The slips of {whose} go on a heap in the middle, and {the @boss_role} mixes them|Lay it at arm’s length in front of you, where all can reach it}"
  write(card=yes): "{who} answer{who~s} on a slip"
  write(card=yes, who=everyone): everybody answers on a slip
  read: "{who} look{who~s} at the slips of {whose}, and put{who~s} each back folded, just where it lay"
  read(whose=P:player): "{who} look{who~s} at the slip of {P}, and put{who~s} it back folded, just where it lay"
  read_mixed: "{who} take{who~s} the slips of {whose}, shuffle{who~s} them, look{who~s} at them in private and put{who~s} one back folded in each place"
  read_heap: "{who} look{who~s} at the slips of the heap in private, and put{who~s} them back folded"
  tear_up: "everybody: without looking, sweep the slips of this step to the middle with your forearm, and leave all others alone. {The @boss_role} gathers them by touch and throws them away"
  close_eyes: "everybody, close your eyes and stamp your feet. Keep stamping, even if you are called"
  wake: "{who}: open your eyes{only?, but only if {only}}{once?, and only once a game}{out?, even if you are out}"
  wake(who=P, card=yes): "all close their eyes, and the script wakes {P}"
  sleep: "{who}: close your eyes"
  look_round: you look round the table, and remember what you see
  open_eyes: "everybody, stop stamping and open your eyes"
  raise_thumbs: "{who}: keep your eyes closed, and raise a thumb"
  raise_thumbs(card=yes): "{who} raise{who~s} a thumb"
  lower_thumbs: all thumbs down
  cover: "everybody: put {what?{load(what)}, as far as you have any,|all that you took} under your cup"
  cover(what=N:digits): "everybody: put {diamonds(N)} under your cup, or all that you have if that is fewer"
  cover(what=I:item): "everybody: put {I} under your cup, if you have it"
  cover(card=yes, who=W): each player puts {what?{load(what)}|all that they took} under a cup
  take: "{who} take{who~s} what is under the cup of {whose}"
  give: "{who} slip{who~s} {load(what)} under the cup of {whose}"
  swap: "{who} swap{who~s} the cups of {whose}, with all that is under them and without looking"
  uncover: "everybody: keep your eyes closed, and pocket what is under your cup now"
  uncover(deed=give(keep_roles=no, gift=no, what=N:digits)): "everybody: keep your eyes closed, and pocket what is under your cup now{looter?. If you have gained loot, you are a(n) {looter}}{empty?. If you have lost all your loot, you are a(n) {empty}}"
  tap: "{who} tap{who~s} {whose} on the shoulder. That means: {deed}"
  coin: "{who} lay{who~s} the coin {whose?in front of {whose}|in the middle of the table}"
  peek: "{who} look{who~s} in the bag, and let{who~s} nobody else see"
  pack_bag: "the bag travels inside the box. Once the first player has had the chance to hide a token in it, only {who} may touch it, behind the lid. If the first player hides none, he puts in a coin, so that the bag looks the same. Everybody keeps the box for a slow count of ten"
  pack_bag(card=yes): the bag travels inside the box. Open it behind the lid
  pack_spare: "{load(what)} travels inside the box, in a closed envelope. Only {who} may touch the envelope, behind the lid. Everybody keeps the box for a slow count of ten"
  pack_spare(card=yes): "{load(what)} travels inside the box, in an envelope. Open it behind the lid, and close it again"
  pose: on slips and with a thumb, {who} answer{who~s} as a(n) {what} would
  disguise: "in this game nobody shows a token. A player who is revealed says their role truthfully, but {who} says the role that it passes for"
  disguise(card=yes): nobody shows a token in this game. When you are revealed, say the role that you pass for
  own_words: follow the script when it is read aloud

word:
  called_on: "{the @piece}"
  called_on(I:item): the holder of {I}
  chosen: the chosen player
  spoke_up: somebody has spoken up
  signalled: the coin has been laid
  decided: you have decided to
  reply: write {0} on a slip
  reply(X:role): write {X} on a slip in capitals
  reply(X:team): write {X} on a slip in capitals
  reply(X:player): write on a slip who {X} is
  reply(X:yes_no): draw a cross on a slip if {X}, and a circle if not
  reply(seen_as(you)): write your role on a slip in capitals, or the one that your card says you pass for

script:
  beforehand: before the box goes round
  how: "{the @boss_role} reads each step aloud whenever its moment comes, whether or not anybody took the role. At “…”, count silently to twenty, and never go on sooner. The reader alone does not close his eyes, but holds this page so near that he sees nothing else, and lowers it only if he is called. Sit close, so that nobody has to stand up. Players who are out close their eyes and write like the rest, but use no power. Nobody may lie in these steps"
  in_turn: read what is in these brackets once for each player. Begin with “This is only for” and the player’s name
  only_for: this is only for player {seat}, counting to the left from {the @boss_role}
  at_hand: "have at hand: {things}"
  slips: slips of paper with pens that all write alike
  cups: a cup for each player that nobody can see through
  coin: a coin that lies on the box between steps
  envelope: an envelope that fits in the box
  nothing_to_read: "no secret rule needs a script here: the cards say what to do"
  calls: "where a role may speak up, the boss counts aloud to three each time, and play waits. For a step before an accusation, he counts before he points. Nobody may speak up as a bluff. Skip a power that nobody can use any more"
  in_order: "{The @boss_role} reads each step of the script aloud at the moment that it names. Those for the return of the box come before the first question."
  only_in_the_mix: leave out the steps of roles that are not in tonight’s mix
  phone: "this needs one phone. Open the phone page, table.html, and tap “Let this phone referee”. The phone travels with the box and then plays all secret rules, so no step is read aloud in that game"
  card_phone: the phone asks and tells you in private
  title: Script
  needs_nothing: needs nothing extra
  needs_script: needs the script
  needs_phone: needs one phone
  at_the_table: "At the table: {steps}"
  means_suspects: "A suspect is any player who is not out, except the boss."
  means_revealed: "A player is revealed once he has had to show everybody what he took."
  winning_team: "On the winning team too: {roles}."
  labels: "The boxed game has no token for: {roles}. Label any spare tokens with the stickers of tokens.pdf, or with tape. Label the other tokens too, so that all feel alike."
