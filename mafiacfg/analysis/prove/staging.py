"""A few games after the search, in which two pieces are taken and named often.

The search stops at the first way in which two pieces meet, and does not ask how their wins do.
"""

from __future__ import annotations

import time
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from random import Random

from mafiacfg.analysis.prove.evidence import Observations, Sighting, owner_of
from mafiacfg.analysis.prove.games import RealGames
from mafiacfg.analysis.prove.lazy.live import LiveRules
from mafiacfg.analysis.prove.watch import MEETING, How, WatchedEngine
from mafiacfg.analysis.prove.wins import Tie, ties_in
from mafiacfg.base.progress import Progress
from mafiacfg.engine import Game
from mafiacfg.language.vocabulary import PASS

_ROUNDS, _GAMES = 12, 12  # each question has its turn in a round, so that a deadline slights none


class Staging:
    def __init__(self, engine: WatchedEngine, setups: Sequence[LiveRules], shown: Observations) -> None:
        self._engine, self._shown, self._random = engine, shown, Random(0)
        self._setups = sorted(setups, key=lambda live: live.setup.players)
        self._games = cache(lambda live: RealGames(engine, live.setup))
        self.ties: dict[Tie, Game | None] = {}

    def run(self, deadline: float, progress: Progress, own: Collection[str]) -> None:
        """The questions on the `own` pieces come first."""
        distinct = {frozenset(it.pieces): it for it in self._setups}
        self.ties = dict.fromkeys(tie for live in distinct.values() for tie in ties_in(live))
        machine = self._engine.machine
        ways = [it for it in map(Sighting.of, machine.meetings_declared()) if it in self._shown]
        questions = [(tuple(map(owner_of, it.about[:2])), it) for it in ways]
        stageable = [(it.pieces, it) for it in self.ties if it.reads or it.how != How.DEPENDS]
        waiting: list[tuple[tuple[str, ...], Sighting | Tie]] = [*questions, *stageable]
        waiting.sort(key=lambda it: {*own}.isdisjoint(it[0]))
        for _ in range(_ROUNDS):
            for pieces, question in waiting:
                progress.stop_if_cancelled()
                if time.monotonic() > deadline:
                    return
                if isinstance(question, Tie):
                    machine.looks_for = lambda entry: False
                    shows = filter(question.is_shown_by, self._play(pieces))
                    self.ties[question] = self.ties[question] or next(shows, None)
                else:
                    self._look_for(question, pieces)

    def _look_for(self, wanted: Sighting, pieces: Sequence[str]) -> None:
        if any(it.way == wanted.way for it in self._shown.games):
            return
        self._engine.machine.looks_for = lambda entry: entry[1:] == (MEETING, *wanted.about)
        for game in self._play(pieces):
            if any(Sighting.of(entry) == wanted for entry in game.state.log):
                self._shown.keep(wanted, game.state.setup, game.moves)
                return

    def _play(self, pieces: Sequence[str]) -> Iterator[Game]:
        for live in [it for it in self._setups if it.pieces >= {*pieces}][:1]:
            for _ in range(_GAMES):
                takes = self._random.sample([*(f"take {id}" for id in pieces), "take 1", "take 3"], 3)
                script = ["stash 0", *([PASS] if live.variant.theft.bag else []), *takes]
                yield self._games(live).play(self._random, script, pieces)
