"""What the commands that read spreadsheets share."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from pathlib import Path

import click

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic
from mafiacfg.base.files import open_input
from mafiacfg.base.text import shortened
from mafiacfg.cli.output import say, say_diagnostics, wrapped
from mafiacfg.syntax.decoding import unreadable

SHEET = click.Path(path_type=Path, allow_dash=True)


def read_sheet_file(file: Path) -> tuple[bytes, str]:
    """Its bytes, up to one more than may be read, and its name for messages. `-` is standard input."""
    if str(file) == "-":
        return sys.stdin.buffer.read(limits.SHEET_BYTES + 1), "standard input"
    try:
        with open_input(file) as stream:
            return stream.read(limits.SHEET_BYTES + 1), str(file)
    except (OSError, ValueError) as error:
        raise unreadable(file, error) from None


def format_for_file(output_format: str) -> str:
    """Without --format, `-o club.csv` means CSV."""
    ctx = click.get_current_context()
    suffix = Path(ctx.params["output"] or "").suffix.lower().lstrip(".")
    if suffix in ("xlsx", "xls", "ods"):
        raise click.UsageError("Sheets are written as CSV, which spreadsheets open: end the name in .csv.")
    formats = next(option.type for option in ctx.command.params if option.name == "output_format")
    is_open = ctx.get_parameter_source("output_format") is click.core.ParameterSource.DEFAULT
    return suffix if is_open and suffix in getattr(formats, "choices", ()) else output_format


def say_remarks(diagnostics: Iterable[Diagnostic], *, err: bool = False, with_files: bool = False) -> None:
    """A note on a skipped title is met at every run, so it takes one line."""
    for found in diagnostics:
        if found.severity != "note":
            say_diagnostics([found], "text", err=err)
            continue
        line = shortened(found.place.source_line) if found.code == "skipped" and not found.place.label else ""
        message = f"{found.message.removesuffix('.')}: `{line}`." if line else found.message
        lead = f"note: {found.place.file}: " if with_files else "note: "
        say(wrapped(f"{message} {found.fix}", lead, "      "), err=err)
