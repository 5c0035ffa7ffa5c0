"""The result of a comparison."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import inf
from typing import Any, Literal, NamedTuple

from mafiacfg.analysis.balance.estimates import CONFIDENCE, Direction, Estimate, direction
from mafiacfg.analysis.balance.habits import Habits
from mafiacfg.analysis.balance.matchup import Matchup, Side
from mafiacfg.analysis.balance.sampling import Fault

Span = tuple[float, float]
SideName = Literal["subject", "baseline"]
SIDES: tuple[SideName, ...] = ("subject", "baseline")


@dataclass(frozen=True)
class Row:
    """One figure under every model. Rates are shares, from 0 to 1."""

    id: str | int
    name: str
    estimates: tuple[Estimate, ...]
    versus: tuple[str, str] | None = None  # the id and name of the baseline's role that this one replaces

    @property
    def label(self) -> str:
        return f"{self.name} vs {self.versus[1]}" if self.versus else self.name

    @property
    def subject(self) -> Span | None:
        return _span(estimate.subject for estimate in self.estimates)

    @property
    def baseline(self) -> Span | None:
        return _span(estimate.baseline for estimate in self.estimates)

    @property
    def difference(self) -> Span | None:
        return _span(estimate.difference for estimate in self.estimates)

    @property
    def margin(self) -> float:
        """The widest of the models' margins."""
        return max((e.margin() for e in self.estimates if e.difference is not None), default=inf)

    @property
    def direction(self) -> Direction | None:
        """None for a role that only one side has."""
        return direction(self.estimates) if self.difference else None

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "name": self.name,
            **({"versus": self.versus[0]} if self.versus else {}),
            "direction": self.direction,
            "subject": _rounded(self.subject),
            "baseline": _rounded(self.baseline),
            "difference": _rounded(self.difference),
            "interval": _rounded(_span(end for e in self.estimates for end in interval(e) or ())),
            "models": [
                {
                    "subject": _rounded(e.subject),
                    "baseline": _rounded(e.baseline),
                    "difference": _rounded(e.difference),
                    "interval": _rounded(interval(e)),
                }
                for e in self.estimates
            ],
        }


class Problem(NamedTuple):
    """Games of one side that went wrong in one way."""

    side: SideName
    kind: Fault
    games: int
    game: Mapping[str, Any]  # the shortest, as a record


@dataclass(frozen=True)
class BalanceReport:
    matchup: Matchup
    models: tuple[Habits, ...]
    games: int  # for each model and side
    seed: int
    roles: tuple[Row, ...]  # how often the holder of each role or item wins
    seats: tuple[Row, ...]
    endings: tuple[Row, ...]
    length: Row  # in accusations
    problems: tuple[Problem, ...]
    notes: tuple[str, ...]
    bots: tuple[str, ...]  # what they worked out
    not_modelled: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "players": self.matchup.players,
            "subject": _side_json(self.matchup.subject),
            "baseline": _side_json(self.matchup.baseline),
            "games": self.games,
            "seed": self.seed,
            "confidence": CONFIDENCE,
            "models": [habits._asdict() for habits in self.models],
            "roles": [row.to_json() for row in self.roles],
            "seats": [row.to_json() for row in self.seats],
            "endings": [row.to_json() for row in self.endings],
            "length": self.length.to_json(),
            "problems": [problem._asdict() for problem in self.problems],
            "notes": list(self.notes),
            "bots": list(self.bots),
            "not_modelled": list(self.not_modelled),
        }


def interval(estimate: Estimate) -> Span | None:
    """None where there is no difference to speak of, or too few games to bound it."""
    difference, margin = estimate.difference, estimate.margin()
    return None if difference is None or margin == inf else (difference - margin, difference + margin)


def _span(values: Iterable[float | None]) -> Span | None:
    known = [value for value in values if value is not None]
    return (min(known), max(known)) if known else None


def _rounded(value: Span | float | None) -> Any:
    if isinstance(value, tuple):
        return list(map(_rounded, value))
    return None if value is None else round(value, 5) + 0.0  # the sum turns -0.0 into 0.0


def _side_json(side: Side) -> dict[str, Any]:
    contents = {"deck": dict(side.variant.deck)} if side.mix is None else {"mix": dict(side.mix)}
    return {"variant": side.variant.id, **contents}
