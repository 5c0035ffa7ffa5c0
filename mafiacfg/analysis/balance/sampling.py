"""Plays a run of games on both sides with the same luck, and counts what happened."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from mafiacfg.analysis.balance.bots import Bots, Lessons, Table
from mafiacfg.analysis.balance.habits import Habits
from mafiacfg.analysis.balance.luck import Luck
from mafiacfg.engine.state import State
from mafiacfg.language.players import seats

Fault = Literal["no_winner", "stuck", "endless"]
Key = tuple[str, Any]  # what is counted, and of which piece, seat, ending or fault

GAMES: Key = ("games", None)
ACCUSATIONS: Key = ("accusations", None)


class Run(NamedTuple):
    habits: Habits
    lessons: Sequence[Lessons]  # for each side
    seed: int
    numbers: range  # of its games


@dataclass
class Tally:
    counts: Counter[Key] = field(default_factory=Counter)
    examples: dict[Fault, dict[str, Any]] = field(default_factory=dict)  # the shortest record of each fault

    def add(self, other: Tally) -> None:
        self.counts.update(other.counts)
        for fault, record in other.examples.items():
            self.note(fault, record)

    def note(self, fault: Fault, record: dict[str, Any]) -> None:
        known = self.examples.get(fault, record)
        self.examples[fault] = min(known, record, key=lambda game: (len(game["moves"]), game["moves"]))


def sample(tables: Sequence[Table], run: Run) -> list[Tally]:
    lucks = [Luck(f"{run.seed} {tuple(run.habits)} {number}", tables[0].players) for number in run.numbers]
    return [
        _tally(table, Bots(table, run.habits, lessons), lucks)
        for table, lessons in zip(tables, run.lessons, strict=True)
    ]


def _tally(table: Table, bots: Bots, lucks: Iterable[Luck]) -> Tally:
    tally = Tally()
    keys: list[Key] = []
    for luck in lucks:
        game = table.new_game()
        has_stopped = bots.play(game, luck)
        state = game.state
        winners = state.winners if state.over else 0
        if not winners:
            fault: Fault = "no_winner" if state.over else "stuck" if has_stopped else "endless"
            keys.append(("fault", fault))
            tally.note(fault, game.record())
        keys += [GAMES, ("ending", state.ending if state.over else None)]
        keys += [("seat", seat) for seat in seats(winners)]
        for seat, piece in _first_holdings(state):
            keys += [("held", piece), ("won", piece)] if winners >> seat & 1 else [("held", piece)]
        tally.counts[ACCUSATIONS] += state.accusations
    tally.counts.update(keys)
    return tally


def _first_holdings(state: State) -> list[tuple[int, str]]:
    """The roles and items that the seats came out of the theft with; rules may change them later."""
    holdings = []
    last_seat = state.setup.players - 1
    for entry in state.log:
        if entry[1] == "pocket":
            holdings += [(entry[2], item) for item in set(entry[4])]
        elif entry[1] == "role":
            holdings.append((entry[2], entry[3]))
            if entry[2] == last_seat:
                break
    return holdings
