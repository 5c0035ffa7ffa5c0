"""Real games of one setup, on the real engine. Only what one of these shows is ever reported."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from mafiacfg.analysis.prove.evidence import LOOP, RUNAWAY, TRAP, WINS, Observations, Sighting, sightings
from mafiacfg.analysis.prove.graph import TIME, Position, Stretch, Turnover
from mafiacfg.analysis.prove.lazy.live import LiveRules
from mafiacfg.analysis.prove.lazy.machine import ALL
from mafiacfg.analysis.prove.trials import after
from mafiacfg.analysis.prove.watch import WatchedEngine
from mafiacfg.base import limits
from mafiacfg.base.errors import EndlessRules
from mafiacfg.engine import Engine, Game
from mafiacfg.engine.playout import random_move
from mafiacfg.language.parts import Part
from mafiacfg.language.players import seat_of, seats
from mafiacfg.language.state import Setup, State

ANY = "?"  # in a script, after a move's word: chance picks the rest

_LONG_GAME = 200  # moves; random play stops here, and asks whether the game can still end
_LOOKAHEAD = 1_000  # positions
# These grow in a game that only goes round.
_TALLIES = {
    "accusations": Part.ACCUSATIONS,
    "cancelled_accusations": Part.CANCELLED,
    "ever_accused": Part.EVER_ACCUSED,
}
_STALE_AT_REST = ("accused", "acted", "me", "waiting", "victim", "target", "it")


class _Style(NamedTuple):
    """How one random game leans. Left to pure chance, few would get far or meet a rule's conditions."""

    favoured: Collection[str] | None  # pieces to take and name often; with None, only the boss has a nose
    nose: float  # how often the boss finds loot, and a player who finds no such piece steals
    greed: int  # how many diamonds he then takes at most
    focus: str  # a seat that is named often


def start(engine: Engine, setup: Setup) -> Game:
    return engine.start(setup.players, None if engine.variant.deck else setup.mix, setup.options)


class RealGames:
    def __init__(self, engine: WatchedEngine, setup: Setup) -> None:
        self._engine, self._setup, self.live = engine, setup, LiveRules(engine.variant, setup)
        self.observations = Observations()

    def play(
        self, random: Random, script: Iterable[str] = (), favoured: Collection[str] | None = None
    ) -> Game:
        """One game, by the script as far as that is legal. `favoured` pieces are taken and named often."""
        game, due = start(self._engine, self._setup), deque(script)
        longest = min(len(due) + _LONG_GAME, limits.MOVES_PER_GAME)
        focus = str(random.randrange(1, self._setup.players))
        style, moves = (
            _Style(favoured, random.choice((0, 0.6, 0.9)), random.choice((1, 8)), focus),
            list[str](),
        )
        try:
            while game.state.decision and len(moves) < longest:
                moves.append(_by_script(game, due) or _by_chance(game, random, style))
                game.apply(moves[-1])
        except EndlessRules as error:
            self.observations.keep(Sighting(RUNAWAY, (str(error),)), self._setup, moves)
        else:
            self.note(game)
        return game

    def note(self, game: Game) -> None:
        state, observations = game.state, self.observations
        observations.note(state, game.moves)
        if state.decision and Sighting(TRAP) not in observations and not self.can_end(state):
            observations.keep(Sighting(TRAP), self._setup, game.moves)
        turns = sum(entry[1] == "turn" and entry[3] == "accuse" for entry in state.log)
        is_repetitive = max(turns, state.accusations) > state.ever_accused.bit_count()
        if (
            is_repetitive
            and Sighting(LOOP) not in observations
            and (moves := self.up_to_a_circle(game.moves))
        ):
            observations.keep(Sighting(LOOP), self._setup, moves)

    def key(self, state: State, forgotten: Iterable[str] | None = None) -> Hashable:
        """All of a position that can still be read."""
        if forgotten is None:
            forgotten = [name for name, part in _TALLIES.items() if part not in self.live.read]
        is_at_rest = state.decision and state.decision.kind == "accuse"
        return state.frozen(without=("log", *forgotten, *(_STALE_AT_REST if is_at_rest else ())))

    def up_to_a_circle(self, moves: Sequence[str]) -> Sequence[str]:
        """As many moves as it takes to come back to a position, by a round that can go on for ever."""
        game, first_at = start(self._engine, self._setup), dict[Hashable, int]()
        for made, move in enumerate(moves, start=1):
            game.apply(move)
            if game.state.decision and game.state.decision.kind == "accuse":
                since = first_at.setdefault(self.key(game.state, _TALLIES), made)
                if since < made and self._can_repeat(game.state, moves[since:made]):
                    return moves[:made]
        return ()

    def _can_repeat(self, state: State, moves: Sequence[str]) -> bool:
        """A rule may count the rounds, so they are made for as long as a game can last."""
        machine = self._engine.machine
        for move in [*moves] * (limits.MOVES_PER_GAME // len(moves)):
            if not (asked := state.decision) or move not in asked.moves or machine.spends_time(asked):
                return False
            state = after(machine, state, move)
        return True

    def can_end(self, state: State, lookahead: int = _LOOKAHEAD) -> bool:
        """Whether play can stop from here, even if only by getting stuck.

        Where a rule counts without bound there is no last position, and long random games decide.
        """
        seen, waiting = {self.key(state)}, deque([state])
        try:
            while waiting and len(seen) <= lookahead:
                parent = waiting.popleft()
                for move in parent.decision.moves if parent.decision else ():
                    if not (child := after(self._engine.machine, parent, move)).decision:
                        return True
                    if (key := self.key(child)) not in seen:
                        seen.add(key)
                        waiting.append(child)
            return bool(waiting) and any(self._ends(state, Random(n)) for n in range(1 + lookahead // 200))
        except EndlessRules:
            return True  # that is a hole of its own

    def _ends(self, state: State, random: Random) -> bool:
        for _ in range(limits.MOVES_PER_GAME):
            if not state.decision:
                return True
            state = after(self._engine.machine, state, random.choice(list(state.decision.moves)))
        return False


class ExactPositions:
    """Those of the real engine, with nothing forgotten and nothing guessed."""

    def __init__(self, engine: WatchedEngine, games: RealGames, tick: Callable[[], object]) -> None:
        self.machine, self._key, self._tick = engine.machine, games.key, tick
        self._start = start(engine, games.live.setup).state

    def first(self) -> Position:
        return Position((), (0,), (), True, None)

    def stretches(self, position: Position) -> list[Stretch]:
        if not (state := position.game):
            return [self._stretch(self._start, (), 0)]
        found, is_timed = [], self.machine.spends_time(state.decision)
        for move in state.decision.moves:
            self._tick()
            try:
                found.append(self._stretch(after(self.machine, state, move), (move,), position.order[0]))
            except EndlessRules:
                found.append(Stretch((move,), move, (), [Sighting(RUNAWAY)], None))
        return [it._replace(change=Turnover(TIME)) for it in found] if is_timed else found

    def _stretch(self, state: State, moves: tuple[str, ...], depth: int) -> Stretch:
        seen = list(sightings(state, has_stopped=not state.decision))
        seen += [Sighting(WINS, (state.roles[seat] or "",)) for seat in seats(state.winners * state.over)]
        reached = state.decision and Position(self._key(state), (depth - 1,), (), True, state)
        return Stretch(moves, next(iter(moves), None), (), seen, reached, steps=1)


def _by_script(game: Game, due: deque[str]) -> str | None:
    """The search deals a card only as its holder takes, and does not say how many diamonds empty the box."""
    assert game.state.decision
    legal, deck = game.state.decision.moves, game.engine.variant.deck
    if game.state.decision.kind == "deal" and (
        card := next((it for it in due if it.startswith("card ")), None)
    ):
        due.remove(card)
        return next((move for move, id in legal.items() if card == f"card {deck[id]}"), None)
    if not due or not any(due[0].split()[0] == move.split()[0] for move in legal):
        return None
    pattern = re.escape(due.popleft()).replace(re.escape(ALL), "[0-9]+")
    return next((move for move in reversed(list(legal)) if re.fullmatch(pattern, move)), None)


def _by_chance(game: Game, random: Random, style: _Style) -> str:
    state, liked = game.state, []
    assert state.decision
    kind, moves = state.decision.kind, state.decision.moves
    if style.favoured is not None and random.random() < 0.7:
        holders = {str(seat) for id in style.favoured for seat in seats(state.holding(id, state.everyone))}
        wanted = set(style.favoured) if kind == "take" else random.choice((holders, {style.focus}))
        liked = [move for move in moves if not wanted.isdisjoint(move.split())]
    if not liked and random.random() < style.nose:
        if kind == "accuse":
            liked = [move for move, player in moves.items() if state.loot[seat_of(player)]]
        elif kind == "take" and style.favoured is not None:
            liked = [move for move, share in moves.items() if 0 < share.diamonds <= style.greed]
    return random.choice(liked) if liked else random_move(game, random)
