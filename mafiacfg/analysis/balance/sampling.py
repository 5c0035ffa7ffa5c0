"""A worker's part: the bots practise at a table, play a run of games there, and what happened is counted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from mafiacfg.bots import Habits
from mafiacfg.bots.habits import AMONG_BOTS
from mafiacfg.bots.lessons import Lessons, Practice
from mafiacfg.bots.luck import Luck
from mafiacfg.bots.play.strategy import Strategy, play
from mafiacfg.bots.practice.paired_rollouts import practise
from mafiacfg.bots.table import Table, holdings
from mafiacfg.engine import Engine, Game
from mafiacfg.model.variant import Variant

Fault = Literal["no_winner", "stuck", "endless"]
Key = tuple[str, Any]  # what is counted, and of which piece, seat, ending, move or fault

GAMES: Key = ("games", None)
ACCUSATIONS: Key = ("accusations", None)
WORK: Key = ("work", None)  # the time taken, in a measure that is the same on every machine

_TABLES_REMEMBERED = 12


class TableKey(NamedTuple):
    """One table, in few enough bytes to go with every task."""

    variant: int  # its place among the worker's
    players: int
    mix: tuple[tuple[str, int], ...] | None


class Run(NamedTuple):
    table: TableKey
    lessons: Lessons
    habits: Habits
    seed: str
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


class Sampler:
    def __init__(self, variants: Sequence[Variant]) -> None:
        self._engines = [Engine(variant) for variant in variants]
        self._prepared = lru_cache(maxsize=_TABLES_REMEMBERED)(self._prepare)

    def practise(self, task: tuple[TableKey, int]) -> Practice:
        table_key, games = task
        return practise(self._prepared(table_key)[0], games)

    def sample(self, run: Run) -> Tally:
        table, strategies = self._prepared(run.table)
        if (strategy := strategies.get(key := (run.lessons.identity, run.habits))) is None:
            alike = (
                s for (id, habits), s in strategies.items() if (id, habits.greed) == (key[0], key[1].greed)
            )
            beam = next((other.beam for other in alike), None)
            strategy = strategies[key] = Strategy(table, run.habits, run.lessons, AMONG_BOTS, beam=beam)
        tally = Tally()
        for number in run.numbers:
            game, work = table.new_game(), strategy.work
            has_stopped = play(strategy, game, Luck(f"{run.seed} {tuple(run.habits)} {number}"))
            tally.counts.update(_what_happened(table, game))
            tally.counts[ACCUSATIONS] += game.state.accusations
            tally.counts[WORK] += strategy.work - work
            if not (game.outcome and game.outcome.winners):
                fault: Fault = "no_winner" if game.is_over else "stuck" if has_stopped else "endless"
                tally.counts["fault", fault] += 1
                tally.note(fault, game.record())
        return tally

    def _prepare(self, table_key: TableKey) -> tuple[Table, dict[tuple[int, Habits], Strategy]]:
        mix = None if table_key.mix is None else dict(table_key.mix)
        return Table(self._engines[table_key.variant], table_key.players, mix), {}


def _what_happened(table: Table, game: Game) -> Iterator[Key]:
    outcome = game.outcome
    winners = outcome.winners if outcome else ()
    yield GAMES
    yield "ending", outcome and outcome.ending
    yield from (("seat", seat) for seat in winners)
    yield from {("move", move.partition(" ")[0]) for move in game.moves}
    for seat, (role, _, items) in enumerate(holdings(game)):
        # Roles that play alike are counted together, or luck alone would set them apart.
        for kind in {table.kinds[piece] for piece in (role, *items)}:
            yield "held", kind
            if seat in winners:
                yield "won", kind
