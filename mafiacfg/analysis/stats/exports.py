"""A report as one spreadsheet, and as one HTML file that needs nothing else."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from mafiacfg.analysis.stats.rates import ASSUMPTIONS
from mafiacfg.analysis.stats.report import Group, StatsReport
from mafiacfg.base.version import __version__
from mafiacfg.syntax.spreadsheet.delimited import write_csv

_HEADINGS = ("kind", "name", "games", "wins", "out_of", "rate", "low", "high", "variant", "players", "mix")


def stats_csv(report: StatsReport) -> Iterator[str]:
    """Its lines. Rows with no mix are over all games."""
    rows: list[dict[str, object]] = [
        it.to_json(kind="player", wins=it.wins, out_of=it.tries, points=report.points.get(it.id))
        for it in report.players
    ]
    for series in report.series:
        shared = {"games": series.games, "variant": series.variant.id, "series": series.name}
        for _, name, points in series.standings:
            won = int(name in series.winners) if series.winners else ""
            rows.append({"kind": "series", **shared, "name": name, "wins": won, "points": points})
    rows += _rows_of(report.overall)
    for mix in report.mixes:
        setup = {"variant": mix.variant.id, "players": mix.players, "mix": mix.pieces}
        rows.append({"kind": "mix", "name": mix.name, "games": mix.played.games, **setup})
        rows += (row | setup for row in _rows_of(mix.played))
    headings = (*_HEADINGS, *(("points", "series") if report.points else ()))
    return write_csv([headings, *([row.get(key) for key in headings] for row in rows)])


def _rows_of(group: Group) -> Iterator[dict[str, object]]:
    yield from (it.to_json(kind="role", wins=it.wins, out_of=it.tries) for it in group.roles)
    yield from (it.to_json(kind="ending", games=it.wins, out_of=it.tries) for it in group.endings)


def stats_page(report: StatsReport) -> str:
    from mafiacfg.outputs.content.look import HAVANA
    from mafiacfg.outputs.html import html_templates

    environment = html_templates(Path(__file__).with_name("templates"))
    environment.filters["unranked"] = lambda rows: [(None, row) for row in rows]
    environment.filters["quotes"] = lambda text: re.sub("`(.*?)`", r"“\1”", text)
    environment.filters["file_name"] = lambda file: Path(file).name  # the page may be shown to anyone
    template = environment.get_template("report.html")
    return template.render(report=report, assumptions=ASSUMPTIONS, palette=HAVANA, version=__version__)
