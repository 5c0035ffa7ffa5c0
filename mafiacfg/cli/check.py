"""`mafiacfg check`: every problem of some variants."""

from __future__ import annotations

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import click

from mafiacfg.base.errors import MafiacfgError
from mafiacfg.base.executor import available_cores
from mafiacfg.base.text import counted
from mafiacfg.cli.common import complete_variant, format_option, strict_option
from mafiacfg.cli.output import exit_status, say, say_diagnostics, say_json, say_unused, tally

_POLL_SECONDS = 0.25


@click.command("check")
@click.argument("targets", metavar="TARGET...", nargs=-1, required=True, shell_complete=complete_variant)
@click.option("--watch", is_flag=True, help="Check again whenever a file is saved, until Ctrl-C.")
@click.option("--allow-none", is_flag=True, help="Let a folder hold no variant.")
@strict_option
@format_option("github")
def command(
    targets: tuple[str, ...], watch: bool, allow_none: bool, strict: bool, output_format: str
) -> None:
    """Find every problem in variants, and play their examples.

    A TARGET is a built-in id, a file, or a folder to search.
    """
    from mafiacfg.service.check import Checked, check

    def check_once() -> Checked:
        checked = check(targets, allow_none=allow_none, jobs=available_cores())
        if output_format == "json":
            say_json(checked.to_json())
        else:
            say_diagnostics(checked.diagnostics, output_format)
            say(f"Checked {counted(len(checked.files), 'variant')}: {tally(checked.diagnostics)}.")
        return checked

    checked = check_once()
    if not watch:
        raise click.exceptions.Exit(exit_status(checked.diagnostics, strict=strict))
    if strict:
        say_unused("--strict", "it sets the exit status, and --watch always ends with 0")
    with suppress(KeyboardInterrupt):
        while True:
            _wait_for_a_change(targets, checked.files_read)
            if output_format == "text":
                click.clear()
            try:
                checked = check_once()
            except MafiacfgError as error:
                say(f"error: {error}", err=True)


def _wait_for_a_change(targets: Iterable[str], files: set[Path]) -> None:
    seen = _stamps(targets, files)
    say("Watching for changes. Ctrl-C stops.", err=True)
    while _stamps(targets, files) == seen:
        time.sleep(_POLL_SECONDS)
    time.sleep(_POLL_SECONDS)  # an editor may save in several steps


def _stamps(targets: Iterable[str], files: set[Path]) -> dict[Path, tuple[int, int]]:
    """Of the files that were read, and of their neighbours: a missing parent or icon may turn up."""
    folders = {file.parent for file in files}
    watched = [*files, *folders, *(path for target in targets for path in Path(target).rglob("*.y*ml"))]
    stamps = {}
    for path in watched:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = (status.st_mtime_ns, status.st_size)
    return stamps
