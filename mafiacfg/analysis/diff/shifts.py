"""The mixes on which two variants disagree, counted without being listed.

The pieces are counted out one at a time, before both variants at once. Part-made mixes that leave both
with the same prospects are merged into a bundle, which keeps only their number and the plainest few.
In the end a bundle's mixes all have the same verdicts, which are asked of one of them.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from heapq import nsmallest
from typing import Literal, NamedTuple

from mafiacfg.analysis.diff.field_words import piece_name, say_mix
from mafiacfg.base.text import joined
from mafiacfg.i18n.nouns import without_article
from mafiacfg.mixes.conditions import usual_extras
from mafiacfg.mixes.deciding import Choice, Demands, Node, in_order_of_conditions
from mafiacfg.mixes.search import demands_of, legality
from mafiacfg.mixes.verdict import Judgement, judge
from mafiacfg.model.variant import JOKER, Mix, Variant, Verdict

Became = Literal["legal", "illegal", "standard", "custom"]
BECAME: tuple[Became, ...] = ("legal", "illegal", "standard", "custom")

EXAMPLES = 3
_MOST_BUNDLES = 2_500

_Prospects = tuple[Node | None, ...]  # for each of the demands; None once it cannot be met
_Specimen = tuple[int, tuple[tuple[str, int], ...]]  # how far a mix is from the table's row, and its counts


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
    shifts: dict[Became, Shift]  # only those that have a mix
    exact: bool  # else the conditions are too tangled, and there may be more


@dataclass(slots=True)
class _Bundle:
    mixes: int
    plainest: list[_Specimen]


def list_shifts(old: Variant, new: Variant) -> Iterator[RowShifts]:
    """For each player count at which a verdict changed, or may have."""
    for players in sorted({*old.table, *new.table}):
        demands = _demands(old, players), _demands(new, players)
        if demands[0] == demands[1]:
            continue
        nearest = new if players in new.table else old
        bundles, exact = _count(
            [*demands[0], *demands[1]], {**usual_extras(nearest, players), **nearest.table[players]}
        )
        found: dict[Became, list[tuple[Verdict, Verdict, _Bundle]]] = {}
        for bundle in bundles:
            before, after = (
                _judged(side, players, dict(bundle.plainest[0][1])).verdict for side in (old, new)
            )
            if before != after:
                became = "legal" if before == "illegal" else after
                found.setdefault(became, []).append((before, after, bundle))
        if found or not exact:
            shifts = {
                became: _shift(old, new, players, found[became]) for became in BECAME if became in found
            }
            yield RowShifts(players, shifts, exact)


def _demands(variant: Variant, players: int) -> list[Demands]:
    """On a legal mix and on a standard one. With no row, no mix is either."""
    return [
        demands_of(variant, players, legality(variant, standard=standard).values(), standard=standard)
        for standard in ((False, True) if players in variant.table else ())
    ]


def _count(demands: Sequence[Demands], row: Mix) -> tuple[Iterable[_Bundle], bool]:
    pieces = {choice.piece: Choice(choice.piece, range(0), ()) for each in demands for choice in each.choices}
    conditions = list(dict.fromkeys(tree for each in demands for tree in each.conditions))
    order = [choice.piece for choice in in_order_of_conditions(list(pieces.values()), conditions)]
    bundles: dict[_Prospects, _Bundle] = {tuple(each.start for each in demands): _Bundle(1, [(0, ())])}
    exact = True
    for piece, *uncached in zip(order, *(each.steps(order) for each in demands), strict=True):
        steps = list(map(cache, uncached))
        following: dict[_Prospects, _Bundle] = {}
        for nodes, bundle in bundles.items():
            edges: list[dict[int, Node]] = [
                step(node) if node else {} for step, node in zip(steps, nodes, strict=True)
            ]
            for count in set().union(*edges):
                distance, counted = abs(count - row.get(piece, 0)), ((piece, count),) if count else ()
                prospects = tuple([each.get(count) for each in edges])
                plainest = [(far + distance, mix + counted) for far, mix in bundle.plainest]
                if (known := following.get(prospects)) is None:
                    following[prospects] = _Bundle(bundle.mixes, plainest)
                else:
                    known.mixes += bundle.mixes
                    known.plainest = sorted(known.plainest + plainest)[:EXAMPLES]
        bundles = following
        if len(bundles) > _MOST_BUNDLES:
            # Dropping some leaves every example true and every count a lower bound.
            exact = False
            bundles = dict(nsmallest(_MOST_BUNDLES // 5, bundles.items(), key=lambda item: item[1].plainest))
    return bundles.values(), exact


def _shift(old: Variant, new: Variant, players: int, found: list[tuple[Verdict, Verdict, _Bundle]]) -> Shift:
    specimens = sorted(
        ("standard" not in (before, after), specimen, before, after)
        for before, after, bundle in found
        for specimen in bundle.plainest
    )
    examples = []
    for _, (_, counts), before, after in specimens[:EXAMPLES]:
        kinder, harsher = (new, old) if before == "illegal" or after == "standard" else (old, new)
        held = dict(counts)
        mix = {id: held.get(id, 0) for id in kinder.mix_pieces if id in (*held, JOKER, *kinder.extras)}
        examples.append(
            Example(mix, before, after, say_mix(kinder, mix), _why(kinder, harsher, players, held))
        )
    return Shift(sum(bundle.mixes for _, _, bundle in found), tuple(examples))


def _why(kinder: Variant, harsher: Variant, players: int, counts: Mix) -> str:
    if unknown := [without_article(piece_name(kinder, id)) for id in counts if id not in harsher.pieces]:
        return f"{harsher.id} has no {joined(unknown, 'or')}."
    return _judged(harsher, players, counts).reasons[0].say(harsher)


def _judged(variant: Variant, players: int, counts: Mix) -> Judgement:
    """What the counts leave out, the mix has none of. A piece that the variant lacks has no token."""
    return judge(variant, players, {**dict.fromkeys((JOKER, *variant.extras), 0), **counts})
