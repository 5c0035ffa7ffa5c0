"""A report as one HTML file that needs nothing else."""

from __future__ import annotations

from pathlib import Path

from mafiacfg.balance import charts, phrasing
from mafiacfg.balance.report import BalanceReport
from mafiacfg.model.fields import in_language
from mafiacfg.render.look import HAVANA
from mafiacfg.render.markup import html_templates
from mafiacfg.version import __version__


def balance_page(report: BalanceReport) -> str:
    environment = html_templates(Path(__file__).with_name("templates"))
    environment.filters["english"] = in_language
    return environment.get_template("report.html").render(
        report=report, phrasing=phrasing, charts=charts, palette=HAVANA, version=__version__
    )
