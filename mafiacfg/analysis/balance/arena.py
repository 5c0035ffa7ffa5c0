"""Has the bots practise and play at several tables with the same luck, on all the workers."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple, Self

from mafiacfg.analysis.balance.matchup import Contender
from mafiacfg.analysis.balance.sampling import GAMES, WORK, Run, Sampler, TableKey, Tally
from mafiacfg.base.executor import Executor
from mafiacfg.base.progress import Progress
from mafiacfg.bots import Habits
from mafiacfg.bots.lessons import Lessons, reconciled
from mafiacfg.model.variant import Variant

Block = Sequence[Tally]  # the same games at each table

_BLOCKS = 40  # for each model; their spread gives the intervals
_LONGEST_RUN = 10  # games; a cancel may have to wait for that many
_PILOT_GAMES = 4  # for each model
_PILOT_WORK = 0.05  # of the whole, at most


class Entrant(NamedTuple):
    table: TableKey
    lessons: Lessons


class Arena:
    def __init__(
        self, variants: Sequence[Variant], models: Sequence[Habits], jobs: int, progress: Progress
    ) -> None:
        self.models, self._variants, self._progress = tuple(models), variants, progress
        self._executor = Executor(jobs, Sampler, variants, progress=progress)
        self._identities = count(1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._executor.__exit__()

    def enter(self, players: int, sides: Sequence[Contender], games: int, stage: str) -> list[Entrant]:
        """The bots practise for this many games at each table."""
        places = {id(variant): place for place, variant in enumerate(self._variants)}
        keys = [
            TableKey(places[id(variant)], players, None if mix is None else tuple(mix.items()))
            for variant, mix in sides
        ]
        self._progress.report(stage)
        practices = []
        for practice in self._executor.map(Sampler.practise, [(key, games) for key in keys]):
            practices.append(practice)
            self._progress.report(stage)
        lessons = [Lessons(practice, next(self._identities)) for practice in reconciled(practices)]
        return list(map(Entrant, keys, lessons))

    def affordable(self, entrants: Sequence[Entrant], work: float, stage: str) -> float:
        """How many games for each model and table take this much work, judging by a few pilot games."""
        total = Tally()
        # The models with the poorest reading come first, and their games take longest.
        runs = (Run(*entrant, habits, "pilot", range(n, n + 1))
                for n in range(_PILOT_GAMES) for habits in self.models for entrant in entrants)  # fmt: skip
        for tally in self._executor.map(Sampler.sample, runs):
            total.add(tally)
            self._progress.report(stage)
            if total.counts[WORK] > _PILOT_WORK * work:
                break
        return work * total.counts[GAMES] / max(total.counts[WORK], 1) / len(entrants) / len(self.models)

    def play(self, entrants: Sequence[Entrant], seed: str, games: int, stage: str) -> list[list[Block]]:
        """By model. `stage` may quote the `{total}` of games."""
        blocks = [[[Tally() for _ in entrants] for _ in range(min(games, _BLOCKS))] for _ in self.models]
        runs = [
            (block[place], Run(*entrant, habits, seed, numbers[start : start + _LONGEST_RUN]))
            for habits, own in zip(self.models, blocks, strict=True)
            for place, entrant in enumerate(entrants)
            for index, block in enumerate(own)
            for numbers in [range(index, games, len(own))]
            for start in range(0, len(numbers), _LONGEST_RUN)
        ]
        played, total = 0, len(entrants) * len(self.models) * games
        tallies = self._executor.map(Sampler.sample, (run for _, run in runs))
        for (sum_so_far, run), tally in zip(runs, tallies, strict=True):
            sum_so_far.add(tally)
            played += len(run.numbers)
            self._progress.report(stage.format(total=total), played, total)
        return [list(own) for own in blocks]
