"""The fewest changes that make a mix legal. Each piece or Joker put in or taken out is one change."""

from __future__ import annotations

from collections import Counter
from itertools import islice
from typing import NamedTuple

from mafiacfg.mixes.space import MixSpace, space_of
from mafiacfg.mixes.verdict import Judgement, describe, english, whole_mix
from mafiacfg.model.variant import JOKER, Mix, Variant

_OFFERED = 5
_CHANGE = 10_000  # outweighs every tie-break

Spaces = dict[tuple[int, bool], MixSpace]  # by the players, and whether they hold only standard mixes


class Repairs(NamedTuple):
    fewest: tuple[Mix, ...] = ()  # for an illegal mix: legal ones, all equally near, standard ones first
    nearest_standard: Mix | None = None  # where neither the mix nor any of those is standard


def repair(variant: Variant, judgement: Judgement, spaces: Spaces | None = None) -> Repairs:
    """Whoever repairs many mixes of one variant passes the same `spaces`, at first empty, each time."""
    spaces = {} if spaces is None else spaces
    if judgement.verdict == "standard" or judgement.players not in variant.table:
        return Repairs()
    standard_changes, standard = _nearest(variant, judgement, spaces, standard=True)
    nearest_standard = standard[0] if standard else None
    if judgement.verdict == "custom":
        return Repairs((), nearest_standard)
    changes, legal = _nearest(variant, judgement, spaces, standard=False)
    if standard and (standard_changes <= changes or not legal):
        others = [mix for mix in legal if mix not in standard]
        if judgement.mix[JOKER] > variant.box[JOKER]:  # playing on with fewer Jokers keeps a place
            standard = standard[: _OFFERED - bool(others)]
        return Repairs(tuple([*standard, *others][:_OFFERED]))
    return Repairs(tuple(legal), nearest_standard)


def say_changes(variant: Variant, before: Mix, after: Mix) -> str:
    """`take out 1 Minion, add 1 Loyal Henchman`."""
    added, removed = Counter(after) - Counter(before), Counter(before) - Counter(after)
    if added and removed:
        return english().say("swap", added=describe(variant, added), removed=describe(variant, removed))
    return english().say("add" if added else "remove", pieces=describe(variant, added or removed))


def _nearest(
    variant: Variant, judgement: Judgement, spaces: Spaces, *, standard: bool
) -> tuple[int, list[Mix]]:
    players, given = judgement.players, judgement.mix
    row = variant.table[players]

    def cost(piece: str, count: int) -> int:
        """Among equally near mixes, prefer those near the table's row, and simple roles."""
        off_table = abs(count - row.get(piece, 0))
        return _CHANGE * abs(count - given.get(piece, 0)) + off_table * variant.pieces[piece].complexity

    if (players, standard) not in spaces:
        spaces[players, standard] = space_of(variant, players, standard=standard)
    found = list(islice(spaces[players, standard].cheapest(cost), _OFFERED))
    fewest = found[0][0] // _CHANGE if found else 0
    return fewest, [whole_mix(variant, players, mix) for spent, mix in found if spent // _CHANGE == fewest]
