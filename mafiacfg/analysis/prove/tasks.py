"""One piece of work on one setup."""

from __future__ import annotations

import time
from random import Random
from typing import NamedTuple

from mafiacfg.analysis.prove.abstraction import Goal
from mafiacfg.analysis.prove.conflicts import CLASH, TIE, WatchedEngine
from mafiacfg.analysis.prove.evidence import Observations
from mafiacfg.analysis.prove.search import Search
from mafiacfg.base.progress import Progress
from mafiacfg.language.state import Setup

_FIRST_WATCH = 0.3  # seconds


class Task(NamedTuple):
    place: int  # of its mix in the plan
    setup: Setup
    deadline: float  # by `time.monotonic`, which is one clock for all processes
    games: int = 0  # to play at random
    seed: int = 0
    most_positions: int = 0  # to search
    goal: Goal = Goal()


class Done(NamedTuple):
    task: Task
    evidence: Observations
    games: int
    positions: int
    is_complete: bool


def perform(engine: WatchedEngine, task: Task, progress: Progress | None = None) -> Done:
    """`progress` is for work in the caller's own process, which nothing else could stop."""
    is_first = bool(task.games) and not task.seed  # it is watched for a while, however late it begins
    engine.machine.watch(until=max(task.deadline, time.monotonic() + _FIRST_WATCH if is_first else 0))
    search, random, games = Search(engine, task.setup, task.goal, progress), Random(task.seed), 0
    while games < task.games and (not games or time.monotonic() < task.deadline):
        search.sample(random)
        games += 1
    evidence = search.evidence
    is_complete = bool(task.most_positions) and search.exhaust(task.deadline, task.most_positions)
    if is_complete and evidence.pairs(TIE) - evidence.pairs(CLASH):
        # Two rules agreed wherever they met, but they might not in a position that was taken to be alike.
        search = Search(engine, task.setup, task.goal._replace(every_result=True), progress)
        is_complete = search.exhaust(task.deadline, task.most_positions)
        evidence.merge(search.evidence)
    return Done(task, evidence, games, search.visited, is_complete and not engine.machine.has_looked_away)
