"""A report as one HTML file that needs nothing else."""

from __future__ import annotations

from itertools import count
from pathlib import Path
from typing import NamedTuple

from mafiacfg.analysis.balance import phrasing
from mafiacfg.analysis.balance.estimates import interval
from mafiacfg.analysis.balance.phrasing import FigureGroup, Unit
from mafiacfg.analysis.balance.report import BalanceReport
from mafiacfg.base.fields import in_language
from mafiacfg.base.version import __version__
from mafiacfg.outputs.content.look import HAVANA
from mafiacfg.outputs.html import html_templates

_MARGIN = 7
_TICKS_A_SIDE = 2


class Axis(NamedTuple):
    """Places marks in hundredths of a chart's width, with 0 in the middle."""

    unit: Unit
    step: float

    def x(self, value: float) -> float:
        return round(50 + (50 - _MARGIN) * value / (self.step * _TICKS_A_SIDE), 1)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        values = (self.step * number for number in range(-_TICKS_A_SIDE, _TICKS_A_SIDE + 1))
        return [(self.x(value), self.unit.number(value, signed=True)) for value in values]


def axis_for(section: FigureGroup) -> Axis:
    """The finest round steps that hold every mark of a section."""
    ends = (end for row in section.rows for end in (*(row.difference or ()), *(interval(row.mean) or ())))
    reach = max(map(abs, ends), default=0)
    finest = 1 / (section.unit.scale * 10**section.unit.decimals)
    steps = (finest * 10**power * digit for power in count() for digit in (1, 2, 3, 5))
    return Axis(section.unit, next(step for step in steps if step * _TICKS_A_SIDE >= reach))


def balance_page(report: BalanceReport) -> str:
    environment = html_templates(Path(__file__).with_name("templates"))
    environment.filters["english"] = in_language
    return environment.get_template("report.html").render(
        report=report,
        phrasing=phrasing,
        axis_for=axis_for,
        interval=interval,
        palette=HAVANA,
        version=__version__,
    )
