"""A report as one HTML file that needs nothing else."""

from __future__ import annotations

from jinja2 import Environment, PackageLoader, StrictUndefined

from mafiacfg.balance import charts, phrasing
from mafiacfg.balance.report import BalanceReport
from mafiacfg.model.fields import in_language
from mafiacfg.render.look import HAVANA
from mafiacfg.version import __version__


def balance_page(report: BalanceReport) -> str:
    environment = Environment(
        loader=PackageLoader("mafiacfg.balance"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["english"] = in_language
    return environment.get_template("report.html").render(
        report=report, phrasing=phrasing, charts=charts, palette=HAVANA, version=__version__
    )
