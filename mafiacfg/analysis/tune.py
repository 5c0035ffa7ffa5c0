"""Finds the mix with some new pieces under which the first boss wins as often as at the parent's row.

Candidates are raced by successive halving: first the numbers of Jokers, then the swaps nearest to the winner.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from statistics import fmean
from typing import Any, NamedTuple

from mafiacfg.analysis.balance.arena import Arena, Entrant
from mafiacfg.analysis.balance.comparison import USUAL_WORK, rounded_games
from mafiacfg.analysis.balance.estimates import Estimate, averaged, estimate_json
from mafiacfg.analysis.balance.matchup import Contender
from mafiacfg.analysis.balance.rows import boss_wins
from mafiacfg.language.trees import Tree
from mafiacfg.mixes import judge, swaps
from mafiacfg.mixes.search import legality, space_of
from mafiacfg.model.variant import JOKER, Mix, Variant

_PRACTICE_GAMES = 300
_SHARE_OF_WORK = 0.12  # of a usual comparison, for judging the pick; the races take three times that
_JOKER_COUNTS, _SWAPS = 4, 6  # how many of each are raced
_PLAINNESS = 0.0075  # what a piece more or fewer must gain, in the boss's chances, to be worth the change


class Proposal(NamedTuple):
    players: int
    mix: Mix
    verdict: str  # by the variant's present table
    boss: Estimate  # his wins with this mix and at the parent's row, in games that had no part in the choice
    parent: Contender
    games: int  # for each model and side
    tried: int  # mixes

    def to_json(self) -> dict[str, Any]:
        parent = {"variant": self.parent.variant.id, "mix": dict(self.parent.counts())}
        return {**self._asdict(), "mix": dict(self.mix), "boss": estimate_json(self.boss), "parent": parent}


class Tuner:
    """For one number of players."""

    def __init__(
        self, arena: Arena, players: int, start: Contender, wanted: Mix, parent: Contender, seed: int
    ) -> None:
        self._arena, self._players, self._variant, self._start = arena, players, start.variant, start.counts()
        self._wanted, self._parent, self._seed = wanted, parent, seed
        self._stage = f"Tuning for {players} players"
        self._tried: set[str] = set()

    def propose(self, games: int | None) -> Proposal:
        """`games` is for each model and side of the final comparison."""
        arena = self._arena
        by_jokers = self._entered(self._with_other_jokers())
        games = games or rounded_games(
            arena.affordable(by_jokers[1][:2], _SHARE_OF_WORK * USUAL_WORK, self._stage)
        )
        best = self._start
        if Contender(self._variant, best) != self._parent:
            best = self._race(*by_jokers, max(games // 3, 1), "Jokers")
            best = self._race(*self._entered(self._near(best)), max(games // 5, 1), "swaps")
        _, entrants = self._entered([best])
        blocks = arena.play(entrants, str(self._seed), games, f"{self._stage}: judging the pick")
        verdict = judge(self._variant, self._players, best).verdict
        boss = averaged(boss_wins(blocks, 1, 0))
        return Proposal(self._players, best, verdict, boss, self._parent, games, len(self._tried))

    def _entered(self, mixes: Sequence[Mix]) -> tuple[list[Mix], list[Entrant]]:
        """The parent's row is the first entrant."""
        self._tried.update(map(str, mixes))
        sides = [self._parent, *(Contender(self._variant, mix) for mix in mixes)]
        return list(mixes), self._arena.enter(self._players, sides, _PRACTICE_GAMES, self._stage)

    def _race(self, mixes: list[Mix], entrants: list[Entrant], games: int, what: str) -> Mix:
        """Each round drops the worse half, but the first mix stays for the final, which is twice as long."""
        gaps: dict[int, list[float]] = {at: [] for at in range(1, len(entrants))}
        rounds = 0

        def distance(at: int) -> float:
            changes = sum(
                abs(mixes[at - 1].get(id, 0) - self._start.get(id, 0)) for id in self._variant.mix_pieces
            )
            return abs(fmean(gaps[at])) + _PLAINNESS * changes

        while len(gaps) > 1:
            for _ in range(2 if len(gaps) == 2 and rounds else 1):
                rounds += 1
                racing = [entrants[at] for at in (0, *gaps)]
                seed, stage = f"{self._seed} {what} {rounds}", f"{self._stage}: trying {what}"
                blocks = self._arena.play(racing, seed, games, stage)
                for place, own in enumerate(gaps.values(), 1):
                    own.append(averaged(boss_wins(blocks, place, 0)).difference or 0)
            ranked = sorted(gaps, key=lambda at: (at > 1 and len(gaps) > 2, distance(at)))
            gaps = {at: gaps[at] for at in ranked[: (len(gaps) + 1) // 2]}
        return mixes[next(iter(gaps)) - 1]

    def _with_other_jokers(self) -> list[Mix]:
        counts = range(self._wanted.get(JOKER, 0), self._variant.box.get(JOKER, 0) + 1)
        mixes = ({**self._start, JOKER: n} for n in sorted(counts, key=lambda n: abs(n - self._start[JOKER])))
        return list(
            islice((mix for mix in mixes if swaps.is_legal(self._variant, self._players, mix)), _JOKER_COUNTS)
        )

    def _near(self, mix: Mix) -> list[Mix]:
        """It, and the nearest that differ only in the pieces of the usual rows and draw no new remark."""
        variant, players = self._variant, self._players
        usual = {id for row in variant.table.values() for id in row if id in variant.counted_pieces} - set(
            self._wanted
        )
        required: list[Tree] = [
            ("equal", ("mix", id), mix.get(id, 0)) for id in variant.mix_pieces if id not in usual
        ]
        required += legality(variant, standard=False).values()
        found = space_of(variant, players, required, standard=False).cheapest(
            lambda id, n: abs(n - mix.get(id, 0))
        )
        others = (swaps.tidy(variant, players, other) for cost, other in islice(found, 4 * _SWAPS) if cost)
        remarks = _remarks(variant, players, mix)
        return [
            mix,
            *islice((other for other in others if _remarks(variant, players, other) <= remarks), _SWAPS - 1),
        ]


def _remarks(variant: Variant, players: int, mix: Mix) -> set[str]:
    """The variant's own conditions that a mix does not meet."""
    judgement = judge(variant, players, mix)
    return {r.values["condition"] for r in (*judgement.reasons, *judgement.notes) if r.key == "condition"}
