"""`mafiacfg check`: every problem of some variants."""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import click

from mafiacfg.base.errors import MafiacfgError
from mafiacfg.base.executor import available_cores
from mafiacfg.base.text import counted
from mafiacfg.cli.common import complete_variant, format_option, strict_option
from mafiacfg.cli.output import exit_status, say, say_diagnostics, say_json, tally

_POLL_SECONDS = 0.25


@click.command("check")
@click.argument("targets", metavar="TARGET...", nargs=-1, required=True, shell_complete=complete_variant)
@click.option("--watch", is_flag=True, help="Check again whenever a file is saved, until Ctrl-C.")
@strict_option
@format_option("github")
def command(targets: tuple[str, ...], watch: bool, strict: bool, output_format: str) -> None:
    """Find every problem in variants, and play their examples.

    A TARGET is a built-in id, a file, or a folder to search.
    """
    status, files = _check(targets, strict, output_format)
    if watch:
        with suppress(KeyboardInterrupt):
            _watch(targets, files, strict, output_format)
        return
    raise click.exceptions.Exit(status)


def _check(targets: Sequence[str], strict: bool, output_format: str) -> tuple[int, set[Path]]:
    """The exit status, and the files that were read."""
    from mafiacfg.service.check import check_files, variant_files

    files = variant_files(targets)
    diagnostics, files_read = check_files(files, available_cores())
    if output_format == "json":
        say_json({"diagnostics": [found.to_json() for found in diagnostics], "files": list(map(str, files))})
    else:
        say_diagnostics(diagnostics, output_format)
        say(f"Checked {counted(len(files), 'variant')}: {tally(diagnostics)}.")
    return exit_status(diagnostics, strict=strict), files_read


def _watch(targets: Sequence[str], files: set[Path], strict: bool, output_format: str) -> None:
    while True:
        seen = _stamps(targets, files)
        say("Watching for changes. Ctrl-C stops.", err=True)
        while _stamps(targets, files) == seen:
            time.sleep(_POLL_SECONDS)
        time.sleep(_POLL_SECONDS)  # an editor may save in several steps
        if output_format == "text":
            click.clear()
        try:
            files = _check(targets, strict, output_format)[1]
        except MafiacfgError as error:
            say(f"error: {error}", err=True)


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
