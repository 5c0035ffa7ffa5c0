"""Every word that the language knows, by its spelling, and the few that the engine keeps for itself."""

from __future__ import annotations

from typing import Any

import mafiacfg.language.words  # noqa: F401 - importing declares them
from mafiacfg.language.trees import Type
from mafiacfg.language.word import WORDS as WORDS, Trait

# What a name needs to make sense, and where that is so.
CONTEXTS = {
    "play": "during play, but not in a condition on mixes or as a first value",
    "me": "in the rules of a role or an item, in a rule that has `for`, and in the conditions on a take",
    "it": "inside `where`, `total`, `highest` and `lowest`, in the steps of `for`, and in a vote's `weight`",
    "theft": "in the conditions on a take, and in answer to an event of the theft",
    "victim": "in answer to the event `eliminated`",
    "target": "in the effects of a rule that has `targets`",
    "ending": "in `wins_if`, `wins_when_out`, `endings`, `scoring`, a series and in answer to `game_ends`",
    "winners": "in `wins_if`, `scoring` and a series",
    "series": "in `series` and `series_points`; a rule can read an option that `series.options` sets",
}

# These are followed by an id, which may be null for "none".
LITERALS = {
    "role": Type.ROLE,
    "team": Type.TEAM,
    "item": Type.ITEM,
    "ending_named": Type.ENDING,
    "answer": Type.ANSWER,
}
# These are followed by any number of values of the first type, and give the second.
LISTS = {
    "roles": (Type.ROLE, Type.ROLES),
    "answers": (Type.ANSWER, Type.ANSWERS),
    "teams": (Type.TEAM, Type.TEAMS),
    "endings": (Type.ENDING, Type.ENDINGS),
}
LIST_OF = dict(LISTS.values())  # by the type of its members
MEMORIES = ("memory", "memory_of")


def spellings(form: str) -> dict[str, list[str]]:
    """The operators that each spelling of a form can stand for, the older first."""
    found: dict[str, list[str]] = {}
    for operator, word in sorted(WORDS.items(), key=lambda entry: entry[1].format):
        if word.form == form:
            found.setdefault(word.spelling, []).append(operator)
    return found


NAMES, PROPERTIES = spellings("name"), spellings("property")
FUNCTIONS, OPERATORS = spellings("function"), spellings("operator")
CONSTANTS = {"true": True, "yes": True, "false": False, "no": False}


def is_reserved(spelling: str, words: dict[str, list[str]]) -> bool:
    """Whether a file cannot use this name. A word that came after format 1 gives way to the file's own."""
    return spelling in words and WORDS[words[spelling][0]].format == 1


def is_all_in_play(group: Any) -> bool:
    """Whether its words alone say that nobody in it is out."""
    while group[0] in WORDS and Trait.SUBSET in WORDS[group[0]].traits:
        group = group[1]
    return group[0] in WORDS and Trait.IN_PLAY in WORDS[group[0]].traits


# No later move joins these: a rule's own move of the same word must keep working.
ENGINE_MOVES = ("deal", "draw", "stash", "bag", "plant", "hide", "take", "keep", "accuse", "foul", "pass")
PASS = "pass"
NOTHING = "nothing"  # as in `take nothing`
FROM_BAG = " from bag"  # as in `take loyal from bag`
PUT_BACK = "take -"  # as in `take -2`
