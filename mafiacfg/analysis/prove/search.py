"""Plays the games of one setup: some at random, or all that the rules can tell apart."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Iterator
from random import Random

from mafiacfg.analysis.prove.abstraction import Goal
from mafiacfg.analysis.prove.canonical import Positions, after
from mafiacfg.analysis.prove.evidence import LOOP, RUNAWAY, TRAP, Observations, Sighting
from mafiacfg.analysis.prove.live import LiveRules
from mafiacfg.base import limits
from mafiacfg.base.errors import EndlessRules
from mafiacfg.base.progress import Progress
from mafiacfg.engine import Engine, Game
from mafiacfg.engine.machine import Machine
from mafiacfg.engine.playout import random_move
from mafiacfg.language.state import Setup, State

_LONG_GAME = 200  # moves; random play stops here, and asks whether the game can still end
_LOOKAHEAD = 3_000  # positions
_CLOCK_EVERY = 256  # moves


def start(engine: Engine, setup: Setup) -> Game:
    return engine.start(setup.players, None if engine.variant.deck else setup.mix, setup.options)


class Search:
    def __init__(
        self, engine: Engine, setup: Setup, goal: Goal | None = None, progress: Progress | None = None
    ) -> None:
        self._engine, self._setup, self._goal = engine, setup, goal or Goal()
        self._machine, self._progress = engine.machine, progress or Progress()
        self.positions = Positions(engine.machine, LiveRules(engine.variant, setup), self._goal)
        self.evidence = Observations()
        self.visited = 0
        self._can_end: set[str] = set()

    def sample(self, random: Random) -> None:
        """Play one game. In some the boss has a nose for loot, or few would get far."""
        game, nose = start(self._engine, self._setup), random.choice((0, 0.6, 0.9))
        moves: list[str] = []
        self._progress.stop_if_cancelled()
        try:
            while (decision := game.state.decision) and len(moves) < _LONG_GAME:
                move = random_move(game, random)
                if decision.kind == "accuse" and random.random() < nose:
                    loot = game.state.loot
                    rich = [move for move, player in decision.moves.items() if loot[player.bit_length() - 1]]
                    move = random.choice(rich or [move])
                moves.append(move)
                game.apply(move)
        except EndlessRules as error:
            self.evidence.keep(Sighting(RUNAWAY, (str(error),)), self._setup, moves)
            return
        self.note_game(game)

    def note_game(self, game: Game) -> None:
        self.evidence.note(game.state, game.moves)
        if game.state.decision:
            self._look_for_trap(game.state, list(game.moves))

    def exhaust(self, deadline: float, most_positions: int) -> bool:
        """Visit every position, depth first. False if a limit came first, or the goal was reached."""
        root, evidence, positions = start(self._engine, self._setup).state, self.evidence, self.positions
        evidence.note(root, ())
        seen: set[str] = set()
        line: dict[str, tuple[State, Iterator[str]]] = {}  # from the first position to the present one
        moves: list[str] = []
        is_whole, steps, wanted = True, 0, self._goal.can_win

        def go_on_from(state: State) -> bool:
            nonlocal is_whole
            if not state.decision:
                return False
            key, labels = positions.look(state)
            if key in line:
                evidence.keep(Sighting(LOOP), self._setup, moves)
                self._look_for_trap(state, moves)  # every trap holds such a circle
            if key in seen:
                return False
            if len(moves) >= limits.MOVES_PER_GAME:
                is_whole = False
                return False
            seen.add(key)
            self.visited += 1
            line[key] = state, iter(positions.moves(state, labels))
            return True

        go_on_from(root)
        while line:
            state, untried = next(reversed(line.values()))
            if (move := next(untried, None)) is None:
                line.popitem()
                del moves[-1:]
                continue
            steps += 1
            if steps % _CLOCK_EVERY == 0 and (
                self._is_past(deadline)
                or len(seen) + 3 * positions.size > most_positions
                or (wanted and wanted <= evidence.winners)
            ):
                return False
            moves.append(move)
            try:
                child = after(self._machine, state, move)
            except EndlessRules as error:
                evidence.keep(Sighting(RUNAWAY, (str(error),)), self._setup, moves)
                moves.pop()
                continue
            evidence.note(child, moves)
            if not go_on_from(child):
                moves.pop()
        return is_whole

    def _is_past(self, deadline: float) -> bool:
        self._progress.stop_if_cancelled()
        return time.monotonic() > deadline

    def can_end(self, state: State, lookahead: int = _LOOKAHEAD) -> bool:
        """Whether play can stop from here, even if only by getting stuck.

        Where a rule counts without bound there is no last position, and long random games decide.
        """
        first, _ = self.positions.look(state)
        seen, waiting = {first}, deque([state])
        try:
            while waiting and len(seen) <= lookahead:
                parent = waiting.popleft()
                for move in parent.decision.moves if parent.decision else ():
                    child = after(self._machine, parent, move)
                    if not child.decision or (key := self.positions.look(child)[0]) in self._can_end:
                        self._can_end.add(first)
                        return True
                    if key not in seen:
                        seen.add(key)
                        waiting.append(child)
            return bool(waiting) and any(
                _ends_by_chance(self._machine, state, seed) for seed in range(1 + lookahead // 500)
            )
        except EndlessRules:
            return True  # that is a hole of its own

    def _look_for_trap(self, state: State, moves: list[str]) -> None:
        if Sighting(TRAP) not in self.evidence.games and not self.can_end(state):
            self.evidence.keep(Sighting(TRAP), self._setup, moves)


def _ends_by_chance(machine: Machine, state: State, seed: int) -> bool:
    random = Random(seed)
    for _ in range(limits.MOVES_PER_GAME):
        if not state.decision:
            return True
        state = after(machine, state, random.choice(list(state.decision.moves)))
    return False
