"""Finds the mix with some new pieces under which the first boss wins as often as at the parent's row.

It adds or takes Jokers while that helps. If a gap is left, it tries the nearest swaps too.
"""

from __future__ import annotations

from itertools import islice
from statistics import fmean
from typing import Any, NamedTuple

from mafiacfg.analysis.balance.arena import Arena, Blocks, Entrant
from mafiacfg.analysis.balance.comparison import rounded_games
from mafiacfg.analysis.balance.estimates import Estimate, averaged, estimate_json
from mafiacfg.analysis.balance.matchup import Contender
from mafiacfg.analysis.balance.rows import BOSS_WINS, compared
from mafiacfg.language.trees import Tree
from mafiacfg.mixes import judge, swaps, whole_mix
from mafiacfg.mixes.space import space_of
from mafiacfg.model.variant import JOKER, Mix, Variant

_PRACTICE_GAMES = 80
_WORK = 260_000  # of each side, in judging the pick; a candidate first gets half of that
_SWAPS = 2  # how many are tried
_CLOSE = 0.04  # a gap in the boss's chances that is left alone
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


class _Candidate(NamedTuple):
    mix: Mix
    entrant: Entrant
    games: list[Blocks]  # of the search, by model


class Tuner:
    """For one number of players."""

    def __init__(
        self, arena: Arena, players: int, start: Contender, wanted: Mix, parent: Contender, seed: int
    ) -> None:
        self._arena, self._players, self._variant, self._start = arena, players, start.variant, start.counts()
        self._wanted, self._parent, self._seed = wanted, parent, seed
        self._tried: list[_Candidate] = []

    def propose(self, games: int | None) -> Proposal:
        """`games` is for each model and side of the final comparison."""
        arena, start = self._arena, Contender(self._variant, self._start)
        arena.stage = f"Tuning for {self._players} players"
        entrants = arena.enter(self._players, [self._parent, start], _PRACTICE_GAMES)
        games = games or rounded_games(_WORK / fmean(arena.pilot(entrants)[1]) / len(arena.models))
        self._usual, best = _Candidate({}, entrants[0], []), _Candidate(self._start, entrants[1], [])
        self._tried = [best]
        arena.expect(5 * games * len(arena.models))
        if start != self._parent:
            best = self._search(best, max(games // 2, 1))
        theirs, ours = arena.casual([self._usual.entrant, best.entrant], str(self._seed), range(games))
        verdict = judge(self._variant, self._players, best.mix).verdict
        return Proposal(
            self._players, best.mix, verdict, _gap(ours, theirs), self._parent, games, len(self._tried)
        )

    def _search(self, best: _Candidate, games: int) -> _Candidate:
        self._play([self._usual, best], range(games))
        step = -1 if self._excess(best) > 0 else 1
        while self._excess(best) * -step > _CLOSE and (mix := self._with_jokers(best.mix, step)):
            if self._distance(other := self._candidate(mix, games)) >= self._distance(best):
                break
            best = other
        for mix in self._near(best.mix) if abs(self._excess(best)) > _CLOSE else ():
            self._candidate(mix, games)
        # Of several, one looks good by luck, so the best two play on.
        if len(last := sorted(self._tried, key=self._distance)[:2]) > 1:
            self._play([self._usual, *last], range(games, 2 * games))
        return min(last, key=self._distance)

    def _candidate(self, mix: Mix, games: int) -> _Candidate:
        side, earlier = Contender(self._variant, mix), [it.entrant for it in (self._usual, *self._tried)]
        (entrant,) = self._arena.enter(self._players, [side], _PRACTICE_GAMES, earlier)
        self._tried.append(_Candidate(mix, entrant, []))
        self._play(self._tried[-1:], range(games))
        return self._tried[-1]

    def _play(self, candidates: list[_Candidate], numbers: range) -> None:
        earlier = [it.games for it in candidates] if numbers.start else []
        played = self._arena.casual(
            [it.entrant for it in candidates], f"{self._seed} search", numbers, earlier
        )
        for candidate, games in zip(candidates, played, strict=True):
            candidate.games[:] = games

    def _excess(self, candidate: _Candidate) -> float:
        return _gap(candidate.games, self._usual.games).difference or 0

    def _distance(self, candidate: _Candidate) -> float:
        changes = sum(
            abs(candidate.mix.get(id, 0) - self._start.get(id, 0)) for id in self._variant.mix_pieces
        )
        return abs(self._excess(candidate)) + _PLAINNESS * changes

    def _with_jokers(self, mix: Mix, more: int) -> Mix | None:
        other = {**mix, JOKER: mix[JOKER] + more}
        is_open = other[JOKER] >= self._wanted.get(JOKER, 0) and swaps.is_legal(
            self._variant, self._players, other
        )
        return other if is_open else None

    def _near(self, mix: Mix) -> list[Mix]:
        """The nearest that differ only in the pieces of the usual rows and draw no new remark."""
        variant, players = self._variant, self._players
        usual = {id for row in variant.table.values() for id in row if id in variant.counted_pieces} - set(
            self._wanted
        )
        required: list[Tree] = [
            ("equal", ("mix", id), mix.get(id, 0)) for id in variant.mix_pieces if id not in usual
        ]
        found = space_of(variant, players, required, standard=False).cheapest(
            lambda id, n: abs(n - mix.get(id, 0))
        )
        others = (whole_mix(variant, players, other) for cost, other in islice(found, 12 * _SWAPS) if cost)
        remarks = _remarks(variant, players, mix)
        return list(islice((it for it in others if _remarks(variant, players, it) <= remarks), _SWAPS))


def _gap(ours: list[Blocks], theirs: list[Blocks]) -> Estimate:
    return averaged([compared(*both, BOSS_WINS) for both in zip(ours, theirs, strict=True)])


def _remarks(variant: Variant, players: int, mix: Mix) -> set[str]:
    """The variant's own conditions that a mix does not meet."""
    judgement = judge(variant, players, mix)
    return {r.values["condition"] for r in (*judgement.reasons, *judgement.notes) if r.key == "condition"}
