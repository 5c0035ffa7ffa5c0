"""The result of a comparison."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from mafiacfg.analysis.balance.estimates import CONFIDENCE, Deviation, Figure, Pair, PieceLine, estimate_json
from mafiacfg.analysis.balance.matchup import Contender, Matchup
from mafiacfg.analysis.balance.sampling import Fault
from mafiacfg.bots import Habits
from mafiacfg.i18n.nouns import without_article

SideName = Literal["subject", "baseline"]
SIDES: tuple[SideName, ...] = ("subject", "baseline")


class Flag(NamedTuple):
    """Something about the subject that a designer should look at."""

    kind: Literal[
        "only_printed",
        "nearly_always_wins",
        "nearly_never_wins",
        "never_worth_using",
        "nobody_takes",
        "everybody_takes",
        "kept_out",
    ]
    id: str  # of the piece, table rule or move
    text: str


class FaultyGames(NamedTuple):
    """Games of one side that went wrong in one way."""

    side: SideName
    kind: Fault
    games: int
    game: Mapping[str, Any]  # the shortest, as a record
    out_of: int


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
    pieces: tuple[PieceLine, ...] = ()
    pairs: tuple[Pair, ...] = ()
    deviation: Deviation | None = None  # at the subject's table that plays to win, once that has played
    games_to_win: int = 0  # for each side
    is_final: bool = False
    summary: tuple[str, ...] = ()

    @property
    def boss(self) -> Figure:
        """The first boss's wins, as the report leads with them."""
        variant = self.matchup.subject.variant
        id = variant.theft.boss_role
        return self.against_usual or replace(self.seats[0], id=id, name=without_article(variant.name_of(id)))

    @property
    def deviation_gain(self) -> float | None:
        """The seat can always play as the table does, so a loss counts as no gain."""
        return self.deviation and round(max(self.deviation.gain.difference or 0, 0), 5)

    def to_json(self) -> dict[str, Any]:
        usual, row, deviation = self.matchup.usual, self.against_usual, self.deviation
        return {
            "summary": list(self.summary),
            "flags": [flag._asdict() for flag in self.flags],
            "players": self.matchup.players,
            "subject": _side_json(self.matchup.subject),
            "baseline": _side_json(self.matchup.baseline),
            "usual": {**_side_json(usual), "boss": row.to_json()} if usual and row else None,
            "games": self.games,
            "games_to_win": self.games_to_win,
            "seed": self.seed,
            "confidence": CONFIDENCE,
            "models": [habits._asdict() for habits in self.models],
            "roles": [row.to_json() for row in self.roles],
            "seats": [row.to_json() for row in self.seats],
            "endings": [row.to_json() for row in self.endings],
            "length": self.length.to_json(),
            "pieces": [line.to_json() for line in self.pieces],
            "pairs": [pair._asdict() for pair in self.pairs],
            "deviation_gain": self.deviation_gain,
            "deviation": deviation and {**deviation._asdict(), "gain": estimate_json(deviation.gain)},
            "problems": [problem._asdict() for problem in self.problems],
            "notes": list(self.notes),
            "bots": list(self.bots),
            "not_modelled": list(self.not_modelled),
        }


def _side_json(side: Contender) -> dict[str, Any]:
    contents = {"deck": dict(side.variant.deck)} if side.mix is None else {"mix": dict(side.mix)}
    return {"variant": side.variant.id, **contents}
