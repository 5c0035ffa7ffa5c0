"""Every word that the language knows. The parser, the manual and the read-back all come from here."""

from __future__ import annotations

from typing import Literal, NamedTuple

from mafiacfg.language.trees import Type

NUMBER, YES_NO, PLAYER, PLAYERS = Type.NUMBER, Type.YES_NO, Type.PLAYER, Type.PLAYERS
ROLE, ROLES, TEAM, ITEM, ENDING = Type.ROLE, Type.ROLES, Type.TEAM, Type.ITEM, Type.ENDING

ENGINE_EVENTS = {
    "box_returns": "The last player has taken his share and the boss has the box.",
    "settled": "The dust has settled after the box's return, an accusation, a foul or an action.",
    "before_accusation": "The boss is about to accuse. The moment for a voluntary action.",
    "accusation": "The boss has named `accused`.",
    "foul": "The referee has named `offender`. There are fouls only if the variant declares this event.",
    "eliminated": "`victim` has just been put out.",
    "game_ends": "An `end` has run. A rule may still `end` the game otherwise; that second ending stands.",
}
# These tell of what has already happened, so there is nothing to do instead.
PAST_EVENTS = ("eliminated", "game_ends")

# What a name needs to make sense, and where that is so.
CONTEXTS = {
    "play": "during play, but not in a condition on mixes or as a first value",
    "me": "in the rules of a role or an item, and in the conditions on a take",
    "theft": "in the conditions on a take",
    "victim": "in answer to the event `eliminated`",
    "target": "in the effects of a rule that has `targets`",
    "ending": "in `wins_if`, `wins_when_out`, `endings`, `scoring` and in answer to `game_ends`",
    "winners": "in `wins_if`",
}


class Word(NamedTuple):
    """One operator of the compiled trees, with how a designer writes it."""

    form: Literal["name", "property", "function", "operator"]
    spelling: str
    takes: tuple[Type, ...]
    gives: Type
    needs: str  # a key of CONTEXTS, or nothing
    meaning: str
    english: str  # `{0}` and `{1}` are the arguments; after `|`, the negation


def _name(spelling: str, gives: Type, meaning: str, english: str, needs: str = "play") -> Word:
    return Word("name", spelling, (), gives, needs, meaning, english)


def _property(spelling: str, gives: Type, meaning: str, english: str, of: Type = PLAYER) -> Word:
    return Word("property", spelling, (of,), gives, "play", meaning, english)


def _function(spelling: str, takes: tuple[Type, ...], gives: Type, meaning: str, english: str) -> Word:
    return Word("function", spelling, takes, gives, "" if NUMBER in takes else "play", meaning, english)


def _operator(spelling: str, takes: tuple[Type, ...], gives: Type, meaning: str, english: str) -> Word:
    return Word("operator", spelling, takes, gives, "", meaning, english)


_TWO_NUMBERS, _TWO_GROUPS = (NUMBER, NUMBER), (PLAYERS, PLAYERS)

# fmt: off
WORDS: dict[str, Word] = {
    "players": _name("players", NUMBER, "How many play, the boss included.", "the number of players", ""),
    "nobody": _name("nobody", PLAYER, "No player; beside a team or a role, none.", "nobody", ""),
    "me": _name("me", PLAYER, "The rule's holder, or the player who has the box.", "this player", "me"),
    "boss": _name("boss", PLAYER, "Whoever leads the investigation.", "the boss"),
    "accused": _name("accused", PLAYER, "The player last accused; nobody after a foul.", "the accused"),
    "offender": _name("offender", PLAYER, "The player last called for a foul.", "the offender"),
    "victim": _name("victim", PLAYER, "The player just put out.", "the player put out", "victim"),
    "target": _name("target", PLAYER, "The player named in an optional move.", "the target", "target"),
    "everyone": _name("everyone", PLAYERS, "All players, in play or out.", "everyone"),
    "in_play": _name("in_play", PLAYERS, "All who are not out.", "the players in play"),
    "suspects": _name("suspects", PLAYERS, "All in play but the boss.", "the suspects"),
    "revealed": _name("revealed", PLAYERS, "All who have been revealed.", "the revealed players"),
    "ever_accused": _name("ever_accused", PLAYERS, "All who have been accused.", "anyone ever accused"),
    "winners": _name("winners", PLAYERS, "The winners found so far.", "the winners", "winners"),
    "ending": _name("ending", ENDING, "How the game has ended.", "the ending", "ending"),
    "jokers": _name("jokers", NUMBER, "The Jokers that the boss has left.", "the number of Jokers left"),
    "stash": _name("stash", NUMBER, "The diamonds that the first boss kept back.", "the stash"),
    "stolen": _name("stolen", NUMBER, "The worth of all that was taken.", "the worth of all stolen"),
    "missing": _name("missing", NUMBER, "The stolen worth not yet recovered.", "the worth still missing"),
    "accusations": _name("accusations", NUMBER, "Accusations so far, this one included.",
                         "the number of accusations"),
    "box_diamonds": _name("box_diamonds", NUMBER, "The diamonds in the box.", "the diamonds in the box"),
    "box_empty": _name("box_empty", YES_NO, "The box holds no diamond, token or item.",
                       "the box is empty|the box is not empty", "theft"),
    "last_seat": _name("last_seat", YES_NO, "The last player has the box.",
                       "this player sits last|this player does not sit last", "theft"),

    "role_of": _property("role", ROLE, "His role.", "{0}'s role"),
    "seen_as": _property("seen_as", ROLE, "The role that he passes for, else his own.", "{0}'s seeming role"),
    "team_of": _property("team", TEAM, "His team, or `nobody`.", "{0}'s team"),
    "wealth_of": _property("wealth", NUMBER, "His loot, what he recovered as boss, and his role's `wealth`.",
                           "{0}'s wealth"),
    "loot_of": _property("loot", NUMBER, "The stolen worth that he still holds.", "{0}'s loot"),
    "right_of": _property("right", PLAYER, "The seat before his.", "the player on {0}'s right"),
    "left_of": _property("left", PLAYER, "The seat after his.", "the player on {0}'s left"),
    "seat_of": _property("seat", NUMBER, "His seat; the first boss has 0, and nobody -1.", "{0}'s seat"),
    "is_revealed": _property("revealed", YES_NO, "He has been revealed.",
                             "{0} is revealed|{0} is not revealed"),
    "is_in_play": _property("in_play", YES_NO, "He is not out.", "{0} is in play|{0} is out"),
    "is_solo": _property("solo", YES_NO, "The ending is marked `solo`.",
                         "{0} is a lone win|{0} is not a lone win", of=ENDING),

    "all_of_role": _function("all", (ROLE,), PLAYERS, "Those in play with this role.", "every {0} in play"),
    "all_of_roles": _function("all", (ROLES,), PLAYERS, "Those in play with any of these roles.",
                              "every {0} in play"),
    "all_of_team": _function("all", (TEAM,), PLAYERS, "Those in play on this team.", "all of {0} in play"),
    "holders": _function("holders", (ITEM,), PLAYERS, "Those in play who hold this item.",
                         "whoever holds the {0}"),
    "holds": _function("holds", (PLAYER, ITEM), YES_NO, "He holds this item.",
                       "{0} holds the {1}|{0} does not hold the {1}"),
    "richest": _function("richest", (PLAYERS,), PLAYERS, "All of them tied for the most wealth.",
                         "the richest of {0}"),
    "poorest": _function("poorest", (PLAYERS,), PLAYERS, "All of them tied for the least wealth.",
                         "the poorest of {0}"),
    "count": _function("count", (PLAYERS,), NUMBER, "How many they are.", "the count of {0}"),
    "total_wealth": _function("wealth", (PLAYERS,), NUMBER, "Their wealth, added up.", "the wealth of {0}"),
    "both": _function("both", _TWO_GROUPS, PLAYERS, "Those in both groups.", "those of {0} among {1}"),
    "first": _function("first", (PLAYERS,), PLAYER, "The one in the lowest seat, or nobody.",
                       "the first in seat order of {0}"),
    "min": _function("min", _TWO_NUMBERS, NUMBER, "The smaller.", "the smaller of {0} and {1}"),
    "max": _function("max", _TWO_NUMBERS, NUMBER, "The larger.", "the larger of {0} and {1}"),

    "add": _operator("+", _TWO_NUMBERS, NUMBER, "The sum.", "{0} plus {1}"),
    "subtract": _operator("-", _TWO_NUMBERS, NUMBER, "The difference.", "{0} minus {1}"),
    "multiply": _operator("*", _TWO_NUMBERS, NUMBER, "The product.", "{0} times {1}"),
    "union": _operator("+", _TWO_GROUPS, PLAYERS, "Those in either group.", "{0} and {1}"),
    "except": _operator("-", _TWO_GROUPS, PLAYERS, "The first group without the second.", "{0} except {1}"),
    "less": _operator("<", _TWO_NUMBERS, YES_NO, "Less than.", "{0} is below {1}|{0} is at least {1}"),
    "at_most": _operator("<=", _TWO_NUMBERS, YES_NO, "At most.", "{0} is at most {1}|{0} is above {1}"),
    "more": _operator(">", _TWO_NUMBERS, YES_NO, "More than.", "{0} is above {1}|{0} is at most {1}"),
    "at_least": _operator(">=", _TWO_NUMBERS, YES_NO, "At least.", "{0} is at least {1}|{0} is below {1}"),
    "among": _operator("in", _TWO_GROUPS, YES_NO, "The first is somebody, and wholly inside the second.",
                       "{0} is among {1}|{0} is not among {1}"),
    "role_in": _operator("in", (ROLE, ROLES), YES_NO, "The role is on the list.",
                         "{0} is {1}|{0} is not {1}"),
    "not": _operator("not", (YES_NO,), YES_NO, "The opposite.", "it is not so that {0}|{0}"),
    "and": _operator("and", (YES_NO, YES_NO), YES_NO, "Both hold.", "{0} and {1}"),
    "or": _operator("or", (YES_NO, YES_NO), YES_NO, "At least one holds.", "{0} or {1}"),
}
# fmt: on

# These take two arguments or more, so that a long sum is no deep tree.
CHAINS = frozenset({"add", "union", "and", "or"})
# These are followed by an id, which may be null for "none".
LITERALS = {"role": ROLE, "team": TEAM, "item": ITEM, "ending_named": ENDING}
# What `set` and `choose` can write to.
SLOTS = frozenset({"jokers", "boss", "memory", "memory_of", "team_of", "role_of"})


def spellings(form: str) -> dict[str, list[str]]:
    """The operators that each spelling of a form can stand for."""
    found: dict[str, list[str]] = {}
    for operator, word in WORDS.items():
        if word.form == form:
            found.setdefault(word.spelling, []).append(operator)
    return found


NAMES, PROPERTIES = spellings("name"), spellings("property")
FUNCTIONS, OPERATORS = spellings("function"), spellings("operator")
CONSTANTS = {"true": True, "yes": True, "false": False, "no": False}

ENGINE_MOVES = ("deal", "draw", "stash", "bag", "plant", "hide", "take", "keep", "accuse", "foul", "pass")
PASS = "pass"
NOTHING = "nothing"  # as in `take nothing`
