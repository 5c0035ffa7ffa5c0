"""Turns the counts of both sides into the rows of a report."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mafiacfg.analysis.balance.estimates import Estimate, Ratio, estimate
from mafiacfg.analysis.balance.matchup import Matchup
from mafiacfg.analysis.balance.report import SIDES, Problem, Row
from mafiacfg.analysis.balance.sampling import ACCUSATIONS, GAMES, Key, Tally
from mafiacfg.base.fields import in_language
from mafiacfg.mixes.conditions import stands_for

Block = Sequence[Tally]  # the same games on each side
_Rate = tuple[Key, Key]  # what is counted, and out of what


class Results:
    def __init__(self, matchup: Matchup, blocks: Sequence[Sequence[Block]]) -> None:
        """`blocks` are by model."""
        self._matchup, self._blocks = matchup, blocks
        self._variants = matchup.subject.variant, matchup.baseline.variant
        self._totals = Tally(), Tally()
        for block in (block for model in blocks for block in model):
            for total, tally in zip(self._totals, block, strict=True):
                total.add(tally)

    def _held(self, side: int) -> list[str]:
        """The roles and items that came up on one side."""
        return [id for id in self._variants[side].pieces if self._totals[side].counts["held", id]]

    def roles(self) -> Iterator[Row]:
        """One that the baseline lacks is set against the one that it replaces."""
        (variant, other), ours, theirs = self._variants, self._held(0), self._held(1)
        paired = set()
        for id in ours:
            rival = next((piece for piece in stands_for(variant, id) if piece in theirs), id)
            paired.add(rival)
            estimates = self._estimates(_wins(id), _wins(rival))
            yield Row(
                id, variant.name_of(id), estimates, None if rival == id else (rival, other.name_of(rival))
            )
        for id in (id for id in theirs if id not in paired):
            yield Row(id, other.name_of(id), self._estimates(_wins(id), _wins(id)))

    def seats(self) -> Iterator[Row]:
        for seat in range(self._matchup.players):
            yield Row(seat, f"Seat {seat}", self._per_game(("seat", seat)))

    def endings(self) -> Iterator[Row]:
        variant, other = self._variants
        for id, ending in {**other.endings, **variant.endings}.items():
            if any(total.counts["ending", id] for total in self._totals):
                yield Row(id, in_language(ending.name), self._per_game(("ending", id)))

    def length(self) -> Row:
        return Row("accusations", "Accusations", self._per_game(ACCUSATIONS))

    def problems(self) -> Iterator[Problem]:
        for side, total in zip(SIDES, self._totals, strict=True):
            for fault, game in sorted(total.examples.items()):
                yield Problem(side, fault, total.counts["fault", fault], game)

    def _per_game(self, key: Key) -> tuple[Estimate, ...]:
        return self._estimates((key, GAMES), (key, GAMES))

    def _estimates(self, subject: _Rate, baseline: _Rate) -> tuple[Estimate, ...]:
        return tuple(
            estimate(_ratio(model, 0, subject), _ratio(model, 1, baseline)) for model in self._blocks
        )


def _wins(piece: str) -> _Rate:
    return ("won", piece), ("held", piece)


def _ratio(blocks: Sequence[Block], side: int, rate: _Rate) -> Ratio:
    times, out_of = rate
    return [(block[side].counts[times], block[side].counts[out_of]) for block in blocks]
