"""A report as one spreadsheet, and as one HTML file that needs nothing else."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from mafiacfg.analysis.stats.intervals import ASSUMPTIONS
from mafiacfg.analysis.stats.report import Group, StatsReport
from mafiacfg.base.version import __version__
from mafiacfg.syntax.spreadsheet import write_csv

_HEADINGS = ("kind", "name", "games", "wins", "out_of", "rate", "low", "high", "variant", "players", "mix")


def stats_csv(report: StatsReport) -> Iterator[str]:
    """Its lines. Rows with no mix are over all games."""
    rows: list[list[object]] = [[*_HEADINGS, *(("points", "series") if report.points else ())]]
    rows += (
        ["player", name, rate.games, rate.wins, rate.tries, *rate.figures().values()]
        + (["", "", "", report.points[id]] if report.points else [])
        for id, name, rate in report.players
    )
    for it in report.series:
        for _, name, points in it.standings:
            won = int(name in it.winners) if it.winners else ""
            rows.append(["series", name, it.games, won, *[""] * 4, it.variant.id, "", "", points, it.name])
    rows += _rows_of(report.overall)
    for mix in report.mixes:
        setup = [mix.variant.id, mix.players, mix.pieces]
        rows.append(["mix", mix.name, mix.played.games, "", "", "", "", "", *setup])
        rows += (row + setup for row in _rows_of(mix.played))
    return write_csv(row + [""] * (len(rows[0]) - len(row)) for row in rows)


def _rows_of(group: Group) -> Iterator[list[object]]:
    for _, name, rate in group.roles:
        yield ["role", name, rate.games, rate.wins, rate.tries, *rate.figures().values()]
    for _, name, rate in group.endings:
        yield ["ending", name, rate.wins, "", rate.tries, *rate.figures().values()]


def stats_page(report: StatsReport) -> str:
    from mafiacfg.outputs.content.look import HAVANA
    from mafiacfg.outputs.html import html_templates

    environment = html_templates(Path(__file__).with_name("templates"))
    environment.filters["unranked"] = lambda rows: [(None, row) for row in rows]
    environment.filters["quotes"] = lambda text: re.sub("`(.*?)`", r"“\1”", text)
    environment.filters["file_name"] = lambda file: Path(file).name  # the page may be shown to anyone
    template = environment.get_template("report.html")
    return template.render(report=report, assumptions=ASSUMPTIONS, palette=HAVANA, version=__version__)
