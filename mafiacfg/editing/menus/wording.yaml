# The words of the forms and menus. What has none here is called by its key, and explained by its declaration.
sections:
  roles:
    title: Roles
    model: Role
    groups:
      "": [name, text, icon, colour]
      How it wins: [team, wins_if]
      What it does: [rules]
      In the box: [box, replaces]
  items:
    title: Items
    model: Item
    groups:
      "": [name, text, icon, colour]
      What it does: [worth, rules, wins_if]
      In the box: [box, replaces, extra, aside, only_with_diamonds]
  supplies:
    title: Items
    groups: {"": [name, text, icon, colour, box]}
  endings:
    title: Endings
    lead: The ways in which a game can end. A rule brings one about with the step “End the game”.
    model: Ending
    groups: {"": [name, text, teams, winners, solo]}
    add: Add an ending
    new: {An ending: {name: $name}}
  teams:
    title: Teams
    lead: Roles that win together. Each ending says which teams win it.
    groups: {"": [name, colour]}
    add: Add a team
    new: {A team: {name: $name}}
  theft:
    title: The theft
    lead: How the box goes round. If you change it, change its paragraph under “Order of play” too.
    model: Theft
    groups:
      The stash: [min_stash, max_stash]
      A take: [min_take, max_take, may_take_nothing, token_with_diamonds, bag, spare_card, box_shown_on_return]
      The box’s path: [laps, backwards, first_player, skip_if, may_add, may_swap, may_put_back, may_take_from_bag]
      Roles without a token: [boss_role, loot_role, empty_role]
  setup:
    title: The setup
    lead: How many pieces go in the box, and whether they are drawn in secret. Each row is under Setups.
    groups: {"": [total, pool, certain]}
  clock:
    title: The clock
    lead: A limit on the time. Set it here, and then add a rule for everyone that says what happens when the time is up.
    model: Clock
    groups: {"": [minutes, seconds, each_turn]}
  settings:
    title: Options
    lead: Values that a host may change for one game. Rules can read them.
    groups: {"": [default, name, text]}
    add: Add an option
    new:
      A number: {name: $name, type: number, default: 1}
      A yes or no: {name: $name, type: yes_no, default: "no"}
      A list of roles: {name: $name, type: roles, default: []}
  scoring:
    title: Scoring
    lead: With any scoring here, whoever has the most points wins, in every ending.
    model: Score
    groups: {"": [text, who, points]}
    add: Add a way to score
    asks: What is printed for it?
    new: {A way to score: {text: $name, who: winners, points: 1}}
  series:
    title: A series
    lead: Several games that count together. Say when it ends. A win is 1 point, unless you give others under “Points in a series”.
    model: Series
    groups:
      Its end: [games, target, ends_if, won_by]
      Between games: [next_boss, options]
  series_points:
    title: Points in a series
    lead: What each game adds to the standings. These do not change who wins a game.
    model: SeriesScore
    groups: {"": [text, who, points]}
    add: Add a way to score
    asks: What is printed for it?
    new: {A way to score: {text: $name, who: winners, points: 1}}
  rules:
    title: Rules for everyone
    lead: Rules of the table, which belong to no role.
  events:
    title: Events
    lead: What usually happens at each step of the investigation, unless a rule steps in.
    field: {label: Usually}
    add: Add an event
    new: {An event: []}
  table_rules:
    title: Printed rules
    lead: House rules that are printed on the sheet. The players keep them, and the Studio does not.
    field: {label: The rule, kind: whole_text}
    add: Add a printed rule
    asks: What does it say?
    new: {A printed rule: $name}
  rulings:
    title: Rulings
    lead: Printed answers for when roles meet. They change no rule.
    groups: {"": [text, between]}
    add: Add a ruling
    asks: What does it say?
    new: {A ruling: {text: $name}}
  order_of_play:
    title: Order of play
    lead: The paragraphs that the sheet prints on how a game goes.
    model: Step
    groups: {"": [name, text]}
    add: Add a paragraph
    new: {A paragraph: {name: $name, text: $name}}
  legality:
    title: Conditions on mixes
    lead: What a mix must have, such as a role that another depends on.
    model: Condition
    groups: {"": [text, if, require, else]}
    add: Add a condition
    asks: The reason, in a host’s words
    new: {A condition: {text: $name, require: "yes"}}
  advised_jokers:
    title: Advised Jokers
    lead: Numbers of Jokers that take the place of the table’s, for some mixes.
    model: JokerAdvice
    groups: {"": [if, count]}
    add: Add advice
    new: {Advice: {if: "no", count: 0}}
  memory:
    title: Notes of the table
    lead: Marks and counts that rules keep for the whole table.
    field: {label: At first it is}
  player_memory:
    title: Notes of each player
    lead: Marks and counts that rules keep for every player, whatever the role.
    field: {label: At first it is}

# `only` says when a field applies, `among` what it offers, and `empty` what holds while it is left out.
fields:
  name: {label: Name}
  text: {label: What is printed, kind: long_text}
  roles.text: {label: On the card, kind: card_text}
  items.text: {label: On the card, kind: card_text}
  legality.text: {label: The reason, kind: long_text}
  text_with: {label: Other words while a certain piece is in play}
  script:
    label: Your own words for the script
    hint: They are read aloud in place of those under “At a real table”. Three dots make a pause.
    kind: whole_text
  plural: {label: Name for more than one}
  gender:
    label: Grammatical gender
    hint: For the words that agree with its name.
    choices: [[null, as its name suggests], [masculine, masculine], [feminine, feminine], [neuter, neuter]]
  aliases: {label: Other names, kind: commas, hint: "For typed mixes and spreadsheets, with commas between them."}
  icon: {label: Picture, kind: icon}
  colour: {label: Colour}
  box: {label: How many you own, only: token}
  replaces: {label: Takes the place of, among: tokens, none: nothing, only: token, hint: "In a standard mix."}
  token: {label: Played with the token of, among: tokens, none: its own, only: token, hint: So that nobody can tell it by touch.}
  complexity:
    label: Suits
    choices: [[null, as its rules suggest], [1, a first game], [2, most tables], [3, old hands]]
  team: {label: Wins with the team, among: teams, none: no team}
  wins_if: {label: Also wins if, empty: add a condition}
  wins_when_out: {label: "Can win even when out, if", empty: never}
  memory: {label: Notes, hint: What its rules keep track of. A pick gets its own note by itself.}
  wealth: {label: Wealth that comes with it, hint: "It counts for who is richest, and is never missing."}
  passes_for: {label: "When revealed, passes for", among: roles, none: itself}
  seen_as: {label: "To any look, shows as", among: roles, none: itself, hint: "When revealed, it is itself."}
  take_if: {label: Its token can be taken only if, empty: always, only: token}
  items.take_if: {label: It can be taken only if, empty: always}
  items.wins_if: {label: Its holder also wins if, empty: add a condition}
  items.wins_when_out: {label: "Its holder can win even when out, if", empty: never}
  only_with_diamonds: {label: It can be taken only together with diamonds}
  diamonds_with_token: {label: Diamonds that may be taken with its token, only: token}
  worth: {label: Worth in diamonds}
  extra: {label: On top of every mix}
  roles.aside: {label: Spare tokens kept aside for a rule to give, only: tokens}
  aside: {label: Kept aside for a rule to give}
  teams: {label: Teams that win, among: teams}
  winners: {label: Others who win, empty: nobody}
  solo: {label: It is a lone win, hint: "Rules can ask for this, to keep others from sharing it."}
  boss_role: {label: The player who leads, among: roles}
  loot_role: {label: Whoever takes diamonds, among: roles}
  empty_role: {label: Whoever takes nothing, among: roles, none: nobody may}
  min_stash: {label: Fewest diamonds kept back, empty: "0"}
  max_stash: {label: Most diamonds kept back, empty: "0"}
  min_take: {label: Fewest diamonds in a take, empty: "1"}
  max_take: {label: Most diamonds in a take, empty: no limit}
  may_take_nothing: {label: A player may take nothing if, empty: never}
  bag:
    label: The first player may hide in the bag
    only: tokens
    choices: [[false, nothing], [true, one token], [2, up to 2 tokens], [3, up to 3 tokens], [4, up to 4 tokens], [5, up to 5 tokens]]
  token_with_diamonds: {label: A token may be taken together with diamonds}
  spare_card: {label: The first player plants or hides a spare card, only: deck}
  box_shown_on_return: {label: Everyone sees the box and the stash when it is back}
  laps: {label: Times that the box goes round, empty: once}
  backwards: {label: It is passed to the right if, empty: never}
  first_player: {label: Each lap starts with, empty: the boss’s neighbour}
  skip_if: {label: It skips a player if, empty: never}
  may_add: {label: "On a later lap, a player may take more loot if", empty: always}
  may_swap: {label: "On a later lap, a player may swap for a token if", empty: always, only: tokens}
  may_put_back: {label: "On a later lap, a player may put diamonds back if", empty: never}
  may_take_from_bag: {label: A player may take a token from the bag instead if, empty: never, only: tokens}
  total: {label: Pieces in the box, empty: the number of players minus 3}
  pool:
    label: The mix is
    choices: [[null, known to all], [all, drawn in secret from all the pieces that you own], [table, drawn in secret from its row of the table]]
  certain: {label: Certain to be drawn, hint: "Of a secret mix. Type them, as in “1 Agent, 1 Driver”.", only: pool}
  in_box_as: {label: "In the box, its token looks like", among: tokens, none: itself, only: token}
  minutes: {label: Minutes, empty: "0"}
  seconds: {label: Seconds, empty: "0"}
  each_turn: {label: It starts afresh for each accusation}
  type: {only: never}
  default: {label: Set to}
  min: {label: At least, only: number, kind: any_number}
  max: {label: At most, only: number, kind: any_number}
  who: {label: Who scores}
  points: {label: Points for each}
  games: {label: After so many games, empty: no limit}
  target: {label: When somebody has so many points, empty: no limit}
  series.ends_if: {label: After a game if, empty: never}
  won_by: {label: It is then won by, empty: whoever has the most points}
  next_boss: {label: The next game is led by, empty: whom the table picks, hint: "Of several, the first on the left of the last one."}
  series.options: {label: Options set before each game, hint: "For a handicap, make one hang on who is in the lead."}
  series.text: {label: Printed as, kind: long_text, hint: "Left empty, it is printed as it is read back here."}
  between: {label: Printed when all of these are in play, among: pieces}
  official: {label: The publisher’s rules say so}
  if: {label: Only for a mix in which, empty: every mix}
  require: {label: It must hold that}
  else: {label: Otherwise the mix is, choices: [[null, illegal], [custom, custom], [note, "fine, with a remark"]]}
  count: {label: Jokers}

rule:
  if: [Only if, A condition that must hold.]
  may: [The player may choose to, "The player is asked, and can pass."]
  targets: [The move names a player, Steps can then speak of “the player named”.]
  secret: [In secret, The others do not see the move.]
  once: [Once a game, ""]
  never_silenced: [Works even when powers are turned off, "It is part of what the role is, and no power."]
  even_when_out: [Even when out, It still works after the player is out.]
  by_looks: [Goes by looks, "It takes a player for the role that he shows as."]
  for: [For each of some players, Each of them has the rule in turn.]
  when: [At another moment too, ""]
  priority: [Priority, "Of two rules for one moment, the higher number goes first."]
  text: [Printed as, Your own words for this rule.]
  script: [Read aloud as, Your own words for the script. Three dots make a pause.]

# A rule either adds to what usually happens, or takes its place.
manners:
  when: [as well as the usual, "The steps come first, and then what would have happened anyway."]
  instead_of: [instead of the usual, What would usually happen at this moment does not.]

# These are offered first.
events:
  before_accusation: The moment for a power that a player may use.
  accusation: Before anyone shows anything.
  reveal: The accused is about to show their pockets.
  box_returns: "Once, when the theft is over."

# By the field of an effect's argument.
arguments:
  who: Who?
  by: Who does it?
  what: What is moved?
  source: From where?
  target: To where?
  item: Which item?
  condition: If
  otherwise: Otherwise
  facts: What is learnt?
  event: Which event?
  ending: Which ending?
  winners: Who else wins
  slot: Keep the result as
  candidates: Picked from
  highest: The highest number
  count: How many?
  move: The move is called
  secret: In secret
  unseen: Unnoticed
  onlookers: "Unnoticed, except by"
  uncounted: It counts as never made
  keep_roles: Nobody’s role changes
  gift: As a gift, which is not missing
  rule: Just one rule
  until: Until
  weight: Votes for each
  tie: A tie counts as
  tie_by: A tie is settled by
  majority: Note the majority as

results: {choose: pick, roll: draw, vote: verdict}
memories:
  yes_no: A new mark, which is set or not
  number: A new count
  player: A new note of a player
  players: A new note of several players
  role: A new note of a role
  answer: A new note of a word
  team: A new note of a team
  ending: A new note of an ending
types: {yes_no: a condition, players: some players, place: a place, roles: some roles, answer: a word, answers: some words,
        teams: some teams, endings: some endings}
colours:
  Green: "#1f5f5b"
  Leaf: "#2f6b3a"
  Sea: "#3d7f93"
  Navy: "#27436b"
  Violet: "#4a3470"
  Rose: "#a23b62"
  Red: "#a8322a"
  Amber: "#a8681c"
  Slate: "#3c4a57"

# What each recipe is offered as, and what is said of one that has no text.
recipes:
  ally: [Wins with the Godfather]
  martyr: [Wins if accused]
  looker: [Looks at a player’s role]
  stealer: [Steals from a player]
  gambler: [Bets on a player]
  protector: [Protects a player]
  saviour: [Saves the Godfather]
  counter: [Knows how many Thieves there are]
  snitch: [Names a Thief if accused]
  survivor: [Wins if never accused]
  avenger: [Takes a player down too]
  lucky: [Rolls a die if accused]
  blocker: [Blocks a player’s power]
  double: ["Looks innocent, sides with the Thieves"]
  deflector: [Turns an accusation on another player]
  vigilante: [Accuses a player himself]
  swapper: [Swaps pockets with a player]
  healer: [Brings a player back]
  lookalike: [Looks innocent until accused]
  forecaster: [Bets on how the game ends]
  impostor: [Passes for another token in the box]
  blank: [Something else, "Start with an empty role, and build its rules from menus."]
  jewel: [Is worth several diamonds]
  shield: [Stops one accusation]
  keepsake: [Something else, "Start with an empty item, and build its rules from menus."]
