"""`mafiacfg balance`: how a change shifts who wins."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from mafiacfg.base.errors import UsageError
from mafiacfg.base.text import shortened
from mafiacfg.cli.common import (
    complete_variant,
    format_option,
    mix_option,
    pieces_option,
    players_option,
    variant_argument,
)
from mafiacfg.cli.long_runs import games_in_progress, jobs_option
from mafiacfg.cli.output import say, say_heading, say_json, say_table, wrapped

if TYPE_CHECKING:
    from mafiacfg.analysis.balance import BalanceReport

_NAME_WIDTH = 26


@click.command("balance")
@variant_argument
@players_option
@mix_option
@pieces_option("--with", "pieces", "Compare this role or item with the one it replaces.")
@click.option(
    "--against", metavar="VARIANT", shell_complete=complete_variant, help="Compare with this variant."
)
@click.option(
    "--games", type=int, metavar="K", help="Games for each model and side; else as many as fit a usual run."
)
@click.option("--seed", type=int, default=0, metavar="S", help="Which games are played; 0 unless given.")
@jobs_option
@click.option(
    "--html",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write a report with charts.",
)
@format_option()
def command(
    variant: str,
    players: int | None,
    mix: str | None,
    pieces: tuple[str, ...],
    against: str | None,
    games: int | None,
    seed: int,
    jobs: int,
    html: Path | None,
    output_format: str,
) -> None:
    """Show how a change shifts who wins.

    Bots that testify and reason play the variant and a baseline with the same luck, under twelve models of a
    table's habits. The baseline is the table's row of the variant that this one extends, unless
    --with or --against is given.
    """
    from mafiacfg.base.files import require_unread, write_report
    from mafiacfg.compiler import load_variant
    from mafiacfg.service.balance import balance_page, compare_balance

    if html:  # before the games, which take a while
        for target in filter(None, (variant, against)):
            load_variant(target)
        require_unread(html)
        if not html.parent.is_dir():
            raise UsageError(f"Cannot write `{html}`: there is no folder `{html.parent}`.")
    with games_in_progress("report") as progress:
        report = compare_balance(
            variant,
            players,
            mix=mix,
            with_pieces=pieces,
            against=against,
            games=games,
            seed=seed,
            jobs=jobs,
            progress=progress,
        )
    if html:
        write_report(html, balance_page(report).encode())
    if output_format == "json":
        say_json(report.to_json())
    else:
        _say_report(report)
    if html:
        say(f"Wrote {html}", err=True)


def _say_report(report: BalanceReport) -> None:
    from mafiacfg.analysis.balance import phrasing

    matchup = report.matchup
    say(click.style(f"Balance for {matchup.players} players", bold=True))
    for line in report.summary:
        say(wrapped(line))
    if report.flags:
        say_heading("Worth a look")
    for flag in report.flags:
        say(wrapped(flag.text, "- "))
    say()
    for label, side in (("Subject:  ", matchup.subject), ("Baseline: ", matchup.baseline)):
        say(wrapped(f"{side.variant.id} with {side.contents()}", label))
    for note in report.notes:
        say(wrapped(note, "note: ", "  "))
    if report.notes:
        say("--mix, --with and --against set what is compared.")
    rows: list[tuple[str, ...]] = [("", *phrasing.COLUMNS)]
    blank = [""] * len(phrasing.COLUMNS)
    for section in phrasing.sections(report):
        rows.append((section.title, *blank))
        for row in section.rows:
            rows.append((f"  {shortened(row.name, _NAME_WIDTH)}", *section.cells(row)))
            if row.versus:
                rows.append((f"    vs {shortened(row.versus[1], _NAME_WIDTH - 5)}", *blank))
    say()
    say_table(rows)
    say("\n" + wrapped(phrasing.method(report)))
    terms = [f"{term}: {meaning}" for term, meaning in phrasing.TERMS.items()]
    lists = {"What the bots worked out": report.bots, "Not modelled": report.not_modelled, "Terms": terms}
    for title, lines in lists.items():
        say_heading(title)
        for line in lines:
            say(wrapped(line, "- "))
    for problem in report.problems:
        words = f"{phrasing.say_problem(report, problem)} `mafiacfg prove` finds the rule at fault."
        say("\n" + wrapped(words, "warning: ", "  "), err=True)
