"""Searches one setup completely.

A search that forgets details sees all that a real game can show, and perhaps more. So each hole that it sees
is tried in real games. If none bears it out, the search starts again and keeps one more detail.
"""

from __future__ import annotations

import time
from collections.abc import Collection, Iterator
from itertools import count
from random import Random

from mafiacfg.analysis.prove.evidence import WINS, Observations, Sighting, owner_of
from mafiacfg.analysis.prove.games import ExactPositions, RealGames
from mafiacfg.analysis.prove.graph import Graph, Trail
from mafiacfg.analysis.prove.lazy.guesses import (
    AMOUNTS,
    EVERYTHING,
    ROLES,
    SEATS,
    STATUS,
    TAKES,
    VOTES,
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
from mafiacfg.model.in_play import ruling_between

_TRIES = 5  # real games for one thing that the search has seen, times the square of the players
_SMALL_TABLE = 6  # at a larger one, no detail is kept for the sake of a meeting that has its ruling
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
        self.positions = 0  # of the last round

    def exhaust(
        self, deadline: float, most_positions: int, wanted: Collection[Sighting] = ()
    ) -> set[Sighting] | None:
        """All that a game of this setup might show. None if a limit came first, or all `wanted` were found.

        Each hole and unruled meeting in it, and each of those `wanted`, has then been seen in a game.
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
        parts, random, live = trail.parts(), self._random, self.games.live
        script = [move for part in parts for move in part.moves]
        rules = [*(it.about[0] for part in parts for it in part.fired), *sighting.about[:2]]
        pieces = list(dict.fromkeys(piece for id in reversed(rules) for piece in self._pieces_of(id)))
        self._engine.machine.looks_for = lambda entry: (
            entry[1:2] == sighting[:1] and Sighting.of(entry) not in shown
        )
        owners = list(dict.fromkeys(piece for rule in live.rules for piece in self._pieces_of(rule.id)))
        for tried in range(_TRIES * live.setup.players**2):
            if tried % 2:  # positions are joined, so what is needed may have come by another trail
                self.games.play(random, (), random.sample(owners, min(random.randint(2, 3), len(owners))))
            else:
                self.games.play(random, script[: random.randint(0, len(script)) if tried else None], pieces)
            if sighting in shown:
                return
            self._progress.stop_if_cancelled()
            if time.monotonic() > deadline:
                raise _OutOfBounds
        is_ruled = sighting.kind == MEETING and ruling_between(
            live.variant, map(owner_of, sighting.about[:2])
        )
        if is_ruled and live.setup.players > _SMALL_TABLE:
            return
        guessed = [detail for part in reversed(parts) for detail in reversed(part.guessed) if detail]
        cheap = [detail for detail in guessed if detail not in _DEAR]
        cheap += map(Holder, pieces[:2] if ROLES not in self.kept else ())
        dear = sorted({*guessed, STATUS, ROLES, EVERYTHING}.intersection(_DEAR), key=_DEAR.index)
        raise TooVague(next((detail for detail in (*cheap, *dear) if detail not in self.kept), EVERYTHING))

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
