"""A report in rounded figures, as the terminal, the page and the Studio all show it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, inf
from typing import Any, NamedTuple

from mafiacfg.analysis.balance.estimates import Estimate, Figure, PieceLine, interval
from mafiacfg.analysis.balance.report import BalanceReport, FaultyGames

_FAULTS = {"no_winner": "ended with no winner", "stuck": "could not go on", "endless": "did not end"}
_MOVES_QUOTED = 30
_MARKS = {
    "nobody_takes": "nobody would take it",
    "everybody_takes": "everybody would take it",
    "kept_out": "it goes in the bag",
}
_REACHES = (0.1, 0.2, 0.4, 0.6, 1)  # of a chart's axis, to either side
_HALF_WIDTH = 45  # hundredths of the chart's


class Unit(NamedTuple):
    scale: int
    decimals: int
    sign: str  # after a rate

    def number(self, value: float, *, signed: bool = False) -> str:
        shown = round(value * self.scale, self.decimals) + 0.0
        return f"{shown:{'+' if signed and shown else ''}.{self.decimals}f}".replace("-", "−")

    def rate(self, rate: float | None) -> str:
        return "–" if rate is None else self.number(rate) + self.sign

    def margin(self, margin: float) -> str:
        """Rounded up."""
        steps = 10**self.decimals
        return "" if margin == inf else f"±{ceil(margin * self.scale * steps) / steps:.{self.decimals}f}"

    def shown_difference(self, estimate: Estimate) -> float:
        """That of the two rates as they are shown, so that the three figures agree."""
        after, before = (round((rate or 0) * self.scale, self.decimals) for rate in estimate[:2])
        return (after - before) / self.scale

    def estimate(self, estimate: Estimate) -> str:
        """`+4 ±2`."""
        if estimate.difference is None:
            return "–"
        difference = self.number(self.shown_difference(estimate), signed=True)
        return f"{difference} {self.margin(estimate.margin())}".strip()

    def shift(self, estimate: Estimate) -> str:
        """`71% → 75%`."""
        return f"{self.rate(estimate.baseline)} → {self.rate(estimate.subject)}"


POINTS = Unit(100, 0, "%")
ACCUSATIONS = Unit(1, 2, "")
COLUMNS = ("Casual", "Change", "Verdict", "Playing to win")


class FigureGroup(NamedTuple):
    title: str
    unit: Unit
    rows: Sequence[Figure]

    def cells(self, row: Figure) -> tuple[str, ...]:
        """Under `COLUMNS`."""
        return (
            self.unit.shift(row.mean),
            self.unit.estimate(row.mean),
            verdict(row),
            self.unit.shift(row.to_win),
        )


def verdict(row: Figure) -> str:
    if row.direction == "no clear difference":
        return "could be luck" if row.difference != (0, 0) else "the same"
    return row.direction or ""


def sections(report: BalanceReport) -> list[FigureGroup]:
    usual = report.against_usual
    first = [replace(usual, versus=("", "the usual mix"))] if usual else []
    every = (
        FigureGroup("Wins by role", POINTS, [*first, *report.roles]),
        FigureGroup("Wins by seat", POINTS, report.seats),
        FigureGroup("Endings", POINTS, report.endings),
        FigureGroup("Length", ACCUSATIONS, [report.length]),
    )
    return [section for section in every if section.rows]


def chart(report: BalanceReport) -> dict[str, Any] | None:
    """The lines of several pieces as plain data, placed in hundredths of the chart's width."""
    if len(lines := report.pieces) < 2:
        return None
    furthest = max(abs(row.mean.difference or 0) for it in lines for row in (it.boss, it.thieves))
    reach = next(reach for reach in _REACHES if reach >= min(1.2 * furthest, 1))

    def x(value: float) -> float:
        return round(50 + _HALF_WIDTH * min(max(value / reach, -1), 1), 1)

    def mark(row: Figure) -> dict[str, Any]:
        span, is_clear = interval(row.mean) or (-1, 1), row.direction in ("higher", "lower")
        place = {"x": x(row.mean.difference or 0), "span": [*map(x, span)], "is_clear": is_clear}
        return {**place, "change": POINTS.estimate(row.mean), "verdict": verdict(row)}

    def entry(line: PieceLine) -> dict[str, Any]:
        own = (flag.kind for flag in report.flags if flag.id == line.holder.id)
        return {
            "name": line.holder.name,
            "taken": POINTS.rate(line.taken),
            "wins": POINTS.rate(line.holder.mean.subject),
            "marks": [mark(line.boss), mark(line.thieves)],
            "flag": next(filter(None, map(_MARKS.get, own)), ""),
        }

    return {
        "sides": [lines[0].boss.name, lines[0].thieves.name],
        "ticks": [[x(reach * n / 2), POINTS.number(reach * n / 2, signed=True)] for n in range(-2, 3)],
        "lines": [entry(line) for line in sorted(lines, key=lambda it: -(it.boss.mean.difference or 0))],
    }


def say_problem(problem: FaultyGames) -> str:
    moves = problem.game["moves"]
    quoted = ", ".join(moves[:_MOVES_QUOTED]) + (", …" if len(moves) > _MOVES_QUOTED else "")
    return (
        f"In the {problem.side}, {problem.games:,} of {problem.out_of:,} games "
        f"{_FAULTS[problem.kind]}; they count as lost by all." + (f" One of them: {quoted}." if moves else "")
    )


def bars(report: BalanceReport) -> list[dict[str, Any]]:
    """Each role's wins before and after, at both tables, as plain data."""
    return [
        {
            "id": row.id,
            "name": row.name,
            "versus": row.versus and row.versus[1],
            "rates": [row.mean.baseline, row.mean.subject],
            "to_win": [row.to_win.baseline, row.to_win.subject] if report.deviation else None,
            "change": POINTS.estimate(row.mean) if row.direction else "",
            "verdict": verdict(row),
        }
        for section in sections(report)[:1]
        for row in section.rows
    ]
