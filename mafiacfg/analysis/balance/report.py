"""The result of a comparison."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from mafiacfg.analysis.balance.estimates import CONFIDENCE, Figure
from mafiacfg.analysis.balance.matchup import Contender, Matchup
from mafiacfg.analysis.balance.sampling import Fault
from mafiacfg.analysis.balance.summary import summary
from mafiacfg.bots import Habits

SideName = Literal["subject", "baseline"]
SIDES: tuple[SideName, ...] = ("subject", "baseline")


class Flag(NamedTuple):
    """Something about the subject that a designer should look at."""

    kind: Literal["only_printed", "nearly_always_wins", "nearly_never_wins", "never_worth_using"]
    id: str  # of the piece, table rule or move
    text: str


class FaultyGames(NamedTuple):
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
    roles: tuple[Figure, ...]  # how often the holder of each role or item wins
    seats: tuple[Figure, ...]
    endings: tuple[Figure, ...]
    length: Figure  # in accusations
    problems: tuple[FaultyGames, ...]
    notes: tuple[str, ...]
    bots: tuple[str, ...]  # what they worked out
    not_modelled: tuple[str, ...]
    flags: tuple[Flag, ...] = ()
    against_usual: Figure | None = None  # the first boss's wins, against the matchup's usual mix

    @property
    def summary(self) -> tuple[str, ...]:
        return tuple(summary(self.matchup, self.roles, self.against_usual, self.games * len(self.models)))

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


def _side_json(side: Contender) -> dict[str, Any]:
    contents = {"deck": dict(side.variant.deck)} if side.mix is None else {"mix": dict(side.mix)}
    return {"variant": side.variant.id, **contents}
