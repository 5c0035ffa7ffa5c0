"""One piece of work on one setup, and the processes that share such pieces out."""

from __future__ import annotations

import multiprocessing
import signal
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from random import Random
from typing import NamedTuple

from mafiacfg.analysis.prove.abstraction import Question
from mafiacfg.analysis.prove.conflicts import CLASH, TIE, WatchedEngine
from mafiacfg.analysis.prove.evidence import Evidence
from mafiacfg.analysis.prove.search import Search
from mafiacfg.base.errors import MafiacfgError
from mafiacfg.engine import Engine
from mafiacfg.engine.state import Setup
from mafiacfg.model.variant import Variant


class Task(NamedTuple):
    place: int  # of its mix in the plan
    setup: Setup
    deadline: float  # by `time.monotonic`, which is one clock for all processes
    games: int = 0  # to play at random
    seed: int = 0
    most_positions: int = 0  # to search
    question: Question = Question()


class Done(NamedTuple):
    task: Task
    evidence: Evidence
    games: int
    positions: int
    is_complete: bool


def perform(engine: Engine, task: Task) -> Done:
    search, random, games = Search(engine, task.setup, task.question), Random(task.seed), 0
    while games < task.games and (not games or time.monotonic() < task.deadline):
        search.sample(random)
        games += 1
    evidence = search.evidence
    is_complete = bool(task.most_positions) and search.exhaust(task.deadline, task.most_positions)
    if is_complete and evidence.pairs(TIE) - evidence.pairs(CLASH):
        # Two rules agreed wherever they met, but they might not in a position that was taken to be alike.
        search = Search(engine, task.setup, task.question._replace(every_result=True))
        is_complete = search.exhaust(task.deadline, task.most_positions)
        evidence.merge(search.evidence)
    return Done(task, evidence, games, search.visited, is_complete)


class Workers:
    """With one job there are no other processes. A task can be long, so leaving ends them at once."""

    def __init__(self, engine: Engine, jobs: int) -> None:
        self._engine, self._jobs = engine, jobs
        self._processes: dict[Connection, BaseProcess] = {}

    def __enter__(self) -> Workers:
        return self

    def __exit__(self, *_: object) -> None:
        for line, process in self._processes.items():
            process.kill()
            process.join()
            line.close()

    def run(self, tasks: Iterable[Task]) -> Iterator[Done]:
        """A task is asked for only when a worker is free, so it can depend on all that is done by then."""
        if self._jobs == 1:
            yield from (perform(self._engine, task) for task in tasks)
            return
        if not self._processes:
            self._start()
        pending, idle, busy = iter(tasks), list(self._processes), []
        try:
            while True:
                while idle and (task := next(pending, None)):
                    busy.append(idle.pop())
                    busy[-1].send(task)
                if not busy:
                    return
                ready = wait(busy)
                for line in [line for line in busy if line in ready]:
                    busy.remove(line)
                    idle.append(line)
                    yield line.recv()
        except (EOFError, OSError):
            raise MafiacfgError(
                "A process of the search was ended from outside. Try again with `-j 1`."
            ) from None

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        # Ctrl-C reaches every process of a terminal. These are born deaf to it, and only this one answers.
        is_main = threading.current_thread() is threading.main_thread()
        answer = signal.signal(signal.SIGINT, signal.SIG_IGN) if is_main else None
        try:
            for _ in range(self._jobs):
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
                theirs.close()
                self._processes[ours] = process
        finally:
            if answer is not None:
                signal.signal(signal.SIGINT, answer)
        for line in self._processes:
            with suppress(OSError):  # the first task will find that it is gone
                line.send(self._engine.variant)


def _serve(line: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):  # the parent is gone
        variant: Variant = line.recv()
        engine = WatchedEngine(variant)
        while True:
            line.send(perform(engine, line.recv()))
