"""Printing: text, JSON, diagnostics and errors."""

from __future__ import annotations

import json
import os
import re
import sys
import textwrap
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import click

from mafiacfg.base.diagnostics import Diagnostic
from mafiacfg.base.errors import InvalidFile, MafiacfgError, UsageError
from mafiacfg.base.text import counted, joined
from mafiacfg.cli.common import FORMAT_KEY
from mafiacfg.cli.diagnostics import CONTROLS, as_annotation, as_text, printable

_PIPE_CLOSED = 141  # as for any program whose reader has had enough
# Whatever a caller forgot to make printable. Line ends, tabs and our own few styles pass.
_ORDERS = re.compile(rf"(\x1b\[(?:[012]|22|3[1-69])m|[\t\n]|\r\n)|{CONTROLS}")
_PLAIN_SIGNS = str.maketrans({"–": "-", "…": "...", "“": '"', "”": '"', "’": "'", "×": "x", "−": "-"})


def say(text: str = "", *, err: bool = False) -> None:
    """Print text, with colour only where it is wanted, signs that the terminal has, and no orders to it."""
    text = _ORDERS.sub(lambda order: order[1] or "?", text)
    encoding = getattr(sys.stderr if err else sys.stdout, "encoding", None) or "utf-8"
    if not encoding.lower().startswith("utf"):
        text = text.translate(_PLAIN_SIGNS)
    click.echo(text, err=err, color=False if os.environ.get("NO_COLOR") else None)


def say_unused(option: str, why: str) -> None:
    say(f"{click.style('note', fg='cyan', bold=True)}: {option} does nothing here: {why}.", err=True)


def wrapped(text: str, first: str = "", rest: str | None = None) -> str:
    """A paragraph of users' words, fitted to the terminal. `first` and `rest` start its lines."""
    import shutil

    width = min(max(shutil.get_terminal_size().columns, 40), 100) if sys.stdout.isatty() else 100
    rest = " " * len(first) if rest is None else rest
    text = printable(text)
    if len(first) + len(text) <= width:  # most lines fit, and wrapping is slow
        return (first + text).rstrip()
    lines = textwrap.wrap(text, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
    return "\n".join(lines) or first.rstrip()


def say_heading(words: str) -> None:
    """In bold, under a blank line."""
    say("\n" + click.style(words, bold=True))


def say_table(rows: Sequence[Sequence[object]], indent: str = "") -> None:
    """Columns that line up, under a bold first row. Numbers go to the right."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    columns = []
    for column in zip(*cells, strict=True):
        pad = str.rjust if all(re.fullmatch(r"[-+−\d.%]*", cell) for cell in column[1:]) else str.ljust
        width = max(map(len, column))
        columns.append([pad(cell, width) for cell in column])
    for number, row in enumerate(zip(*columns, strict=True)):
        say(indent + click.style("  ".join(row).rstrip(), bold=number == 0))


def say_json(data: Any) -> None:
    click.echo(json.dumps(data, indent=2))


def say_result(result: Any, output_format: str, say_text: Callable[[Any], None]) -> None:
    if output_format == "json":
        say_json(result.to_json())
    else:
        say_text(result)


def stream_json(key: str, items: Iterable[Any], **before: Any) -> None:
    """`{..., key: [items]}`, one item a line, without holding them all."""
    opening = json.dumps({**before, key: []})[:-2]
    lines = [opening]
    for number, item in enumerate(items):
        lines.append(("\n  " if number == 0 else ",\n  ") + json.dumps(item))
        if len(lines) >= 500:
            click.echo("".join(lines), nl=False)
            lines = []
    click.echo("".join(lines) + "\n]}")


def say_diagnostics(diagnostics: Sequence[Diagnostic], output_format: str, *, err: bool = False) -> None:
    """As text or as GitHub annotations. JSON is the command's own business."""
    for found in diagnostics:
        say(as_annotation(found) if output_format == "github" else as_text(found) + "\n", err=err)


def tally(diagnostics: Iterable[Diagnostic]) -> str:
    """`2 errors and 1 note`."""
    counts = Counter(found.severity for found in diagnostics)
    found = joined(counted(counts[kind], kind) for kind in ("error", "warning", "note") if counts[kind])
    return found or "no problems"


def exit_status(diagnostics: Iterable[Diagnostic], *, strict: bool) -> int:
    failing = ("error", "warning") if strict else ("error",)
    return int(any(found.severity in failing for found in diagnostics))


@contextmanager
def reporting_errors(ctx: click.Context) -> Iterator[None]:
    """Bad input ends in a message and exit status 1 or 2. With `--format json`, stdout is JSON even then."""
    try:
        yield
    except click.UsageError as error:
        if ctx.meta.get(FORMAT_KEY) == "json":
            say_json({"error": error.format_message(), "diagnostics": []})
        if (safe := printable(error.format_message(), lines=True)) != error.format_message():
            raise click.UsageError(safe, error.ctx) from None
        raise
    except OSError as error:  # the output cannot be written, or the working folder is gone
        with suppress(OSError, ValueError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or leaving would try again
        if not isinstance(error, BrokenPipeError):
            say(f"error: {error.strerror or error}.", err=True)
        ctx.exit(_PIPE_CLOSED if isinstance(error, BrokenPipeError) else 2)
    except MafiacfgError as error:
        diagnostics = error.diagnostics if isinstance(error, InvalidFile) else ()
        output_format = ctx.meta.get(FORMAT_KEY, "text")
        if output_format == "json":
            say_json({"error": str(error), "diagnostics": [found.to_json() for found in diagnostics]})
        if diagnostics:
            say_diagnostics(diagnostics, output_format, err=output_format != "github")
        else:
            say(f"{click.style('error', fg='red', bold=True)}: {printable(str(error), lines=True)}", err=True)
        ctx.exit(2 if isinstance(error, UsageError) else 1)
