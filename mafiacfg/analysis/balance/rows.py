"""Turns the counts of both sides into the rows of a report."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from mafiacfg.analysis.balance.arena import Block
from mafiacfg.analysis.balance.estimates import Estimate, Figure, Ratio, estimate
from mafiacfg.analysis.balance.matchup import Matchup
from mafiacfg.analysis.balance.report import SIDES, FaultyGames
from mafiacfg.analysis.balance.sampling import ACCUSATIONS, GAMES, Key, Tally
from mafiacfg.base.fields import in_language
from mafiacfg.bots import Habits
from mafiacfg.bots.habits import kinds_of_table
from mafiacfg.i18n.nouns import without_article
from mafiacfg.mixes.conditions import stands_for

_Rate = tuple[Key, Key]  # what is counted, and out of what


class Results:
    def __init__(self, matchup: Matchup, models: Sequence[Habits], blocks: Sequence[Sequence[Block]]) -> None:
        """`blocks` are by model."""
        self._matchup, self._blocks = matchup, blocks
        self._variants = matchup.subject.variant, matchup.baseline.variant
        self._kinds = matchup.subject.kinds, matchup.baseline.kinds
        self._row = partial(Figure, kinds=kinds_of_table(models))
        self.totals = Tally(), Tally()
        for block in (block for model in blocks for block in model):
            for total, tally in zip(self.totals, block, strict=False):
                total.add(tally)

    def _held(self, side: int) -> list[str]:
        """The roles and items that came up on one side."""
        pieces, kinds = (self._matchup.subject, self._matchup.baseline)[side].pieces, self._kinds[side]
        return [id for id in pieces if self.totals[side].counts["held", kinds.get(id)]]

    def roles(self) -> Iterator[Figure]:
        """One that the baseline lacks is set against the one that it replaces."""
        (variant, other), ours, theirs = self._variants, self._held(0), self._held(1)
        paired = set()
        for id in ours:
            rival = next((piece for piece in stands_for(variant, id) if piece in theirs), id)
            paired.add(rival)
            estimates = self._wins(id, rival)
            yield self._row(
                id,
                without_article(variant.name_of(id)),
                estimates,
                None if rival == id else (rival, without_article(other.name_of(rival))),
            )
        for id in (id for id in theirs if id not in paired):
            yield self._row(id, without_article(other.name_of(id)), self._wins(id, id))

    def seats(self) -> Iterator[Figure]:
        for seat in range(self._matchup.players):
            yield self._row(seat, f"Seat {seat}", self._per_game(("seat", seat)))

    def endings(self) -> Iterator[Figure]:
        variant, other = self._variants
        for id, ending in {**other.endings, **variant.endings}.items():
            if any(total.counts["ending", id] for total in self.totals):
                yield self._row(id, in_language(ending.name), self._per_game(("ending", id)))

    def length(self) -> Figure:
        return self._row("accusations", "Accusations", self._per_game(ACCUSATIONS))

    def against_usual(self) -> Figure | None:
        if not self._matchup.usual:
            return None
        variant = self._variants[0]
        boss = variant.theft.boss_role
        return self._row(boss, without_article(variant.name_of(boss)), boss_wins(self._blocks, 0, 2))

    def problems(self) -> Iterator[FaultyGames]:
        for side, total in zip(SIDES, self.totals, strict=True):
            for fault, game in sorted(total.examples.items()):
                yield FaultyGames(side, fault, total.counts["fault", fault], game)

    def _wins(self, piece: str, rival: str) -> tuple[Estimate, ...]:
        """A piece that a side does not have is never held there."""
        ours, theirs = (
            self._kinds[side][id] if id in self._held(side) else None
            for side, id in enumerate((piece, rival))
        )
        return self._estimates((("won", ours), ("held", ours)), (("won", theirs), ("held", theirs)))

    def _per_game(self, key: Key) -> tuple[Estimate, ...]:
        return self._estimates((key, GAMES), (key, GAMES))

    def _estimates(self, subject: _Rate, baseline: _Rate) -> tuple[Estimate, ...]:
        return tuple(
            estimate(_ratio(model, 0, subject), _ratio(model, 1, baseline)) for model in self._blocks
        )


def boss_wins(blocks: Sequence[Sequence[Block]], subject: int, baseline: int) -> tuple[Estimate, ...]:
    """By model, for two of the tables that were played."""
    rate: _Rate = ("seat", 0), GAMES
    return tuple(estimate(_ratio(model, subject, rate), _ratio(model, baseline, rate)) for model in blocks)


def _ratio(blocks: Sequence[Block], side: int, rate: _Rate) -> Ratio:
    times, out_of = rate
    return [(block[side].counts[times], block[side].counts[out_of]) for block in blocks]
