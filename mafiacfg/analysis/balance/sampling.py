"""A worker's part: the bots practise at a table, play a run of games there, and what happened is counted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self

from mafiacfg.base.errors import EndlessRules
from mafiacfg.bots import Habits
from mafiacfg.bots.habits import AMONG_BOTS, AMONG_SCHEMERS, MIDDLING
from mafiacfg.bots.lessons import Lessons, Practice
from mafiacfg.bots.luck import Luck
from mafiacfg.bots.play.rollout import Rollout
from mafiacfg.bots.play.strategy import Strategy, play
from mafiacfg.bots.practice.paired_rollouts import practise
from mafiacfg.bots.table import MOVES_PER_PLAYER, Table, holdings
from mafiacfg.bots.tactics import Sample, Scheming, Tactics
from mafiacfg.bots.theft import THEFT_WORDS
from mafiacfg.engine import CHANCE, Engine, Game
from mafiacfg.model.variant import Variant

Fault = Literal["no_winner", "stuck", "endless"]
Key = tuple[str, Any]  # what is counted, and of which piece, seat, ending, move or fault

GAMES: Key = ("games", None)
LOOT = "(loot)"  # is counted like a piece, for all who stole
ACCUSATIONS: Key = ("accusations", None)
WORK: Key = ("work", None)  # the time taken, in a measure that is the same on every machine

_TABLES_REMEMBERED, _EDGES_REMEMBERED = 24, 400_000


class TableKey(NamedTuple):
    """One table, in few enough bytes to go with every task."""

    variant: int  # its place among the worker's
    players: int
    mix: tuple[tuple[str, int], ...] | None


class Deviant(NamedTuple):
    seat: int
    tactics: Tactics


class Run(NamedTuple):
    table: TableKey
    lessons: Lessons
    style: Habits | Tactics
    seed: str
    numbers: range  # of its games
    deviant: Deviant | None = None
    is_imagined: bool = False  # then nobody talks or reasons, which is many times quicker


@dataclass
class Tally:
    counts: Counter[Key] = field(default_factory=Counter)
    examples: dict[Fault, dict[str, Any]] = field(default_factory=dict)  # the shortest record of each fault
    samples: list[Sample] = field(
        default_factory=list
    )  # the choices of the deviant, or of all who play to win

    def add(self, *others: Tally) -> Self:
        for other in others:
            self.counts.update(other.counts)
            self.samples += other.samples
            for fault, record in other.examples.items():
                self.note(fault, record)
        return self

    def note(self, fault: Fault, record: dict[str, Any]) -> None:
        known = self.examples.get(fault, record)
        self.examples[fault] = min(known, record, key=lambda game: (len(game["moves"]), game["moves"]))


class _Venue:
    """A table with its strategies, whose caches take a while to fill."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._strategies: dict[tuple[int, Habits | str], Strategy] = {}

    @property
    def size(self) -> int:
        return sum(beam.chain.edges_held for beam in {it.beam for it in self._strategies.values()})

    def strategy(self, lessons: Lessons, style: Habits | Tactics, use: str = "table") -> Strategy:
        if isinstance(style, Habits):
            return self._strategies.get((lessons.identity, style)) or self._casual(lessons, style)
        if not (strategy := self._strategies.get(key := (lessons.identity, use))):
            scheming = Scheming(self.table, lessons)
            strategy = self._strategies[key] = Strategy(
                self.table, MIDDLING, lessons, AMONG_SCHEMERS, thieving=scheming
            )
        strategy.adopt(style)
        return strategy

    def _casual(self, lessons: Lessons, habits: Habits) -> Strategy:
        alike = (
            strategy.beam
            for (identity, style), strategy in self._strategies.items()
            if identity == lessons.identity and isinstance(style, Habits) and style.greed == habits.greed
        )
        strategy = Strategy(self.table, habits, lessons, AMONG_BOTS, beam=next(alike, None))
        return self._strategies.setdefault((lessons.identity, habits), strategy)


class Sampler:
    def __init__(self, variants: Sequence[Variant]) -> None:
        self._engines = [Engine(variant) for variant in variants]
        self._venues: dict[TableKey, _Venue] = {}  # the latest last

    def practise(self, task: tuple[TableKey, int]) -> Practice:
        key, games = task
        return practise(self._venue(key).table, games)

    def sample(self, run: Run) -> list[Tally]:
        """One for each game."""
        venue, style, deviant = self._venue(run.table), run.style, run.deviant
        table, seed = venue.table, f"{run.seed} {tuple(style)}" if isinstance(style, Habits) else run.seed
        lucks = [Luck(f"{seed} {number}") for number in run.numbers]
        if run.is_imagined:
            stealing = None if isinstance(style, Habits) else venue.strategy(run.lessons, style)
            rollout = Rollout(table, run.lessons)
            return [_imagined(table, rollout, stealing, luck) for luck in lucks]
        strategy = venue.strategy(run.lessons, style)
        deviants = {deviant.seat: venue.strategy(run.lessons, deviant.tactics, "deviant")} if deviant else {}
        return [_played(strategy, deviants, luck) for luck in lucks]

    def _venue(self, key: TableKey) -> _Venue:
        venues, mix = self._venues, None if key.mix is None else dict(key.mix)
        venue = venues.pop(key, None) or _Venue(Table(self._engines[key.variant], key.players, mix))
        for old in list(venues):
            is_full = (
                len(venues) >= _TABLES_REMEMBERED
                or sum(it.size for it in venues.values()) > _EDGES_REMEMBERED
            )
            if old.players != key.players or (is_full and len(venues) > 1):
                del venues[old]
        return venues.setdefault(key, venue)


def _played(strategy: Strategy, deviants: Mapping[int, Strategy], luck: Luck) -> Tally:
    thieving = next(iter(deviants.values()), strategy).thieving
    made = thieving.made if isinstance(thieving, Scheming) else {}
    made.clear()
    game, work = strategy.table.new_game(), strategy.work
    has_stopped = play(strategy, game, luck, deviants=deviants)
    strategy.forget_game()
    tally, winners = (
        Tally(Counter(_what_happened(strategy.table, game))),
        game.outcome.winners if game.outcome else (),
    )
    tally.counts.update({ACCUSATIONS: game.state.accusations, WORK: strategy.work - work})
    tally.samples = [
        Sample(situation, option, situation.seat in winners) for situation, option in made.items()
    ]
    if not winners:
        fault: Fault = "no_winner" if game.is_over else "stuck" if has_stopped else "endless"
        tally.counts["fault", fault] += 1
        tally.note(fault, game.record())
    return tally


def _imagined(table: Table, rollout: Rollout, stealing: Strategy | None, luck: Luck) -> Tally:
    game = table.new_game()
    choosers: list[int] = []
    with suppress(EndlessRules):
        while (seat := game.turn) is not None and len(game.moves) < MOVES_PER_PLAYER * table.players:
            moves = game.legal_moves()
            if stealing and seat != CHANCE and moves[0].partition(" ")[0] in THEFT_WORDS:
                # The last token in a box without diamonds is no choice.
                choosers += [seat] if moves[0].startswith(("take", "keep")) and moves[1:] else []
                game.apply(stealing.move(game.view(seat), moves, (), luck))
            else:
                game.apply(rollout.move(game, luck))
    held = {seat: (role, *items) for seat, (role, _, items) in enumerate(holdings(game))}
    chosen: set[Key] = {("bagged", move[len("bag ") :]) for move in game.moves if move.startswith("bag ")}
    for how, seats in (("taken", choosers), ("first", choosers[:1])):
        chosen |= {(how, piece) for seat in seats for piece in held.get(seat, ())}
    return Tally(Counter([*_what_happened(table, game), *chosen]))


def _what_happened(table: Table, game: Game) -> Iterator[Key]:
    outcome, held = game.outcome, holdings(game)
    winners = outcome.winners if outcome else ()
    yield GAMES
    yield "ending", outcome and outcome.ending
    yield from (("seat", seat) for seat in winners)
    yield from {("move", move.partition(" ")[0]) for move in game.moves}
    for seat, (role, diamonds, items) in enumerate(held):
        has_loot = diamonds or any(table.variant.items[item].worth for item in items)
        # Roles that play alike are counted together, or luck alone would set them apart.
        for kind in {table.kinds[piece] for piece in (role, *items)} | ({LOOT} if has_loot else set()):
            yield "held", kind
            if seat in winners:
                yield "won", kind
