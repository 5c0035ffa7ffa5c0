"""The result of a comparison."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import inf
from typing import Any, Literal, NamedTuple

from mafiacfg.analysis.balance.estimates import (
    CONFIDENCE,
    Direction,
    Estimate,
    averaged,
    clear_signs,
    direction,
)
from mafiacfg.analysis.balance.matchup import Matchup, Side
from mafiacfg.analysis.balance.sampling import Fault
from mafiacfg.analysis.balance.summary import summary
from mafiacfg.bots import Habits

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
    kinds: tuple[tuple[int, ...], ...] = ()  # of table, each as the places of its models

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
        return direction(self.estimates, self._by_kind) if self.difference else None

    @property
    def mean(self) -> Estimate:
        return averaged(self.estimates)

    @property
    def is_everywhere(self) -> bool:
        """Whether the difference is clear, and the same way, at every kind of table."""
        return self.direction in ("higher", "lower") and all(kind.sign() for kind in self._by_kind)

    @property
    def is_split(self) -> bool:
        """Whether it is clearly up at some tables and clearly down at others."""
        return len(clear_signs([*self.estimates, *self._by_kind])) > 1

    @property
    def _by_kind(self) -> list[Estimate]:
        return [averaged([self.estimates[at] for at in kind]) for kind in self.kinds]

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "name": self.name,
            **({"versus": self.versus[0]} if self.versus else {}),
            "direction": self.direction,
            "everywhere": self.is_everywhere,
            "split": self.is_split,
            "mean": estimate_json(self.mean),
            "subject": _rounded(self.subject),
            "baseline": _rounded(self.baseline),
            "difference": _rounded(self.difference),
            "interval": _rounded(_span(end for e in self.estimates for end in interval(e) or ())),
            "models": [estimate_json(estimate) for estimate in self.estimates],
        }


class Flag(NamedTuple):
    """Something about the subject that a designer should look at."""

    kind: Literal["only_printed", "nearly_always_wins", "nearly_never_wins", "never_worth_using"]
    id: str  # of the piece, table rule or move
    text: str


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
    flags: tuple[Flag, ...] = ()
    against_usual: Row | None = None  # the first boss's wins, against the matchup's usual mix

    @property
    def summary(self) -> tuple[str, ...]:
        return tuple(summary(self))

    def to_json(self) -> dict[str, Any]:
        usual, row = self.matchup.usual, self.against_usual
        return {
            "summary": list(self.summary),
            "flags": [flag._asdict() for flag in self.flags],
            "players": self.matchup.players,
            "subject": _side_json(self.matchup.subject),
            "baseline": _side_json(self.matchup.baseline),
            "usual": {**_side_json(usual), "boss": row.to_json()} if usual and row else None,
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


def estimate_json(estimate: Estimate) -> dict[str, Any]:
    return {
        "subject": _rounded(estimate.subject),
        "baseline": _rounded(estimate.baseline),
        "difference": _rounded(estimate.difference),
        "interval": _rounded(interval(estimate)),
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
