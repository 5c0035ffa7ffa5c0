"""Where the marks of a chart go. The page's template draws them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from mafiacfg.analysis.balance.habits import Habits
from mafiacfg.analysis.balance.phrasing import Section, Unit
from mafiacfg.analysis.balance.report import Row, interval

WIDTH, HEIGHT = 360, 44
_SIDE, _TOP = 22, 7  # margins
_TICKS_A_SIDE = 3


class Mark(NamedTuple):
    """One model's difference, with its interval."""

    x: float
    y: float
    left: float
    right: float
    sign: int  # 0 if within noise
    label: str


class Axis(NamedTuple):
    """As long on either side, so that 0 is in the middle."""

    unit: Unit
    step: float
    steps: int  # on each side

    def x(self, value: float) -> float:
        return round(WIDTH / 2 + (WIDTH / 2 - _SIDE) * value / (self.step * self.steps), 1)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        values = (self.step * number for number in range(-self.steps, self.steps + 1))
        return [(self.x(value), self.unit.number(value, signed=True)) for value in values]

    def marks(self, row: Row, models: Sequence[Habits]) -> list[Mark]:
        """The models, from top to bottom."""
        marks = []
        for index, (habits, estimate) in enumerate(zip(models, row.estimates, strict=True)):
            if (difference := estimate.difference) is not None:
                y = round(_TOP + (HEIGHT - 2 * _TOP) * (index + 0.5) / len(models), 1)
                left, right = map(self.x, interval(estimate) or (difference, difference))
                label = f"{habits}: {self.unit.estimate(estimate)}"
                marks.append(Mark(self.x(difference), y, left, right, estimate.sign(), label))
        return marks


def axis_for(section: Section) -> Axis:
    """The finest round steps that hold every mark of a section."""
    estimates = (estimate for row in section.rows for estimate in row.estimates)
    reach = max(abs(end) for e in estimates for end in interval(e) or (e.difference or 0,))
    finest = 1 / (section.unit.scale * 10**section.unit.decimals)
    return next(
        Axis(section.unit, step, steps)
        for power in count()
        for step in (finest * 10**power * digit for digit in (1, 2, 5))
        for steps in range(2, _TICKS_A_SIDE + 1)
        if step * steps >= reach
    )
