"""What the commands that run for a while share: processes, a progress bar, and Ctrl-C."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

INTERRUPTED = 130  # as a shell reports Ctrl-C


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


jobs_option = click.option(
    "-j",
    "--jobs",
    type=click.IntRange(min=1),
    default=available_cores,
    metavar="J",
    help="Processes; one a core unless given.",
)


@contextmanager
def progress_bar(at_first: str, later: str) -> Iterator[Callable[[int, int], None] | None]:
    """On a terminal, a function to call with how much is done of how much. `later` may quote `{total}`."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    # Without a thread of its own, which Ctrl-C could reach in place of this one.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task(at_first, total=None)
        bar.refresh()
        yield lambda done, total: bar.update(
            task, description=later.format(total=total), completed=done, total=total, refresh=True
        )
