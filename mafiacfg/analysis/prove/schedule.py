"""Spends a budget of time on a plan: random play, then the search, then whatever is still open."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from mafiacfg.analysis.prove.abstraction import Goal
from mafiacfg.analysis.prove.conflicts import WatchedEngine
from mafiacfg.analysis.prove.evidence import Observations
from mafiacfg.analysis.prove.live import LiveRules
from mafiacfg.analysis.prove.tasks import Done, Task, perform
from mafiacfg.base.executor import Executor
from mafiacfg.base.progress import Progress
from mafiacfg.base.text import counted
from mafiacfg.engine import Engine
from mafiacfg.language.state import Setup

_FIRST_GAMES = 3_000  # shared among the mixes
_FEWEST_GAMES = 60  # for each
_LATER_GAMES = 1_000
_QUICK_POSITIONS = 2_000
_MOST_POSITIONS = 5_000_000  # in all processes together; each takes 150 to 300 bytes
_MOST_JOBS = 8


@dataclass
class Coverage:
    """How far one mix has been searched."""

    live: LiveRules
    games: int = 0  # played at random
    positions: int = 0
    is_complete: bool = False
    cannot_win: set[str] = field(default_factory=set)  # the roles that a complete search showed never to win

    @property
    def setup(self) -> Setup:
        return self.live.setup


class Campaign:
    """What it has learnt is sound at any moment, so it may be interrupted."""

    def __init__(self, engine: Engine, setups: Sequence[Setup], progress: Progress | None = None) -> None:
        self._engine, self._progress = engine, progress or Progress()
        self.coverage = [Coverage(LiveRules(engine.variant, setup)) for setup in setups]
        self.evidence = Observations()

    def run(self, deadline: float, jobs: int) -> None:
        began, jobs = time.monotonic(), min(jobs, len(self.coverage), _MOST_JOBS)
        memory = _MOST_POSITIONS // jobs

        def after(share: float) -> float:
            return began + (deadline - began) * share

        # The last tenth, or three seconds, is kept for what the search leaves open.
        search_ends = max(after(0.9), deadline - 3)
        smallest_first = sorted(range(len(self.coverage)), key=lambda at: self.coverage[at].setup.players)
        work = partial(perform, progress=self._progress) if jobs == 1 else perform
        self._report()
        with Executor(jobs, WatchedEngine, self._engine.variant, progress=self._progress) as executor:
            for tasks in (
                self._first_games(after(0.25)),
                self._glances(after(0.5)),
                self._searches(smallest_first, search_ends, memory),
                self._wins(smallest_first, deadline, memory),
                self._later_games(deadline),
            ):
                for done in executor.as_completed(work, tasks):
                    self._take_in(done)

    def _first_games(self, deadline: float) -> Iterator[Task]:
        games = max(_FIRST_GAMES // max(len(self.coverage), 5), _FEWEST_GAMES)
        return (Task(at, mix.setup, deadline, games, seed=at) for at, mix in enumerate(self.coverage))

    def _glances(self, deadline: float) -> Iterator[Task]:
        """A short search of each mix that may be small, so that a large one cannot keep them all waiting."""
        for at, mix in enumerate(self.coverage):
            too_large = (other for other in self.coverage if other.positions and not other.is_complete)
            if not any(other.setup.players < mix.setup.players for other in too_large):
                yield from self._searches([at], deadline, _QUICK_POSITIONS)

    def _searches(self, order: Iterable[int], deadline: float, most_positions: int) -> Iterator[Task]:
        for at in order:
            if not self.coverage[at].is_complete and time.monotonic() < deadline:
                yield Task(at, self.coverage[at].setup, deadline, most_positions=most_positions)

    def _wins(self, order: Iterable[int], deadline: float, most_positions: int) -> Iterator[Task]:
        """The search for holes forgets who wins where it can. For a role that has yet to win, it must not."""
        for at in order:
            mix = self.coverage[at]
            unseen = frozenset(mix.live.roles.keys() & (self.evidence.roles - self.evidence.winners))
            if unseen and mix.is_complete and time.monotonic() < deadline:
                yield Task(at, mix.setup, deadline, most_positions=most_positions, goal=Goal(unseen))

    def _later_games(self, deadline: float) -> Iterator[Task]:
        unfinished = [at for at, mix in enumerate(self.coverage) if not mix.is_complete]
        for turn in count() if unfinished else ():
            if (left := deadline - time.monotonic()) <= 0:
                return
            at, own_deadline = unfinished[turn % len(unfinished)], time.monotonic() + left / len(unfinished)
            yield Task(
                at, self.coverage[at].setup, own_deadline, _LATER_GAMES, seed=len(self.coverage) + turn
            )

    def _take_in(self, done: Done) -> None:
        self.evidence.merge(done.evidence)
        mix, asked = self.coverage[done.task.place], done.task.goal.can_win
        mix.games += done.games
        if not asked:
            mix.positions = max(mix.positions, done.positions)
            mix.is_complete |= done.is_complete
        elif done.is_complete:
            mix.cannot_win |= asked - done.evidence.winners
        self._report()

    def _report(self) -> None:
        mixes, complete = len(self.coverage), sum(mix.is_complete for mix in self.coverage)
        self._progress.report(f"Searching {counted(mixes, 'mix', 'mixes')}", complete, mixes)
