"""`mafiacfg stats`: standings, and how each mix and role played."""

from __future__ import annotations

import sys
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mafiacfg.base.text import counted
from mafiacfg.cli.common import complete_variant, format_option, output_option, strict_option
from mafiacfg.cli.long_runs import shown_progress
from mafiacfg.cli.output import exit_status, say, say_heading, say_json, say_table, wrapped
from mafiacfg.cli.sheets import SHEET, format_for_file, say_remarks

if TYPE_CHECKING:
    from mafiacfg.analysis.stats.rates import Rate
    from mafiacfg.analysis.stats.report import Group, StatsReport

_DAY = click.DateTime(["%Y-%m-%d"])


@click.command("stats")
@click.argument("files", nargs=-1, required=True, type=SHEET, metavar="FILE...")
@click.option(
    "--variant", metavar="VARIANT", shell_complete=complete_variant, help="For games that name none."
)
@click.option("--from", "since", type=_DAY, metavar="DAY", help="Only games from this day on, as 2026-01-01.")
@click.option("--until", type=_DAY, metavar="DAY", help="Only games up to and on this day.")
@strict_option
@format_option("csv", "html")
@output_option
def command(
    files: tuple[Path, ...],
    variant: str | None,
    since: datetime | None,
    until: datetime | None,
    strict: bool,
    output_format: str,
) -> None:
    """Add up games: standings, and how each mix and role played.

    FILE holds results or whole records, as YAML, JSON, JSON Lines or a spreadsheet; - is standard input.
    """
    from mafiacfg.analysis.stats.exports import stats_csv, stats_page
    from mafiacfg.service.stats import Source, stats

    output_format = format_for_file(output_format)
    sources: list[Source] = [
        (sys.stdin.buffer.read(), "standard input") if str(file) == "-" else file for file in files
    ]
    with shown_progress() as progress:
        first, last = (day.date() if day else None for day in (since, until))
        report = stats(sources, variant, first, last, progress=progress)
    if output_format == "json":
        say_json(report.to_json())
    else:
        say_remarks(report.diagnostics, err=True, with_files=len(files) > 1)
        if output_format == "text":
            _say_report(report)
        else:
            say(stats_page(report) if output_format == "html" else "\n".join(stats_csv(report)))
    raise click.exceptions.Exit(exit_status(report.diagnostics, strict=strict))


def _say_report(report: StatsReport) -> None:
    from mafiacfg.analysis.stats.rates import ASSUMPTIONS

    say(report.summary)
    if report.players:
        say_heading("Standings")
        points = ["Points"] if report.points else []
        rows = (
            [place, it.name, *([report.points[it.id]] if points else []), it.games, it.wins, *_figures(it)]
            for place, it in report.ranked()
        )
        say_table([["", "Player", *points, "Games", "Wins", "Rate", "Range"], *rows], "  ")
    for series in report.series:
        say_heading(wrapped(f"{series.title}. {series.verdict}"))
        say_table([["", "Player", "Points"], *series.standings], "  ")
    if len(report.mixes) > 1:
        say_heading("All games")
        _say_group(report.overall)
    for mix in report.mixes:
        say_heading(wrapped(f"{mix.title}: {counted(mix.played.games, 'game')}"))
        say(wrapped(mix.pieces, "  "))
        _say_group(mix.played)
    if report.mixes:
        say("\n" + wrapped(ASSUMPTIONS))


def _say_group(group: Group) -> None:
    endings = [[f"Ending: {it.name}", it.wins, "", *_figures(it)] for it in group.endings]
    roles = [[it.name, it.games, f"{it.wins} of {it.tries}", *_figures(it)] for it in group.roles]
    if endings or roles:
        say_table([["", "Games", "Wins", "Rate", "Range"], *endings, *roles], "  ")


def _figures(rate: Rate) -> list[str]:
    return [f"{rate.value:.0%}", rate.span]
