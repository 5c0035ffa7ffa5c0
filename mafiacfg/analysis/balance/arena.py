"""Has the bots practise and play at several tables with the same luck, on all the workers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count, cycle, islice
from typing import NamedTuple, Self

from mafiacfg.analysis.balance.matchup import Contender
from mafiacfg.analysis.balance.sampling import WORK, Run, Sampler, TableKey, Tally
from mafiacfg.base.executor import Executor
from mafiacfg.base.progress import Progress
from mafiacfg.bots import Habits
from mafiacfg.bots.lessons import Lessons, Practice, reconciled
from mafiacfg.model.variant import Variant

# Games counted in blocks, whose spread gives the intervals. A block has the same luck at every table.
Blocks = dict[int, Tally]

_BLOCKS = 40
_LONGEST_RUN = 12  # games; a cancel may have to wait for that many
_PILOT_GAMES, _LEAST_PILOT_GAMES = 48, 4  # in all, and at each table


class Entrant(NamedTuple):
    table: TableKey
    lessons: Lessons


def total(several: Iterable[Blocks]) -> Tally:
    return Tally().add(*(tally for blocks in several for tally in blocks.values()))


class Arena:
    def __init__(
        self, variants: Sequence[Variant], models: Sequence[Habits], jobs: int, progress: Progress
    ) -> None:
        self.models, self._progress = tuple(models), progress
        self.stage = "The bots are learning the rules"
        self.practices: dict[TableKey, Practice] = {}
        self._variants = list({id(variant): variant for variant in variants}.values())
        self._executor = Executor(jobs, Sampler, self._variants, progress=progress)
        self._identities = count(1)
        self._played, self._planned = 0, 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._executor.__exit__()

    def expect(self, games: float) -> None:
        """About so many are left to play, for a bar to show."""
        self._planned = self._played + round(games)

    def key(self, players: int, side: Contender) -> TableKey:
        place = next(at for at, variant in enumerate(self._variants) if variant is side.variant)
        return TableKey(place, players, None if side.mix is None else tuple(side.mix.items()))

    def lessons(self, practice: Practice) -> Lessons:
        return Lessons(practice, next(self._identities))

    def enter(
        self, players: int, sides: Sequence[Contender], games: int, beside: Sequence[Entrant] = ()
    ) -> list[Entrant]:
        """The bots practise for this many games at each new table, and agree with those `beside` it."""
        keys = [self.key(players, side) for side in sides]
        new = [key for key in dict.fromkeys(keys) if key not in self.practices]
        self._report()
        for key, practice in zip(
            new, self._executor.map(Sampler.practise, [(k, games) for k in new]), strict=True
        ):
            self.practices[key] = practice
            self._report()
        agreed = reconciled([self.practices[key] for key in (*keys, *(it.table for it in beside))])
        return [Entrant(key, self.lessons(practice)) for key, practice in zip(keys, agreed, strict=False)]

    def pilot(self, entrants: Sequence[Entrant]) -> tuple[list[list[Blocks]], list[float]]:
        """A few games that count for nothing else, by table and model; and the work of one at each table."""
        games = max(_PILOT_GAMES // len(entrants), _LEAST_PILOT_GAMES)
        models = len(self.models)
        # Every fifth of the usual models, so that a few games meet every level of each habit.
        places = [*islice(cycle(sorted(range(models), key=lambda at: at * 5 % models)), games)]
        runs = [
            Run(*entrant, habits, "pilot", range(places.count(at)))
            for entrant in entrants
            for at, habits in enumerate(self.models)
        ]
        played = self._by_table(self.play(runs))
        return played, [max(total(own).counts[WORK], 1) / games for own in played]

    def casual(
        self, entrants: Sequence[Entrant], seed: str, numbers: range, earlier: Sequence[Sequence[Blocks]] = ()
    ) -> list[list[Blocks]]:
        """Games under every model, by table and model. They come on top of any `earlier` ones."""
        runs = [Run(*entrant, habits, seed, numbers) for entrant in entrants for habits in self.models]
        return self._by_table(self.play(runs, [blocks for own in earlier for blocks in own]))

    def play(self, runs: Sequence[Run], earlier: Sequence[Blocks] = ()) -> list[Blocks]:
        copies = (
            {at: Tally().add(tally) for at, tally in blocks.items()} for blocks in earlier or [{}] * len(runs)
        )
        played: list[Blocks] = [defaultdict(Tally, blocks) for blocks in copies]
        parts = [
            (blocks, run._replace(numbers=run.numbers[start : start + _LONGEST_RUN]))
            for blocks, run in zip(played, runs, strict=True)
            for start in range(0, len(run.numbers), _LONGEST_RUN)
        ]
        results = self._executor.map(Sampler.sample, (run for _, run in parts))
        for (blocks, run), tallies in zip(parts, results, strict=True):
            for number, tally in zip(run.numbers, tallies, strict=True):
                blocks[number % _BLOCKS].add(tally)
            self._played += len(tallies)
            self._report()
        return played

    def _by_table(self, played: list[Blocks]) -> list[list[Blocks]]:
        return [played[at : at + len(self.models)] for at in range(0, len(played), len(self.models))]

    def _report(self) -> None:
        self._progress.report(self.stage, min(self._played, self._planned), self._planned or None)
