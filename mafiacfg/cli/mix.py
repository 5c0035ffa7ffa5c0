"""`mafiacfg mix`: what goes in the box."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import click

from mafiacfg.base import limits
from mafiacfg.base.errors import SetupError
from mafiacfg.base.text import counted
from mafiacfg.cli.common import (
    Commands,
    complete_mix,
    format_option,
    missing_option,
    pieces_option,
    players_option,
    strict_option,
    variant_argument,
)
from mafiacfg.cli.output import say, say_json, stream_json, wrapped
from mafiacfg.cli.verdicts import say_chart, say_listed, say_report
from mafiacfg.compiler import Loader
from mafiacfg.mixes import Filters, MixSearch, UnknownPiece, parse_mix, require_mixes, without_pieces
from mafiacfg.mixes.report import check_mix, report_on
from mafiacfg.model.variant import Mix, Variant
from mafiacfg.syntax.decoding import decode, read_text

_LISTED = 50_000


def _filter_options(function: Any) -> Any:
    for option in reversed((
        variant_argument,
        players_option,
        pieces_option("--with", "at_least", "Only mixes that have this piece."),
        pieces_option("--without", "without", "Only mixes that lack this piece."),
        missing_option,
        click.option("--beginner", is_flag=True, help="Only roles that suit a first game."),
        click.option("--custom", is_flag=True, help="Custom mixes too: every legal one."),
    )):  # fmt: skip
        function = option(function)
    return function


@click.group("mix", cls=Commands)
def command() -> None:
    """Judge, list or draw what goes in the box."""


@command.command("check")
@variant_argument
@click.argument("mix", nargs=-1, shell_complete=complete_mix)
@players_option
@click.option(
    "--file", type=click.Path(path_type=Path, allow_dash=True), help="A chart of mixes; - is standard input."
)
@missing_option
@strict_option
@format_option()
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
    with _loaded(variant) as model:
        tonight = without_pieces(model, _counts(model, missing))
        if file:
            verdicts = say_chart(tonight, _chart_text(file), str(file), players, output_format)
        else:
            report = check_mix(tonight, " ".join(mix) if mix else None, players)
            verdicts = {report.verdict}
            if output_format == "json":
                say_json({"mixes": [report.to_json()]})
            else:
                say_report(tonight, report)
    raise click.exceptions.Exit(int("illegal" in verdicts or (strict and "custom" in verdicts)))


@command.command("list")
@_filter_options
@click.option(
    "--limit",
    type=click.IntRange(min=1),
    default=_LISTED,
    metavar="K",
    help=f"Stop after K mixes; {_LISTED:,} unless given.",
)
@format_option()
def list_(variant: str, players: int | None, limit: int, output_format: str, **filters: Any) -> None:
    """List the standard mixes for N players, at the advised Jokers."""
    search = _search(variant, players, **filters)
    model, players = search.variant, search.players
    total, mixes = search.total, islice(search, min(limit, sys.maxsize))
    why_none = "" if total or next(iter(search), None) else search.why_none()
    if output_format == "json":
        note = {"note": why_none} if why_none else {}
        stream_json("mixes", _as_json(model, players, mixes), total=total, **note)
    elif why_none:
        say(wrapped(why_none))
    else:
        shown = say_listed(model, players, mixes)
        kind = "legal mix" if search.filters.custom else "standard mix"
        more = ""
        if shown == limit and total != limit:
            more = f", of {total:,}" if total else ", of perhaps more"
        say(f"{counted(shown, kind, kind + 'es')} for {players} players{more}.")


@command.command("draw")
@_filter_options
@click.option("-n", "draws", type=click.IntRange(min=1), default=1, metavar="K", help="How many to draw.")
@click.option("--seed", type=int, metavar="S", help="The same seed draws the same mixes.")
@format_option()
def draw(
    variant: str, players: int | None, draws: int, seed: int | None, output_format: str, **filters: Any
) -> None:
    """Draw a mix at random from those that `mix list` gives."""
    search, random = _search(variant, players, **filters), Random(seed)
    model, players = search.variant, search.players
    mixes = (search.draw(random) for _ in range(draws))
    if output_format == "json":
        stream_json("mixes", _as_json(model, players, mixes))
    else:
        say_listed(model, players, mixes)


@contextmanager
def _loaded(target: str) -> Iterator[Variant]:
    """Whoever types a piece of another built-in variant is told which one has it."""
    loader = Loader()
    variant = loader.load(target).require()
    require_mixes(variant)
    try:
        yield variant
    except UnknownPiece as error:
        origin = loader.origin_of(error.typed)
        if origin and loader.load(origin).require().names.find(error.typed):
            raise SetupError(
                f"`{variant.id}` has no piece `{error.typed}`. It comes from `{origin}`."
            ) from None
        raise


def _counts(variant: Variant, typed: Iterable[str]) -> Mix:
    return parse_mix(variant.names, ", ".join(typed))


def _search(
    target: str, players: int | None, beginner: bool, custom: bool, **typed: Iterable[str]
) -> MixSearch:
    with _loaded(target) as variant:
        if players is None:
            raise click.UsageError("Say how many play, as in -p 8.")
        at_least, without, missing = (
            _counts(variant, typed[key]) for key in ("at_least", "without", "missing")
        )
        return MixSearch(variant, players, Filters(at_least, tuple(without), missing, beginner, custom))


def _as_json(variant: Variant, players: int, mixes: Iterable[Mix]) -> Iterator[dict[str, Any]]:
    return (report_on(variant, players, mix, with_repairs=False).to_json() for mix in mixes)


def _chart_text(file: Path) -> str:
    if str(file) == "-":
        return decode(sys.stdin.buffer.read(limits.FILE_BYTES + 1), "standard input", limits.FILE_BYTES)
    return read_text(file, limits.FILE_BYTES)
