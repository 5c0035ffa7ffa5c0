"""Runs tasks on the two tables of a comparison, here or in other processes."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from mafiacfg.analysis.balance.bots import Table

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")
_MOST_PROCESSES = 61  # what Windows allows

_tables: list[Table] = []  # of a worker process


class Workers:
    """Tasks must be short: on Ctrl-C, those that have begun are finished and the rest are dropped."""

    def __init__(self, tables: Sequence[Table], jobs: int) -> None:
        self._tables = tables
        self._pool: ProcessPoolExecutor | None = None
        if jobs > 1:
            # `spawn` works on every system, and is safe in a program that has threads.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(min(jobs, _MOST_PROCESSES), context, _begin, (tables,))

    def __enter__(self) -> Workers:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            with _interrupts_held():
                self._pool.shutdown(cancel_futures=True)

    def map(
        self, function: Callable[[Sequence[Table], _Task], _Result], tasks: Iterable[_Task]
    ) -> Iterator[_Result]:
        """The results, in the order of the tasks."""
        if self._pool is None:
            return map(partial(function, self._tables), tasks)
        with _interrupts_held():
            return self._pool.map(partial(_call, function), tasks)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C waits. A process started meanwhile inherits that, so it cannot die noisily while it loads."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin(tables: Sequence[Table]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _tables[:] = tables


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _call(function: Callable[[Sequence[Table], Any], _Result], task: Any) -> _Result:
    return function(_tables, task)
