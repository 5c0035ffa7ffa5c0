"""What is printed for a part that has no `text`: its rules, read back in English."""

from __future__ import annotations

from dataclasses import replace

from mafiacfg.base.fields import in_language
from mafiacfg.base.text import joined
from mafiacfg.i18n.readback import role_lines, say_tree
from mafiacfg.language.trees import NOBODY
from mafiacfg.model.variant import Condition, Ending, Score, Variant

_DEMANDS = {"illegal": "is legal only if", "custom": "is standard only if", "note": "is best if"}


def piece_facts(variant: Variant, id: str) -> str:
    """All that holds of a piece besides its rules, such as its team or its worth."""
    return " ".join(line.words for line in role_lines(replace(variant, rules=()), id))


def say_part(variant: Variant, part: Ending | Score | Condition) -> str:
    if isinstance(part, Ending):
        winners = [f"the team {in_language(variant.teams[team].name)}" for team in part.teams]
        if part.winners != NOBODY:
            winners.append(say_tree(variant, part.winners))
        return f"Won by {joined(winners)}." if winners else ""
    if isinstance(part, Score):
        return f"Points for {say_tree(variant, part.who)}: {say_tree(variant, part.points, 'that player')}."
    opening = "A" if part.applies is True else f"If {say_tree(variant, part.applies)}, a"
    return f"{opening} mix {_DEMANDS[part.otherwise]} {say_tree(variant, part.require)}."
