"""A comparison from start to end: set it up, let the bots practise, play, and sum up."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from mafiacfg.analysis.balance import caveats
from mafiacfg.analysis.balance.bots import Lessons, Table
from mafiacfg.analysis.balance.habits import SWEEP, Habits
from mafiacfg.analysis.balance.matchup import Target, match_up
from mafiacfg.analysis.balance.rehearsal import ROUNDS, Practice, learn, practise
from mafiacfg.analysis.balance.report import BalanceReport
from mafiacfg.analysis.balance.rows import Block, Results
from mafiacfg.analysis.balance.sampling import Run, Tally, sample
from mafiacfg.analysis.balance.workers import Workers
from mafiacfg.base.errors import UsageError
from mafiacfg.model.variant import Mix

Progress = Callable[[int, int], None]  # the games played, and how many there will be

MOST_GAMES = 1_000_000
_USUAL_GAMES = 4_000
_USUAL_WORK = 300_000  # for each model, as `work_of` measures it: long games are played fewer times
_BLOCKS = 40  # for each model; their spread gives the intervals
_LONGEST_RUN = 500


def compare_balance(
    variant: Target,
    players: int | None = None,
    *,
    mix: str | Mix | None = None,
    with_pieces: str | Sequence[str] = (),
    against: Target | None = None,
    games: int | None = None,
    seed: int = 0,
    jobs: int = 1,
    models: Sequence[Habits] = SWEEP,
    progress: Progress | None = None,
) -> BalanceReport:
    """How a variant or a mix shifts who wins, set against a baseline.

    `variant` and `against` are built-in ids, paths or loaded variants; a loaded one has no parent to serve
    as its baseline. `games` is for each model and side. With `jobs` above 1 processes are spawned, so a
    script needs its `if __name__ == "__main__":`.
    """
    if games is not None and not 1 <= games <= MOST_GAMES:
        raise UsageError(f"The number of games must be from 1 to {MOST_GAMES:,}.")
    if not models or not all(0 <= level <= 1 for habits in models for level in habits):
        raise UsageError("There must be a model, and each habit must be from 0 to 1.")
    pieces = [with_pieces] if isinstance(with_pieces, str) else with_pieces
    matchup = match_up(variant, players, mix, pieces, against)
    tables = [Table(side.variant, matchup.players, side.mix) for side in (matchup.subject, matchup.baseline)]
    with Workers(tables, jobs) as workers:
        lessons, work_per_game = _rehearse(workers)
        games = games or _BLOCKS * max(min(_USUAL_GAMES, int(_USUAL_WORK / work_per_game)) // _BLOCKS, 1)
        results = Results(matchup, _play(workers, models, lessons, seed, games, progress))
    return BalanceReport(
        matchup=matchup,
        models=tuple(models),
        games=games,
        seed=seed,
        roles=tuple(results.roles()),
        seats=tuple(results.seats()),
        endings=tuple(results.endings()),
        length=results.length(),
        problems=tuple(results.problems()),
        notes=tuple(caveats.notes(matchup)),
        bots=tuple(caveats.worked_out(matchup, lessons)),
        not_modelled=tuple(caveats.not_modelled(matchup)),
    )


def _rehearse(workers: Workers) -> tuple[list[Lessons], float]:
    lessons = [Lessons(), Lessons()]
    for _ in range(ROUNDS):
        practices = list(workers.map(_practise_side, enumerate(lessons)))
        lessons = learn(lessons, practices)
    return lessons, fmean(practice.work_per_game for practice in practices)


def _practise_side(tables: Sequence[Table], task: tuple[int, Lessons]) -> Practice:
    side, lessons = task
    return practise(tables[side], lessons)


def _play(
    workers: Workers,
    models: Sequence[Habits],
    lessons: list[Lessons],
    seed: int,
    games: int,
    progress: Progress | None,
) -> Sequence[Sequence[Block]]:
    blocks = [[(Tally(), Tally()) for _ in range(min(games, _BLOCKS))] for _ in models]
    runs = [
        (block, Run(habits, lessons, seed, numbers))
        for habits, own in zip(models, blocks, strict=True)
        for index, block in enumerate(own)
        for numbers in _pieces(range(index, games, len(own)))
    ]
    played = 0
    for (block, run), tallies in zip(runs, workers.map(sample, [run for _, run in runs]), strict=True):
        for total, tally in zip(block, tallies, strict=True):
            total.add(tally)
        played += len(block) * len(run.numbers)
        if progress:
            progress(played, len(block) * len(models) * games)
    return blocks


def _pieces(numbers: range) -> Iterator[range]:
    return (numbers[start : start + _LONGEST_RUN] for start in range(0, len(numbers), _LONGEST_RUN))
