"""The mixes on which two variants disagree, counted without being listed.

The pieces are counted out one at a time, before both variants at once. Part-made mixes that leave both
with the same prospects are merged into a bundle, which keeps only their number and the plainest few.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from typing import Literal, NamedTuple

from mafiacfg.analysis.diff.saying import piece_name, say_mix
from mafiacfg.analysis.diff.verdicts import Demands, Prospect, demands_of, verdict_of
from mafiacfg.base.text import joined
from mafiacfg.mixes.conditions import usual_extras
from mafiacfg.mixes.deciding import Choice, in_order_of_conditions
from mafiacfg.mixes.verdict import judge
from mafiacfg.model.variant import JOKER, Mix, Variant, Verdict

Became = Literal["legal", "illegal", "standard", "custom"]
BECAME: tuple[Became, ...] = ("legal", "illegal", "standard", "custom")

EXAMPLES = 3
_MOST_BUNDLES = 2_500

_Prospects = tuple[Prospect | None, Prospect | None]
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
        demands = demands_of(old, players), demands_of(new, players)
        if demands[0] == demands[1]:
            continue
        nearest = new if players in new.table else old
        bundles, exact = _count(demands, {**usual_extras(nearest, players), **nearest.table[players]})
        found: dict[Became, list[tuple[Verdict, Verdict, _Bundle]]] = {}
        for prospects, bundle in bundles.items():
            before, after = map(verdict_of, prospects)
            if before != after:
                became = "legal" if before == "illegal" else after
                found.setdefault(became, []).append((before, after, bundle))
        if found or not exact:
            shifts = {
                became: _shift(old, new, players, found[became]) for became in BECAME if became in found
            }
            yield RowShifts(players, shifts, exact)


def _count(demands: Sequence[Demands], row: Mix) -> tuple[dict[_Prospects, _Bundle], bool]:
    old, new = demands
    choices = in_order_of_conditions(
        [
            Choice(id, range(max(old.owned.get(id, 0), new.owned.get(id, 0)) + 1), ())
            for id in {**old.owned, **new.owned}
        ],
        [tree for side in demands for tree in (*side.to_be_legal, *side.to_be_standard)],
    )
    order = [choice.piece for choice in choices]
    bundles = {(old.start(), new.start()): _Bundle(1, [(0, ())])}
    exact = True
    for (piece, counts, _), old_step, new_step in zip(
        choices, old.steps(order), new.steps(order), strict=True
    ):
        following: dict[_Prospects, _Bundle] = {}
        for count in counts:
            distance, counted = abs(count - row.get(piece, 0)), ((piece, count),) if count else ()
            for (before, after), bundle in bundles.items():
                prospects = old_step(before, count), new_step(after, count)
                if prospects == (None, None):
                    continue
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
    return bundles, exact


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
    if unknown := [piece_name(kinder, id) for id in counts if id not in harsher.pieces]:
        return f"{harsher.id} has no {joined(unknown, 'or')}."
    judgement = judge(harsher, players, {**dict.fromkeys((JOKER, *harsher.extras), 0), **counts})
    return judgement.reasons[0].say(harsher)
