"""What the commands that run for a while share: processes, a progress bar, and Ctrl-C."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from mafiacfg.base.executor import available_cores
from mafiacfg.base.progress import Progress
from mafiacfg.cli.output import say

INTERRUPTED = 130  # as a shell reports Ctrl-C
_SECONDS_BETWEEN_LINES = 15

jobs_option = click.option(
    "-j",
    "--jobs",
    type=click.IntRange(min=1),
    default=available_cores,
    metavar="J",
    help="Processes; one a core unless given.",
)


@contextmanager
def shown_progress() -> Iterator[Progress]:
    """On a terminal, it is shown as a bar; elsewhere as a line now and then."""
    if not sys.stderr.isatty():
        yield Progress(_say_line, every=_SECONDS_BETWEEN_LINES)
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress as Bar

    # Without a thread of its own, which Ctrl-C could reach in place of this one.
    with Bar(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("", total=None)
        yield Progress(
            lambda now: bar.update(
                task, description=escape(now.stage), completed=now.done, total=now.total, refresh=True
            )
        )


def _say_line(now: Progress) -> None:
    say(now.stage + (f": {now.done / now.total:.0%}" if now.total else ""), err=True)


@contextmanager
def games_in_progress(show_so_far: Callable[[], object] = list) -> Iterator[Progress]:
    """For the commands that let bots play."""
    try:
        with shown_progress() as progress:
            yield progress
    except KeyboardInterrupt:
        show_so_far()
        say("Stopped before the games were done. Nothing was written.", err=True)
        raise click.exceptions.Exit(INTERRUPTED) from None
