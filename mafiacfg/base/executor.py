"""Shares tasks among processes, or does them here where there can be no others.

`concurrent.futures` cannot end a task that is running, and complains of leaks when its parent is killed.
"""

from __future__ import annotations

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from mafiacfg.base.errors import MafiacfgError
from mafiacfg.base.progress import Progress

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

_State = TypeVar("_State")
_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

_MOST_PROCESSES = 61  # what Windows can wait for
_SECONDS_TO_NOTICE_A_CANCEL = 0.05


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Executor(Generic[_State]):
    """Each worker calls `make_state(*arguments)` once, and then `function(state, task)` for its tasks.

    All that goes to a worker or comes back must pickle. Leaving the `with` ends the workers at once.
    """

    def __init__(
        self, jobs: int, make_state: Callable[..., _State], *arguments: Any, progress: Progress | None = None
    ) -> None:
        self._jobs = min(jobs, _MOST_PROCESSES)
        self._recipe = make_state, arguments
        self._progress = progress or Progress()
        self._workers: dict[Connection, BaseProcess] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def map(self, function: Callable[[_State, _Task], _Result], tasks: Iterable[_Task]) -> Iterator[_Result]:
        """The results, in the order of the tasks."""
        early, due = {}, 0
        for number, result in self._numbered(function, tasks):
            early[number] = result
            while due in early:
                yield early.pop(due)
                due += 1

    def as_completed(
        self, function: Callable[[_State, _Task], _Result], tasks: Iterable[_Task]
    ) -> Iterator[_Result]:
        """A task is asked for only when a worker is free, so it can depend on all results so far."""
        return (result for _, result in self._numbered(function, tasks))

    @cached_property
    def _own_state(self) -> _State:
        make_state, arguments = self._recipe
        return make_state(*arguments)

    def _numbered(self, function: Callable[..., Any], tasks: Iterable[Any]) -> Iterator[tuple[int, Any]]:
        if self._jobs > 1 and not self._workers:
            try:
                self._start()
            except (ImportError, OSError, NotImplementedError):  # a browser, or a sandbox
                self._stop()
                self._jobs = 1
        if self._workers:
            yield from self._shared_out(function, enumerate(tasks))
            return
        for number, task in enumerate(tasks):
            self._progress.stop_if_cancelled()
            yield number, function(self._own_state, task)

    def _shared_out(
        self, function: Callable[..., Any], pending: Iterator[tuple[int, Any]]
    ) -> Iterator[tuple[int, Any]]:
        from multiprocessing.connection import wait

        idle = list(self._workers)
        busy: dict[Any, int] = {}
        try:
            while True:
                self._progress.stop_if_cancelled()
                while idle and (numbered := next(pending, None)):
                    line = idle.pop()
                    busy[line], task = numbered
                    with _noticing_a_lost_worker():
                        line.send((function, task))
                if not busy:
                    return
                ready = wait(list(busy), _SECONDS_TO_NOTICE_A_CANCEL)
                for line in [line for line in busy if line in ready]:
                    with _noticing_a_lost_worker():
                        result, error = line.recv()
                    if error:
                        raise error
                    idle.append(line)
                    yield busy.pop(line), result
        finally:
            if busy:  # their answers would be taken for those of the next tasks
                self._stop()

    def _start(self) -> None:
        import multiprocessing.connection

        if multiprocessing.current_process().daemon:
            raise NotImplementedError("A daemon may have no children.")
        # `spawn` works on every system, and is safe in a program that has threads.
        context = multiprocessing.get_context("spawn")
        with _interrupts_held():
            for _ in range(self._jobs):
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs, gc.get_threshold()), daemon=True)
                process.start()
                theirs.close()
                self._workers[ours] = process
        for line in self._workers:
            with _noticing_a_lost_worker():
                line.send(self._recipe)

    def _stop(self) -> None:
        workers, self._workers = self._workers, {}
        for process in workers.values():
            process.kill()
        for line, process in workers.items():
            process.join()
            line.close()


@contextmanager
def _noticing_a_lost_worker() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise MafiacfgError("One of our processes was ended from outside. Try again with `-j 1`.") from None


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C waits. A process started meanwhile inherits that, so it cannot die noisily while it loads."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # its start, with the first process, would let Ctrl-C through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(line: Connection, gc_thresholds: tuple[int, int, int]) -> None:
    import threading
    import traceback

    gc.set_threshold(*gc_thresholds)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it reaches every process of a terminal; the parent answers
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the parent is gone
        make_state, arguments = line.recv()
        here = Executor(1, make_state, *arguments)
        while True:
            function, task = line.recv()
            try:
                answer: tuple[Any, Exception | None] = next(here.map(function, [task])), None
            except Exception as error:
                error.add_note(traceback.format_exc())
                answer = None, error
            line.send(answer)


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
