"""Where the marks of a chart go, in hundredths of its width. The page's template draws them."""

from __future__ import annotations

from itertools import count
from typing import NamedTuple

from mafiacfg.analysis.balance.phrasing import Section, Unit
from mafiacfg.analysis.balance.report import interval

_MARGIN = 7
_TICKS_A_SIDE = 2


class Axis(NamedTuple):
    """As long on either side, so that 0 is in the middle."""

    unit: Unit
    step: float

    def x(self, value: float) -> float:
        return round(50 + (50 - _MARGIN) * value / (self.step * _TICKS_A_SIDE), 1)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        values = (self.step * number for number in range(-_TICKS_A_SIDE, _TICKS_A_SIDE + 1))
        return [(self.x(value), self.unit.number(value, signed=True)) for value in values]


def axis_for(section: Section) -> Axis:
    """The finest round steps that hold every mark of a section."""
    ends = (end for row in section.rows for end in (*(row.difference or ()), *(interval(row.mean) or ())))
    reach = max(map(abs, ends), default=0)
    finest = 1 / (section.unit.scale * 10**section.unit.decimals)
    steps = (finest * 10**power * digit for power in count() for digit in (1, 2, 3, 5))
    return Axis(section.unit, next(step for step in steps if step * _TICKS_A_SIDE >= reach))
