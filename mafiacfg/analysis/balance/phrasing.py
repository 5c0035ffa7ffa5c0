"""A report in words and rounded figures, as the terminal and the page both show it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil, inf
from typing import NamedTuple

from mafiacfg.analysis.balance.estimates import CONFIDENCE, Estimate
from mafiacfg.analysis.balance.report import BalanceReport, Problem, Row, Span
from mafiacfg.base.text import counted, joined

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

    def rates(self, span: Span | None) -> str:
        return "–".join(dict.fromkeys(map(self.number, span))) + self.sign if span else "–"

    def differences(self, span: Span | None) -> str:
        return " to ".join(dict.fromkeys(self.number(end, signed=True) for end in span)) if span else "–"

    def margin(self, margin: float) -> str:
        """Rounded up."""
        if margin == inf:
            return "–"
        steps = self.scale * 10**self.decimals
        return f"±{self.number(ceil(margin * steps) / steps)}"

    def estimate(self, estimate: Estimate) -> str:
        """`+4 ±2`."""
        if estimate.difference is None:
            return "–"
        return f"{self.number(estimate.difference, signed=True)} {self.margin(estimate.margin())}"


POINTS = Unit("points", 100, 0, "%")
ACCUSATIONS = Unit("accusations", 1, 2, "")


class Section(NamedTuple):
    title: str
    unit: Unit
    rows: Sequence[Row]

    def cells(self, row: Row) -> tuple[str, ...]:
        """Under `COLUMNS`."""
        unit = self.unit
        verdict = row.direction or f"only in the {'subject' if row.subject else 'baseline'}"
        figures = unit.rates(row.baseline), unit.rates(row.subject), unit.differences(row.difference)
        return *figures, unit.margin(row.margin), verdict


COLUMNS = ("Baseline", "Subject", "Difference", "Noise", "Verdict")


def sections(report: BalanceReport) -> list[Section]:
    every = (
        Section("Wins by role", POINTS, report.roles),
        Section("Wins by seat", POINTS, report.seats),
        Section("Endings", POINTS, report.endings),
        Section("Length", ACCUSATIONS, [report.length]),
    )
    return [section for section in every if section.rows]


def method(report: BalanceReport) -> str:
    return (
        f"Bots played {counted(report.games, 'game')} a side under each of "
        f"{counted(len(report.models), 'model')} of a table's habits, from seed {report.seed}. "
        "Ranges run from the lowest model to the highest. Differences in rates are in percentage points, "
        f"and noise is the widest {CONFIDENCE:.0%} interval of any model. "
        "Bots do not talk: trust the differences, not the rates."
    )


def findings(report: BalanceReport) -> Iterator[str]:
    """The roles' verdicts, in a few sentences."""
    openings = {
        "higher": "Wins more under every model",
        "lower": "Wins less under every model",
        "depends on your table": "Depends on your table",
    }
    for direction, opening in openings.items():
        if rows := [row for row in report.roles if row.direction == direction]:
            named = (f"{row.label} ({POINTS.differences(row.difference)})" for row in rows)
            yield f"{opening}: {joined(named)}."
    if not any(row.direction in openings for row in report.roles):
        yield "No role's chances clearly differ."


def say_problem(report: BalanceReport, problem: Problem) -> str:
    moves = problem.game["moves"]
    quoted = ", ".join(moves[:_MOVES_QUOTED]) + (", …" if len(moves) > _MOVES_QUOTED else "")
    return (
        f"In the {problem.side}, {problem.games:,} of {report.games * len(report.models):,} games "
        f"{_FAULTS[problem.kind]}; they count as lost by all. "
        + (f"One of them: {quoted}. " if moves else "")
        + "`mafiacfg prove` finds the rule at fault."
    )
