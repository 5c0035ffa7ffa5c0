"""The mixes on which two variants disagree, counted without being listed.

The pieces are counted out one at a time, before both variants at once. Part-made mixes that leave both
with the same prospects are merged into a bundle, which keeps only their number and the plainest few.
In the end a bundle's mixes all have the same verdicts, which are asked of one of them.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from heapq import nsmallest
from typing import Any, Literal, NamedTuple

from mafiacfg.base.text import joined
from mafiacfg.i18n.nouns import bare_name
from mafiacfg.mixes.conditions import usual_extras
from mafiacfg.mixes.deciding import Choice, Demands, Node, demands_of, in_order_of_conditions
from mafiacfg.mixes.verdict import Judgement, describe, judge
from mafiacfg.model.variant import JOKER, Mix, Variant, Verdict

Became = Literal["legal", "illegal", "standard", "custom"]
BECAME: tuple[Became, ...] = ("legal", "illegal", "standard", "custom")

EXAMPLES = 3
_MOST_BUNDLES = 2_500

_Prospects = tuple[Node | None, ...]  # for each of the demands; None once it cannot be met
_Specimen = tuple[int, tuple[tuple[str, int], ...]]  # how far a mix is from the table's row, and its counts
_Bundle = tuple[int, list[_Specimen]]  # how many mixes, and the plainest few


class Example(NamedTuple):
    mix: Mix
    before: Verdict
    after: Verdict
    words: str
    why: str  # a reason for the worse of the two verdicts


class Shift(NamedTuple):
    mixes: int
    examples: tuple[Example, ...]


class RowShifts(NamedTuple):
    players: int
    shifts: dict[Became, Shift]
    exact: bool  # else the conditions are too tangled, and there may be more

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {"players": self.players, "exact": self.exact}
        for became, (count, examples) in self.shifts.items():
            told = [{"mix": it.mix, "before": it.before, "after": it.after, "why": it.why} for it in examples]
            data[f"became_{became}"] = {"count": count, "examples": told}
        return data


def list_shifts(old: Variant, new: Variant) -> Iterator[RowShifts]:
    """For each player count at which a verdict changed, or may have."""
    for players in sorted({*old.table, *new.table}):
        of_old, of_new = (
            [demands_of(side, players, standard=it) for it in (False, True) if players in side.table]
            for side in (old, new)
        )
        if of_old == of_new:
            continue
        nearest = new if of_new else old
        bundles, exact = _count(of_old + of_new, {**usual_extras(nearest, players), **nearest.table[players]})
        counts, found = Counter[str](), defaultdict[str, list[tuple[bool, _Specimen]]](list)
        for mixes, plainest in bundles:
            before, after = (_judged(side, players, dict(plainest[0][1])).verdict for side in (old, new))
            if before != after:
                became = "legal" if before == "illegal" else after
                counts[became] += mixes
                found[became] += (("standard" not in (before, after), it) for it in plainest)
        shifts = {}
        for kind in BECAME:
            chosen = (dict(mix) for _, (_, mix) in nsmallest(EXAMPLES, found[kind]))
            shifts[kind] = Shift(counts[kind], tuple(_example(old, new, players, mix) for mix in chosen))
        if counts or not exact:
            yield RowShifts(players, shifts, exact)


def _count(demands: Sequence[Demands], row: Mix) -> tuple[Iterable[_Bundle], bool]:
    pieces = {choice.piece: Choice(choice.piece, range(0), ()) for each in demands for choice in each.choices}
    conditions = list(dict.fromkeys(tree for each in demands for tree in each.conditions))
    order = [choice.piece for choice in in_order_of_conditions(list(pieces.values()), conditions)]
    bundles: dict[_Prospects, _Bundle] = {tuple(each.start for each in demands): (1, [(0, ())])}
    exact = True
    for piece, *uncached in zip(order, *(each.steps(order) for each in demands), strict=True):
        steps = list(map(cache, uncached))
        following: dict[_Prospects, _Bundle] = {}
        for nodes, (mixes, plainest) in bundles.items():
            edges = [step(it) if it else dict[int, Node]() for step, it in zip(steps, nodes, strict=True)]
            for count in set().union(*edges):
                distance, counted = abs(count - row.get(piece, 0)), ((piece, count),) if count else ()
                prospects = tuple([each.get(count) for each in edges])
                others, rivals = following.get(prospects, (0, []))
                longer = [(far + distance, mix + counted) for far, mix in plainest]
                following[prospects] = mixes + others, sorted(rivals + longer)[:EXAMPLES]
        bundles = following
        if len(bundles) > _MOST_BUNDLES:
            # Dropping some leaves every example true and every count a lower bound.
            exact = False
            bundles = dict(nsmallest(_MOST_BUNDLES // 5, bundles.items(), key=lambda item: item[1][1]))
    return bundles.values(), exact


def _example(old: Variant, new: Variant, players: int, counts: Mix) -> Example:
    before, after = (_judged(side, players, counts).verdict for side in (old, new))
    kinder, harsher = (new, old) if before == "illegal" or after == "standard" else (old, new)
    mix = {id: counts.get(id, 0) for id in kinder.mix_pieces if id in (*counts, JOKER, *kinder.extras)}
    if unknown := [bare_name(kinder, id) for id in counts if id not in harsher.pieces]:
        why = f"{harsher.id} has no {joined(unknown, 'or')}."
    else:
        why = _judged(harsher, players, counts).reasons[0].say(harsher)
    return Example(mix, before, after, describe(kinder, mix), why)


def _judged(variant: Variant, players: int, counts: Mix) -> Judgement:
    """What the counts leave out, the mix has none of. A piece that the variant lacks has no token."""
    return judge(variant, players, {**dict.fromkeys((JOKER, *variant.extras), 0), **counts})
