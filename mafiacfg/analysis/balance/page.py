"""A report as one HTML file that needs nothing else."""

from __future__ import annotations

from pathlib import Path

from mafiacfg.analysis.balance import phrasing
from mafiacfg.analysis.balance.report import BalanceReport
from mafiacfg.base.fields import in_language
from mafiacfg.base.version import __version__
from mafiacfg.outputs.content.look import HAVANA
from mafiacfg.outputs.html import html_templates


def balance_page(report: BalanceReport) -> str:
    environment = html_templates(Path(__file__).with_name("templates"))
    environment.filters["english"] = in_language
    return environment.get_template("report.html").render(
        report=report, phrasing=phrasing, palette=HAVANA, version=__version__
    )
