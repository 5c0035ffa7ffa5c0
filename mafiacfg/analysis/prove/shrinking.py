"""Makes the game that shows a flaw as short and plain as it can."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator, Sequence
from functools import cached_property

from mafiacfg.analysis.prove.evidence import LOOP, RUNAWAY, TRAP, Playthrough, Sighting, sightings, spoken
from mafiacfg.analysis.prove.games import RealGames, start
from mafiacfg.analysis.prove.watch import WatchedEngine
from mafiacfg.base.errors import EndlessRules
from mafiacfg.engine import Engine, Game
from mafiacfg.language.vocabulary import PASS

_MOST_TRIES = 400
_MOST_TRIES_FOR_A_TRAP = 60  # each needs a search
_QUICK_LOOKAHEAD = 100
_MOVES_IN_A_TRAP = 2  # are shown too, or the rule at fault might not have fired yet

_Moves = tuple[str, ...]


def shorten(engine: WatchedEngine, sighting: Sighting, witness: Playthrough, deadline: float) -> Playthrough:
    """Each simpler game is tried on the engine, and kept only if it shows the same flaw."""
    trial = _Trial(engine, sighting, witness)
    best = trial.showing(witness.moves) or witness.moves
    tries, candidates = 0, _simpler(best)
    while tries < (_MOST_TRIES_FOR_A_TRAP if sighting.kind == TRAP else _MOST_TRIES):
        if (candidate := next(candidates, None)) is None or time.monotonic() > deadline:
            break
        tries += 1
        if (shown := trial.showing(candidate)) and _weight(shown) < _weight(best):
            best, candidates = shown, _simpler(shown)
    if sighting.kind != TRAP:
        return Playthrough(witness.setup, best)
    game = played(engine, Playthrough(witness.setup, best))
    if trial.games.can_end(game.state):  # the quick look was not enough
        return witness
    for _ in range(_MOVES_IN_A_TRAP):
        game.apply(game.legal_moves()[0])
    return Playthrough(witness.setup, game.moves)


def played(engine: Engine, witness: Playthrough) -> Game:
    game = start(engine, witness.setup)
    for move in witness.moves:
        game.apply(move)
    return game


class _Trial:
    def __init__(self, engine: WatchedEngine, sighting: Sighting, witness: Playthrough) -> None:
        self._engine, self._sighting, self._setup = engine, sighting, witness.setup

    @cached_property
    def games(self) -> RealGames:
        return RealGames(self._engine, self._setup)

    def showing(self, moves: Sequence[str]) -> _Moves | None:
        """As many of these moves as it takes to show the flaw, with `pass` wherever one is needed."""
        game, kind = start(self._engine, self._setup), self._sighting.kind
        pending = list(reversed(moves))
        while pending:
            legal = game.legal_moves()
            move = pending.pop() if pending[-1] in (*legal, PASS) else PASS
            if move not in legal:
                if pending and pending[-1] in (*legal, PASS):
                    continue
                return None
            try:
                game.apply(move)
            except EndlessRules as error:
                return game.moves if self._sighting == Sighting(RUNAWAY, (str(error),)) else None
            if self._sighting in sightings(game.state, has_stopped=not game.state.decision):
                return game.moves
        if kind == LOOP:
            return tuple(self.games.up_to_a_circle(game.moves)) or None
        decision = game.state.decision
        has_begun = decision and game.state.accusations
        is_trapped = kind == TRAP and has_begun and not self.games.can_end(game.state, _QUICK_LOOKAHEAD)
        return game.moves if is_trapped else None


def _simpler(moves: _Moves) -> Iterator[_Moves]:
    """With a stretch of moves left out, the longest and latest first; then with fewer diamonds."""
    size = len(moves) // 2
    while size:
        for end in range(len(moves), size - 1, -size):
            yield moves[: end - size] + moves[end:]
        size //= 2
    for at, move in enumerate(moves):
        for fewer in range(min(_diamonds(move), 4)):
            yield (*moves[:at], re.sub(r" [0-9]+\b", f" {fewer}", move, count=1), *moves[at + 1 :])


def _diamonds(move: str) -> int:
    verb, *words = move.split()
    return sum(int(word) for word in words if word.isdigit()) if verb in ("stash", "take") else 0


def _weight(moves: _Moves) -> tuple[int, int]:
    return spoken(moves), sum(map(_diamonds, moves))
