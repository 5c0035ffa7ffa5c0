"""`mafiacfg mix`: what goes in the box."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import chain, count, islice
from pathlib import Path
from random import Random
from typing import Any

import click

from mafiacfg.base.text import counted
from mafiacfg.cli import common
from mafiacfg.cli.long_runs import shown_progress
from mafiacfg.cli.output import exit_status, say, stream_json, wrapped
from mafiacfg.cli.sheets import SHEET, format_for_file, read_sheet_file
from mafiacfg.cli.verdicts import say_checked, say_listed
from mafiacfg.mixes.report import report_on
from mafiacfg.mixes.search import MixSearch
from mafiacfg.model.variant import Mix
from mafiacfg.service.mix import check_file, check_typed, fewer_jokers, search_mixes

_SOME = click.IntRange(min=1)


def _filter_options(function: Any) -> Any:
    for option in reversed((
        common.variant_argument,
        common.players_option,
        common.pieces_option("--with", "at_least", "Only mixes that have this piece."),
        common.pieces_option("--without", "without", "Only mixes that lack this piece."),
        common.missing_option,
        click.option("--beginner", is_flag=True, help="Only roles that suit a first game."),
        click.option("--custom", is_flag=True, help="Custom mixes too: every legal one."),
    )):  # fmt: skip
        function = option(function)
    return function


@click.group("mix", cls=common.Commands)
def command() -> None:
    """Judge, list or draw what goes in the box."""


@command.command("check")
@common.variant_argument
@click.argument("mix", nargs=-1, shell_complete=common.complete_mix)
@common.players_option
@click.option("--file", type=SHEET, help="A chart, or a CSV, TSV, XLSX or ODS file; - is standard input.")
@common.missing_option
@common.strict_option
@common.format_option("csv")
@common.output_option
def check(
    variant: str,
    mix: tuple[str, ...],
    players: int | None,
    file: Path | None,
    missing: tuple[str, ...],
    strict: bool,
    output_format: str,
) -> None:
    """Say whether a mix is standard, custom or illegal, and how to mend it.

    MIX is a named mix, or one such as "3 loyal, agent, driver". Left out, it is the table's row.
    """
    if (mix and file) or not (mix or file or players is not None):
        raise click.UsageError("Give either a mix or --file.")
    if file:
        with shown_progress() as progress:
            checked = check_file(variant, *read_sheet_file(file), players, missing, progress)
    else:
        checked = check_typed(variant, " ".join(mix) if mix else None, players, missing)
    say_checked(checked, format_for_file(output_format))
    failing = ("illegal", "custom") if strict else ("illegal",)
    has_failed = any(mix.report.verdict in failing for mix in checked.mixes)
    raise click.exceptions.Exit(int(has_failed) or exit_status(checked.diagnostics, strict=strict))


@command.command("list")
@_filter_options
@click.option("--limit", type=_SOME, default=50_000, show_default=True, metavar="K", help="Stop after K.")
@common.format_option("csv")
@common.output_option
def list_(variant: str, players: int | None, limit: int, output_format: str, **filters: Any) -> None:
    """List the standard mixes for N players, at the advised Jokers."""
    search, output_format = _search(variant, players, **filters), format_for_file(output_format)
    total, numbers = search.total, count()
    mixes = (mix for mix, _ in zip(islice(search, min(limit, sys.maxsize)), numbers, strict=False))
    why_none = "" if total or next(iter(search), None) else search.why_none()
    _say_found(search, mixes, output_format, why_none or fewer_jokers(search), total=total)
    shown = next(numbers)  # the mixes were streamed, and each took one
    is_cut = shown == limit and total != limit
    if shown and (output_format == "text" or (output_format == "csv" and is_cut)):
        kind = "legal mix" if search.filters.custom else "standard mix"
        more = "" if not is_cut else f", of {total:,}" if total else ", of perhaps more"
        say(f"{counted(shown, kind, kind + 'es')} for {players} players{more}.", err=output_format == "csv")


@command.command("draw")
@_filter_options
@click.option("-n", "draws", type=_SOME, default=1, metavar="K", help="How many to draw.")
@click.option("--seed", type=int, metavar="S", help="The same seed draws the same mixes.")
@common.format_option("csv")
@common.output_option
def draw(
    variant: str, players: int | None, draws: int, seed: int | None, output_format: str, **filters: Any
) -> None:
    """Draw a mix at random from those that `mix list` gives."""
    search, random = _search(variant, players, **filters), Random(seed)
    first = search.draw(random)  # if there is none, nothing is printed but why
    mixes = chain([first], (search.draw(random) for _ in range(draws - 1)))
    _say_found(search, mixes, format_for_file(output_format), fewer_jokers(search))


def _search(variant: str, players: int | None, **filters: Any) -> MixSearch:
    if players is None:
        raise click.UsageError("Say how many play, as in -p 8.")
    return search_mixes(variant, players, **filters)


def _say_found(search: MixSearch, mixes: Iterator[Mix], output_format: str, note: str, **keys: Any) -> None:
    reports = (report_on(search.variant, search.players, mix, with_repairs=False) for mix in mixes)
    if output_format == "json":
        stream_json("mixes", (it.to_json() for it in reports), **keys, **({"note": note} if note else {}))
        return
    if note:  # it keeps out of the way of mixes, which may be read back
        say(wrapped(note), err=output_format == "csv" or bool(search.total))
    say_listed(search.variant, reports, output_format)
