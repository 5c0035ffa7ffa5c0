"""A report in words and rounded figures, as the terminal and the page both show it."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, inf
from typing import NamedTuple

from mafiacfg.analysis.balance.estimates import CONFIDENCE, Estimate, Figure, Span
from mafiacfg.analysis.balance.report import BalanceReport, FaultyGames
from mafiacfg.base.text import counted

_FAULTS = {"no_winner": "ended with no winner", "stuck": "could not go on", "endless": "did not end"}
_MOVES_QUOTED = 30


class Unit(NamedTuple):
    name: str
    scale: int
    decimals: int
    sign: str  # after a rate

    def number(self, value: float, *, signed: bool = False) -> str:
        """A difference that would round to nothing gets one more decimal."""
        value *= self.scale
        decimals = self.decimals
        if signed and not round(value, decimals) and round(value, decimals + 1):
            decimals += 1
        shown = round(value, decimals) + 0.0
        return f"{shown:{'+' if signed and shown else ''}.{decimals}f}".replace("-", "−")

    def rate(self, rate: float | None) -> str:
        return "–" if rate is None else self.number(rate) + self.sign

    def differences(self, span: Span | None) -> str:
        return " to ".join(dict.fromkeys(self.number(end, signed=True) for end in span)) if span else "–"

    def margin(self, margin: float) -> str:
        """Rounded up, with one more decimal where it is small."""
        if margin == inf:
            return ""
        decimals = self.decimals + (0 < margin * self.scale * 10**self.decimals < 0.9)
        return f"±{ceil(margin * self.scale * 10**decimals) / 10**decimals:.{decimals}f}"

    def estimate(self, estimate: Estimate) -> str:
        """`+4 ±2`."""
        if estimate.difference is None:
            return "–"
        return f"{self.number(estimate.difference, signed=True)} {self.margin(estimate.margin())}".strip()


POINTS = Unit("points", 100, 0, "%")
ACCUSATIONS = Unit("accusations", 1, 2, "")


class FigureGroup(NamedTuple):
    title: str
    unit: Unit
    rows: Sequence[Figure]

    def cells(self, row: Figure) -> tuple[str, ...]:
        """Under `COLUMNS`."""
        unit, mean = self.unit, row.mean
        rates = unit.rate(mean.baseline), unit.rate(mean.subject)
        return *rates, unit.estimate(mean), unit.differences(row.difference), verdict(row)


COLUMNS = ("Baseline", "Subject", "Difference", "Range", "Verdict")
TERMS = {
    "Subject, baseline": "The game with the change, and the one that it is compared with.",
    "Point": "One game in a hundred. A role's figure is the share of its holders who win.",
    "Difference": (
        f"Subject minus baseline, on average over the models. After ± comes how far luck could move it: "
        f"its {CONFIDENCE:.0%} confidence interval. Four times the games halve that."
    ),
    "Range": "The difference under the lowest model and under the highest. Luck widens it.",
    "Model": "One way for a table to play: a level each of reading, bluffing and greed.",
    "Kind of table": "All the models that share one level, such as much greed.",
    "Reading": "The chance that a player recalls just how many diamonds the box held.",
    "Bluffing": "The chance that one who wants to be accused talks as if he had stolen.",
    "Greed": (
        "A Thief takes up to this share of the diamonds in the box. "
        "Half of it is the chance that a player steals when he need not."
    ),
    "Higher, lower": (
        "Clearly so on average, and the other way at no kind of table. "
        "“Everywhere” says that it is clear at each kind too."
    ),
    "Depends on your table": (
        "It shows at some tables only. “Both ways” says that it is clearly up at some and down at others."
    ),
    "No clear difference": "Luck could explain it. More games may show a small one.",
}


def verdict(row: Figure) -> str:
    if not row.direction:
        return f"only in the {'subject' if row.subject else 'baseline'}"
    return "depends: both ways" if row.is_split else row.direction + " everywhere" * row.is_everywhere


def sections(report: BalanceReport) -> list[FigureGroup]:
    every = (
        FigureGroup("Wins by role", POINTS, report.roles),
        FigureGroup("Wins by seat", POINTS, report.seats),
        FigureGroup("Endings", POINTS, report.endings),
        FigureGroup("Length", ACCUSATIONS, [report.length]),
    )
    return [section for section in every if section.rows]


def method(report: BalanceReport) -> str:
    return (
        f"Bots played {counted(report.games, 'game')} a side under each of "
        f"{counted(len(report.models), 'model')} of a table's habits, from seed {report.seed}. "
        "Trust the differences more than the rates."
    )


def say_problem(report: BalanceReport, problem: FaultyGames) -> str:
    moves = problem.game["moves"]
    quoted = ", ".join(moves[:_MOVES_QUOTED]) + (", …" if len(moves) > _MOVES_QUOTED else "")
    return (
        f"In the {problem.side}, {problem.games:,} of {report.games * len(report.models):,} games "
        f"{_FAULTS[problem.kind]}; they count as lost by all." + (f" One of them: {quoted}." if moves else "")
    )
