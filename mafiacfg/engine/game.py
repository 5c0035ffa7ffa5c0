"""The engine's public face: start a game, see whose turn it is, move, copy, look, and learn who won."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache, partial
from pathlib import Path
from random import Random
from typing import Any

from mafiacfg.base import limits
from mafiacfg.base.errors import EndlessRules, IllegalMove
from mafiacfg.base.text import shortened
from mafiacfg.engine.changes import Changes
from mafiacfg.engine.effects import lay_out_effects
from mafiacfg.engine.machine import Machine
from mafiacfg.engine.notation import read_move, write_moves
from mafiacfg.engine.refusals import illegal_move
from mafiacfg.engine.setup import Setups
from mafiacfg.engine.state import Decision, Setup, State
from mafiacfg.engine.theft import Theft
from mafiacfg.engine.view import View, view_of
from mafiacfg.engine.winners import Outcome, outcome_of
from mafiacfg.language.players import CHANCE
from mafiacfg.language.vocabulary import PASS
from mafiacfg.model.variant import Variant


class Engine:
    """The rules of one variant, ready to play any number of games.

    It is made from an `engine.json` (its path or its data), or from the `Variant` that one holds.
    """

    def __init__(self, config: Variant | dict[str, Any] | str | Path) -> None:
        if not isinstance(config, Variant):
            from mafiacfg.compiler.config_reading import read_config

            config = read_config(config)
        config.require_game()
        self.variant = config
        self.machine = self._make_machine()
        self._theft, self._setups = Theft(self.machine), Setups(config)
        self.read_move = lru_cache(maxsize=4096)(partial(read_move, config))

    def _make_machine(self) -> Machine:
        return Machine(self.variant, Changes(self.variant), lay_out_effects)

    def __reduce__(self) -> tuple[Any, ...]:
        return Engine, (self.variant,)

    def start(
        self,
        players: int | None = None,
        mix: str | Mapping[str, int] | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> Game:
        """A new game. `mix` is a named mix, a typed one or counts by piece; left out, the table's row."""
        state = State(self.variant, self._setups.get(players, mix, options))
        self._theft.begin(state)
        return Game(self, state, [])


class Game:
    """One game in progress. Seat 0 is the first boss, and moves are texts such as `take 3`."""

    __slots__ = ("_history", "engine", "state")

    def __init__(self, engine: Engine, state: State, history: list[tuple[str, str]]) -> None:
        self.engine, self.state, self._history = engine, state, history

    @property
    def turn(self) -> int | None:
        """The seat to move, CHANCE, or None if nobody can. It may be a secret: a `view` keeps that."""
        decision = self.state.decision
        return decision.seat if decision else None

    @property
    def is_over(self) -> bool:
        return self.state.over

    @property
    def outcome(self) -> Outcome | None:
        return outcome_of(self.state)

    @property
    def moves(self) -> tuple[str, ...]:
        """Every move so far, chance and `pass` included, as `apply` takes them."""
        return tuple(move for _, move in self._history)

    def legal_moves(self) -> tuple[str, ...]:
        """Those of the seat to move. There are none once the game is over, or if flawed rules are stuck."""
        decision = self.state.decision
        return tuple(decision.moves) if decision else ()

    def referee_moves(self) -> tuple[str, ...]:
        """The fouls that could be called now. `apply` takes them too."""
        fouls = self._fouls()
        return tuple(fouls.moves) if fouls else ()

    def chance_outcomes(self) -> tuple[tuple[str, float], ...]:
        """On chance's turn, each move with its probability."""
        moves = self.legal_moves() if self.turn == CHANCE else ()
        return tuple((move, 1 / len(moves)) for move in moves)

    def roll(self, random: Random) -> None:
        """Make chance's moves until it is a player's turn."""
        while self.turn == CHANCE:
            self.apply(random.choice(self.legal_moves()))

    def apply(self, move: str) -> None:
        """Make one move, spelt as `legal_moves` spells it."""
        state = self.state
        decision = state.decision
        if decision is None or move not in decision.moves:
            decision = self._fouls()
            if decision is None or move not in decision.moves:
                raise illegal_move(
                    self.engine.variant, state, move, [*self.legal_moves(), *self.referee_moves()]
                )
        if len(self._history) >= limits.MOVES_PER_GAME:
            raise EndlessRules(f"The game has not ended after {limits.MOVES_PER_GAME:,} moves.")
        self._history.append((decision.kind, move))
        mover = None if decision.kind == "foul" else decision.seat
        state.log.append((1 << decision.seat if move == PASS else decision.witnesses, "move", mover, move))
        decision.resume(state, decision.moves[move])

    def play(self, written: str) -> None:
        """Make a move as a record has it: optional moves before it are declined, and a deal is one."""
        moves, by = self.engine.read_move(written)
        if len(moves) == 1 and self._accepts(moves[0], by) and self.turn != CHANCE:
            self.apply(moves[0])
            return
        trial, legal = self.copy(), []  # a refused move must leave this game as it was
        if moves[0].startswith(("plant ", "hide ")):  # a record leaves out the draw of the spare card
            draw = f"draw {moves[0].split()[1]}"
            if trial._accepts(draw, None):
                trial.apply(draw)
        for move in moves:
            while not trial._accepts(move, by):
                legal += trial._written_moves()
                if not trial._accepts(PASS, None):
                    raise illegal_move(
                        self.engine.variant, trial.state, written, [move for move in legal if move != PASS]
                    )
                trial.apply(PASS)
            trial.apply(move)
        if moves[0].startswith("deal ") and trial.state.decision and trial.state.decision.kind == "deal":
            needed = self.state.setup.players - len(self.state.cards)
            raise IllegalMove(f"`{shortened(written)}` does not deal all {needed} cards.", self.legal_moves())
        self.state, self._history = trial.state, trial._history

    def decline_offers(self) -> None:
        """Pass on every optional move that is waiting, as the end of a record does."""
        while self._accepts(PASS, None):
            self.apply(PASS)

    def copy(self) -> Game:
        return Game(self.engine, self.state.copy(), self._history[:])

    def view(self, seat: int) -> View:
        """What one seat knows."""
        if not 0 <= seat < self.state.setup.players:
            raise IndexError(f"There is no seat {seat}.")
        return view_of(self.engine.variant, self.state, seat)

    def record(self) -> dict[str, Any]:
        """The game so far, as `replay` reads it."""
        variant, (players, mix, options) = self.engine.variant, self.state.setup
        changed = {
            id: list(value) if isinstance(value, tuple) else value
            for id, value in options.items()
            if value != variant.option_values[id]
        }
        return {
            "variant": variant.id,
            "players": players,
            **({} if variant.deck else {"mix": dict(mix)}),
            **({"options": changed} if changed else {}),
            "moves": write_moves(self._history),
        }

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, _: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.engine, self.state.setup, self.moves)

    def _fouls(self) -> Decision | None:
        decision = self.state.decision
        return self.engine.machine.fouls(self.state) if decision and decision.kind == "accuse" else None

    def _accepts(self, move: str, by: int | None) -> bool:
        decision = self.state.decision
        if decision and move in decision.moves:
            return by is None or by == decision.seat
        return by is None and move in self.referee_moves()

    def _written_moves(self) -> list[str]:
        if self.state.decision and self.state.decision.kind == "draw":
            return [
                f"{verb} {card}" for verb in ("plant", "hide") for card in self.state.decision.moves.values()
            ]
        return [*self.legal_moves(), *self.referee_moves()]


def _replayed(engine: Engine, setup: Setup, moves: tuple[str, ...]) -> Game:
    game = engine.start(setup.players, None if engine.variant.deck else setup.mix, setup.options)
    for move in moves:
        game.apply(move)
    return game
