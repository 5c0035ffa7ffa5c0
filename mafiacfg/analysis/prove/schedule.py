"""Spends a budget of time on a plan: random play, then the search, then whatever is still open."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from mafiacfg.analysis.prove.evidence import ENDS, FIRES, IS_HAD, WINS, Observations, Sighting
from mafiacfg.analysis.prove.lazy.live import LiveRules
from mafiacfg.analysis.prove.search import Search
from mafiacfg.analysis.prove.watch import WatchedEngine
from mafiacfg.base.executor import Executor
from mafiacfg.base.progress import Progress
from mafiacfg.base.text import counted
from mafiacfg.language.state import Setup
from mafiacfg.model.variant import Variant

_FIRST_GAMES = 2_000  # shared among the mixes
_FEWEST_GAMES = 25  # for each
_LATER_GAMES = 1_000
_FIRST_WATCH = 0.3  # seconds
_MOST_POSITIONS = 300_000  # in all processes together
_MOST_JOBS = 8
# At first a mix gets one of so many shares of the time that is left, so that it cannot keep all waiting.
_FAIR_SHARES = 4


@dataclass
class Coverage:
    """How far one mix has been searched."""

    live: LiveRules
    games: int = 0  # played at random
    positions: int = 0
    possible: set[Sighting] | None = None  # after a complete search: no game shows anything else

    @property
    def is_complete(self) -> bool:
        return self.possible is not None

    def rules_out(self, kind: str, id: str) -> bool:
        return self.possible is not None and Sighting(kind, (id,)) not in self.possible


class _Task(NamedTuple):
    place: int  # of its mix in the plan
    setup: Setup
    deadline: float  # by `time.monotonic`, which is one clock for all processes
    games: int = 0  # to play at random
    seed: int = 0
    most_positions: int = 0  # to search
    seen: frozenset[Hashable] = frozenset()  # so far, in any mix
    wanted: frozenset[Sighting] = frozenset()


class _Done(NamedTuple):
    task: _Task
    observations: Observations
    games: int
    positions: int
    possible: set[Sighting] | None


class Campaign:
    """What it has learnt is sound at any moment, so it may be interrupted."""

    def __init__(self, variant: Variant, setups: Sequence[Setup], progress: Progress | None = None) -> None:
        self._variant, self._progress = variant, progress or Progress()
        self.coverage = [Coverage(LiveRules(variant, setup)) for setup in setups]
        self.observations = Observations()

    def run(self, deadline: float, jobs: int) -> None:
        began, jobs = time.monotonic(), min(jobs, len(self.coverage), _MOST_JOBS)
        # The last twentieth is kept for random play in what the search leaves open.
        searches = partial(self._searches, deadline=deadline - (deadline - began) / 20, jobs=jobs)
        work = partial(_perform, progress=self._progress) if jobs == 1 else _perform
        self._report()
        with Executor(jobs, WatchedEngine, self._variant, progress=self._progress) as executor:
            for tasks in (
                self._first_games(began + (deadline - began) / 4),
                searches(lambda mix: not mix.is_complete, _FAIR_SHARES),
                searches(lambda mix: not mix.is_complete, 1),
                searches(self._unshown, _FAIR_SHARES),
                self._later_games(deadline),
            ):
                for done in executor.as_completed(work, tasks):
                    self._take_in(done)

    def _first_games(self, deadline: float) -> Iterator[_Task]:
        games = max(_FIRST_GAMES // max(len(self.coverage), 5), _FEWEST_GAMES)
        return (_Task(at, mix.live.setup, deadline, games, seed=at) for at, mix in enumerate(self.coverage))

    def _searches(
        self, is_due: Callable[[Coverage], object], shares: int, deadline: float, jobs: int
    ) -> Iterator[_Task]:
        waiting = sorted(range(len(self.coverage)), key=lambda at: self.coverage[at].live.setup.players)
        while waiting := [at for at in waiting if is_due(self.coverage[at])]:
            if (left := deadline - time.monotonic()) <= 0:
                return
            until = deadline - left * max(1 - jobs / min(len(waiting), shares), 0)
            mix, seen = self.coverage[at := waiting.pop(0)], frozenset(self.observations.seen)
            yield _Task(at, mix.live.setup, until, 0, 0, _MOST_POSITIONS // jobs, seen, self._unshown(mix))

    def _unshown(self, mix: Coverage) -> frozenset[Sighting]:
        """The rules, endings, roles and wins that its search left possible, and no game has shown."""
        open_ = (it for it in mix.possible or () if it.kind in (FIRES, ENDS, IS_HAD, WINS))
        return frozenset(it for it in open_ if it not in self.observations)

    def _later_games(self, deadline: float) -> Iterator[_Task]:
        unfinished = [at for at, mix in enumerate(self.coverage) if not mix.is_complete]
        for turn in count() if unfinished else ():
            if (left := deadline - time.monotonic()) <= 0:
                return
            at, until = unfinished[turn % len(unfinished)], time.monotonic() + left / len(unfinished)
            yield _Task(at, self.coverage[at].live.setup, until, _LATER_GAMES, seed=len(self.coverage) + turn)

    def _take_in(self, done: _Done) -> None:
        self.observations.merge(done.observations)
        mix = self.coverage[done.task.place]
        mix.games += done.games
        if not done.task.wanted:
            mix.positions = max(mix.positions, done.positions)
        if done.possible is not None:  # it has looked only for the wins that it was asked about
            unasked = {
                Sighting(WINS, it.about) for it in done.possible if it.kind == IS_HAD
            } - done.task.wanted
            mix.possible = done.possible | unasked
        self._report()

    def _report(self) -> None:
        mixes, complete = len(self.coverage), sum(mix.is_complete for mix in self.coverage)
        self._progress.report(f"Searching {counted(mixes, 'mix', 'mixes')}", complete, mixes)


def _perform(engine: WatchedEngine, task: _Task, progress: Progress | None = None) -> _Done:
    """`progress` is for work in the caller's own process, which nothing else could stop."""
    is_first = bool(task.games) and not task.seed  # it is watched for a while, however late it begins
    until = max(task.deadline, time.monotonic() + _FIRST_WATCH if is_first else 0)
    search, random, games = Search(engine, task.setup, progress), Random(task.seed), 0
    (shown := search.games.observations).seen.update(task.seen)
    engine.machine.looks_for = lambda entry: Sighting.of(entry) not in shown and time.monotonic() < until
    while games < task.games and (not games or time.monotonic() < task.deadline):
        (progress or Progress()).stop_if_cancelled()
        search.games.play(random)
        games += 1
    possible = (
        search.exhaust(task.deadline, task.most_positions, task.wanted) if task.most_positions else None
    )
    return _Done(task, search.games.observations, games, search.positions, possible)
