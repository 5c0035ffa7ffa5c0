"""Searches one setup completely.

A search that forgets details sees all that a real game can show, and perhaps more. So each hole that it sees
is tried in real games. If none bears it out, the search starts again and keeps one more detail.
"""

from __future__ import annotations

import time
from collections.abc import Collection, Iterator
from itertools import count, islice
from random import Random
from typing import NoReturn

from mafiacfg.analysis.prove.evidence import WINS, Observations, Sighting
from mafiacfg.analysis.prove.games import ANY, ExactPositions, RealGames
from mafiacfg.analysis.prove.graph import Graph, Trail
from mafiacfg.analysis.prove.lazy.guesses import (
    AMOUNTS,
    EVERYTHING,
    ROLES,
    SEATS,
    STATUS,
    TAKES,
    VOTES,
    Detail,
    Holder,
    TooVague,
    with_implied,
)
from mafiacfg.analysis.prove.lazy.positions import LazyPositions
from mafiacfg.analysis.prove.watch import MEETING, WatchedEngine
from mafiacfg.base.progress import Progress
from mafiacfg.language.effects import every_effect
from mafiacfg.language.state import Entry, Setup
from mafiacfg.language.trees import ids_after

_TRIES = 5  # real games for one thing that the search has seen, times the square of the players
_SMALL_TABLE = 6  # at a larger one, a meeting that no game shows is left in doubt
_CLOCK_EVERY = 64  # runs
_DEAR = (STATUS, ROLES, TAKES, VOTES, SEATS, AMOUNTS, EVERYTHING)  # to keep, the cheapest first
_EXACT_POSITION = 5  # takes the memory of so many others


class _OutOfBounds(Exception):
    pass


class Search:
    def __init__(self, engine: WatchedEngine, setup: Setup, progress: Progress | None = None) -> None:
        self._engine, self._progress, self._random = engine, progress or Progress(), Random(0)
        self.games = RealGames(engine, setup)
        self.kept = with_implied(*self.games.live.unforgettable())
        self._tried: dict[Sighting, list[Detail]] = {}  # against each that no real game has shown
        self._on_trial: Sighting | None = None  # whose last one may yet be dropped
        self.positions = 0  # of the last round

    def exhaust(
        self, deadline: float, most_positions: int, wanted: Collection[Sighting] = ()
    ) -> set[Sighting] | None:
        """All that a game of this setup might show. None if a limit came first, or all `wanted` were found.

        Each hole in it, and each of those `wanted`, has then been seen in a game. At a small table, so has
        each meeting.
        """
        try:
            while True:
                try:
                    return self._round(deadline, most_positions, wanted)
                except TooVague as vague:
                    if EVERYTHING in self.kept:
                        return None
                    detail = EVERYTHING if vague.detail in self.kept else vague.detail
                    self.kept |= with_implied(detail)
        except _OutOfBounds:
            return None

    def _round(self, deadline: float, most_positions: int, wanted: Collection[Sighting]) -> set[Sighting]:
        shown, runs, is_exact = self.games.observations, count(1), EVERYTHING in self.kept

        def tick() -> None:
            if not next(runs) % _CLOCK_EVERY:
                self._progress.stop_if_cancelled()
                if (
                    time.monotonic() > deadline
                    or len(graph) * (_EXACT_POSITION if is_exact else 1) > most_positions
                ):
                    raise _OutOfBounds

        def is_new(entry: Entry) -> bool:
            tick()
            return Sighting.of(entry) not in shown

        judged = [str(it.about[0]) for it in wanted if it.kind == WINS]
        positions: ExactPositions | LazyPositions = (
            ExactPositions(WatchedEngine(self.games.live.alone), self.games, tick)
            if is_exact
            else LazyPositions(self.games.live, self.kept, judged, tick)
        )
        graph, positions.machine.looks_for = Graph(positions), is_new
        try:
            for sighting, trail in graph.explore():
                if (sighting.needs_a_game or sighting in wanted) and sighting not in shown:
                    self._bear_out(sighting, trail, shown, deadline)
                    if wanted and all(it in shown for it in wanted):
                        raise _OutOfBounds
        finally:
            self.positions = len(graph)
        return graph.possible

    def _bear_out(self, sighting: Sighting, trail: Trail, shown: Observations, deadline: float) -> None:
        """Find a real game that shows it, or else the detail that may have misled the search."""
        parts, live = trail.parts(), self.games.live
        rules = [*(it.about[0] for part in parts for it in part.fired), *sighting.about[:2]]
        pieces = list(dict.fromkeys(piece for id in reversed(rules) for piece in self._pieces_of(id)))
        self._engine.machine.looks_for = lambda entry: (
            entry[1] == sighting.kind and Sighting.of(entry) not in shown
        )
        attempts = self._attempts([move for part in parts for move in part.moves], rules, pieces)
        for _ in islice(attempts, _TRIES * live.setup.players**2):
            if sighting in shown:
                return
            self._progress.stop_if_cancelled()
            if time.monotonic() > deadline:
                raise _OutOfBounds
        if sighting.kind == MEETING and live.setup.players > _SMALL_TABLE:
            return
        guessed = [detail for part in reversed(parts) for detail in reversed(part.guessed) if detail]
        self._keep_more(sighting, guessed, pieces[:2])

    def _keep_more(self, sighting: Sighting, guessed: list[Detail], pieces: list[str]) -> NoReturn:
        """Details multiply each other, so each cheap one is tried alone, and dropped if it was no help."""
        tried = self._tried.setdefault(sighting, [])
        if self._on_trial == sighting:
            self.kept = with_implied(*self.kept - {tried[-1]})
        cheap = [STATUS, *(detail for detail in guessed if detail not in _DEAR)]
        cheap += map(Holder, pieces if ROLES not in self.kept else ())
        if alone := next((it for it in cheap if it not in self.kept and it not in tried), None):
            self._on_trial = sighting
            tried.append(alone)
            raise TooVague(alone)
        self._on_trial, dear = None, sorted({*guessed, ROLES, EVERYTHING} & {*_DEAR}, key=_DEAR.index)
        lacking = [detail for detail in (*tried, *dear) if detail not in self.kept]
        detail = next(iter(lacking), EVERYTHING)
        self.kept |= {*tried} - {detail}
        raise TooVague(detail)

    def _attempts(self, script: list[str], rules: list[str | int], pieces: list[str]) -> Iterator[None]:
        """Plays games in which these rules may fire, above all the last but one.

        They go by the script, or freely, or as the best so far went but for one move.
        """
        random, best, best_score = self._random, script, tuple[int, ...]()
        owners = list(dict.fromkeys(id for rule in self.games.live.rules for id in self._pieces_of(rule.id)))
        for tried in count():
            moves, favoured = script[: random.randint(0, len(script)) if tried else None], pieces
            if tried % 4 == 1:  # positions are joined, so what is needed may have come by another way
                moves, favoured = [], random.sample(owners, min(random.randint(2, 3), len(owners)))
            elif tried % 4 and best:
                moves, at = [*best], random.randrange(len(best))
                moves[at] = f"{moves[at].split()[0]} {ANY}"
            game = self.games.play(random, moves, favoured)
            fired = {entry[2] for entry in game.state.log if entry[1] == "rule"}
            held = sum(bool(game.state.holding(id, -1)) for id in pieces[:2])
            if (
                score := (*[id in fired for id in rules[-2:][:1]], held, len(fired & {*rules}))
            ) >= best_score:
                best, best_score = list(game.moves), score
            yield

    def _pieces_of(self, id: str | int) -> Iterator[str]:
        """Those that a rule belongs to or speaks of. Any number can have a role that has no token."""
        live = self.games.live
        for rule in (rule for rule in live.rules if rule.id == id):
            trees = [
                rule.condition,
                *(tree for effect in every_effect(rule.effects) for tree in effect.trees()),
            ]
            named = [
                rule.owner,
                *(id for tree in trees for kind in ("role", "item") for id in ids_after(kind, tree)),
            ]
            yield from (piece for piece in named if piece in live.pieces - live.variant.theft.tokenless_roles)
