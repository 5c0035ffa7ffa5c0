"""Turns the counts of two tables into the rows of a report."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from mafiacfg.analysis.balance.arena import Blocks, total
from mafiacfg.analysis.balance.estimates import Estimate, Figure, PieceLine, estimate
from mafiacfg.analysis.balance.matchup import Matchup
from mafiacfg.analysis.balance.sampling import ACCUSATIONS, GAMES, LOOT, Key
from mafiacfg.base.fields import in_language
from mafiacfg.bots import Habits
from mafiacfg.bots.habits import kinds_of_table
from mafiacfg.bots.lessons import Lessons
from mafiacfg.i18n.nouns import without_article
from mafiacfg.mixes.conditions import stands_for

Rate = tuple[Key, Key]  # what is counted, and out of what
BOSS_WINS: Rate = ("seat", 0), GAMES

# Two tables that learn to win from other games settle on other tactics, which their games alone do not show.
_LUCK_IN_LEARNING = 2


class Played(NamedTuple):
    """The games of one table."""

    casual: Sequence[Blocks]  # by model
    to_win: Blocks
    thefts: Blocks  # of the table that plays to win, in games that are only imagined after them
    lessons: Lessons


def compared(ours: Blocks, theirs: Blocks, rate: Rate, their_rate: Rate | None = None) -> Estimate:
    """Over the blocks that both have."""
    ratios = (
        [(blocks[at].counts[times], blocks[at].counts[out_of]) for at in range(min(len(ours), len(theirs)))]
        for blocks, (times, out_of) in ((ours, rate), (theirs, their_rate or rate))
    )
    return estimate(*ratios)


def wins_of(kind: str | None) -> Rate:
    return ("won", kind), ("held", kind)


class Results:
    def __init__(
        self, matchup: Matchup, models: Sequence[Habits], ours: Played, theirs: Played, share: float = 1
    ) -> None:
        """`share` is that of the chance of error that this look at the casual games may use."""
        self.matchup, self.played, self._models, self._share = matchup, (ours, theirs), models, share
        self.totals = total(ours.casual), total(theirs.casual)
        self.games = self.totals[0].counts[GAMES]
        self._variants = matchup.subject.variant, matchup.baseline.variant

    @cached_property
    def _held(self) -> list[dict[str, str]]:
        """For each side, the roles and items that came up, each with its kind."""
        return [
            {id: kinds[id] for id in side.pieces if tally.counts["held", kinds.get(id)]}
            for side, tally in zip((self.matchup.subject, self.matchup.baseline), self.totals, strict=True)
            for kinds in [side.kinds]
        ]

    def roles(self) -> Iterator[Figure]:
        ours, theirs = self._held
        rows = [self.role(id) for id in ours]
        paired = {row.versus[0] if row.versus else row.id for row in rows}
        yield from rows
        yield from (self.role(id) for id in theirs if id not in paired)

    def role(self, id: str) -> Figure:
        """One that the baseline lacks is set against the one that it replaces."""
        (variant, other), (ours, theirs) = self._variants, self._held
        rival = next((it for it in stands_for(variant, id) if it in theirs), id) if id in ours else id
        versus = None if rival == id else (rival, without_article(other.name_of(rival)))
        name = without_article((variant if id in variant.pieces else other).name_of(id))
        return self._figure(id, name, wins_of(ours.get(id)), wins_of(theirs.get(rival)), versus)

    def boss(self) -> Figure:
        id = self._variants[0].theft.boss_role
        return self._figure(id, without_article(self._variants[0].name_of(id)), BOSS_WINS)

    def seats(self) -> Iterator[Figure]:
        for seat in range(self.matchup.players):
            yield self._figure(seat, f"Seat {seat}", (("seat", seat), GAMES))

    def endings(self) -> Iterator[Figure]:
        variant, other = self._variants
        for id, ending in {**other.endings, **variant.endings}.items():
            if any(tally.counts["ending", id] for tally in self.totals):
                yield self._figure(id, in_language(ending.name), (("ending", id), GAMES))

    def length(self) -> Figure:
        return self._figure("accusations", "Accusations", (ACCUSATIONS, GAMES))

    def line(self, id: str) -> PieceLine:
        counts, variant = total([self.played[0].thefts]).counts, self._variants[0]
        games, robbers = counts[GAMES], variant.theft.loot_role
        taken, first, bagged = (
            counts[it, id] / games if games else None for it in ("taken", "first", "bagged")
        )
        thieves = self._figure(robbers, variant.name_of(robbers, 2), wins_of(LOOT))
        return PieceLine(
            self.matchup.subject.counts(),
            self.games,
            self.role(id),
            self.boss(),
            thieves,
            taken,
            first,
            bagged,
        )

    def _figure(
        self,
        id: str | int,
        name: str,
        rate: Rate,
        their_rate: Rate | None = None,
        versus: tuple[str, str] | None = None,
    ) -> Figure:
        ours, theirs = self.played
        casual = (compared(*both, rate, their_rate) for both in zip(ours.casual, theirs.casual, strict=True))
        to_win = compared(ours.to_win, theirs.to_win, rate, their_rate)
        return Figure(
            id,
            name,
            tuple(it._replace(share=self._share) for it in casual),
            versus,
            kinds_of_table(self._models),
            to_win._replace(error=to_win.error * _LUCK_IN_LEARNING),
        )
