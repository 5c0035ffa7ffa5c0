"""`mafiacfg balance`: how a change shifts who wins."""

from __future__ import annotations

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mafiacfg.base.files import require_unread, write_report
from mafiacfg.base.text import shortened
from mafiacfg.cli.common import (
    FILE_TO_WRITE,
    complete_variant,
    format_option,
    mix_option,
    pieces_option,
    players_option,
    require_folder_of,
    variant_argument,
)
from mafiacfg.cli.long_runs import games_in_progress, jobs_option
from mafiacfg.cli.output import say, say_heading, say_result, say_table, wrapped

if TYPE_CHECKING:
    from mafiacfg.analysis.balance import BalanceReport

_NAME_WIDTH = 34


@click.command("balance")
@variant_argument
@players_option
@mix_option
@pieces_option("--with", "with_pieces", "Compare this role or item with the one it replaces.")
@click.option(
    "--against", metavar="VARIANT", shell_complete=complete_variant, help="Compare with this variant."
)
@click.option("--each", is_flag=True, help="Try every new piece on its own, or each that --with names.")
@click.option("--games", type=int, metavar="K", help="Games for each model and side; else until it is clear.")
@click.option("--seed", type=int, default=0, metavar="S", help="Which games are played; 0 unless given.")
@jobs_option
@click.option("--html", type=FILE_TO_WRITE, metavar="FILE", help="Write a report with charts.")
@click.option("--details", is_flag=True, help="Also show seats, endings, and how the bots played.")
@format_option()
def command(html: Path | None, details: bool, output_format: str, **request: Any) -> None:
    """Show how a change shifts who wins.

    Bots play the variant and a baseline with the same luck, at twelve casual tables and at one that plays to
    win. The baseline is the table's row of the variant that this one extends, unless --with or --against is
    given.
    """
    from mafiacfg.analysis.balance import summary
    from mafiacfg.service.balance import balance_page, compare_balance

    if html:
        require_folder_of(html)
    so_far: list[BalanceReport] = []

    def note(report: BalanceReport) -> None:
        if not (so_far or sys.stderr.isatty()):  # a terminal's bar shows the figures
            say(f"{summary.so_far(report)}.", err=True)
        so_far[:] = [report]

    def show() -> None:
        for report in so_far:
            say_result(report, output_format, partial(_say_report, details=details))

    with games_in_progress(show) as progress:
        report = compare_balance(
            **request,
            progress=progress,
            on_loaded=lambda: require_unread(html) if html else None,
            on_figures=note,
        )
    if html:
        write_report(html, balance_page(report).encode())
    so_far[:] = [report]
    show()
    if html:
        say(f"Wrote {html}", err=True)


def _say_report(report: BalanceReport, *, details: bool) -> None:
    from mafiacfg.analysis.balance import phrasing

    matchup, chart = report.matchup, phrasing.chart(report)
    say(click.style(f"Balance for {matchup.players} players", bold=True))
    for line in report.summary[:-1]:
        say(wrapped(line))
    if chart:
        rows = [("", "Taken", "Wins", chart["sides"][0], "Verdict", chart["sides"][1])]
        for line in chart["lines"]:
            boss, thieves = line["marks"]
            name = shortened(line["name"], _NAME_WIDTH)
            rows.append(
                (name, line["taken"], line["wins"], boss["change"], boss["verdict"], thieves["change"])
            )
        say()
        say_table(rows)
        say("Taken is at a table that plays to win; the rest is at casual tables.")
    for section in phrasing.sections(report)[: 0 if chart else None if details else 1]:
        say()
        figures = ((shortened(row.label, _NAME_WIDTH), *section.cells(row)) for row in section.rows)
        say_table([(section.title, *phrasing.COLUMNS), *figures])
    say()
    for flag in report.flags:
        say(wrapped(flag.text, "- "))
    if details:
        for label, side in (("Before: ", matchup.baseline), ("After:  ", matchup.subject)):
            say(wrapped(f"{side.variant.id} with {side.contents()}", label))
        for title, lines in (
            ("What the bots worked out", report.bots),
            ("Not modelled", report.not_modelled),
        ):
            say_heading(title)
            for line in lines:
                say(wrapped(line, "- "))
    hints = ["--each tries every new piece on its own."] * (not chart and len(matchup.new_pieces) > 1)
    for note in (*report.notes, *hints):
        say(wrapped(note, "note: ", "  "))
    say(wrapped(report.summary[-1]))
    for problem in report.problems:
        words = f"{phrasing.say_problem(problem)} `mafiacfg prove` finds the rule at fault."
        say("\n" + wrapped(words, "warning: ", "  "), err=True)
