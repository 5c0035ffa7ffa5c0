"""The engine's public face: start a game, see whose turn it is, move, copy, look, and learn who won."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mafiacfg.base import limits
from mafiacfg.base.errors import EndlessRules, IllegalMove, SetupError
from mafiacfg.base.text import shortened
from mafiacfg.engine.machine import Machine
from mafiacfg.engine.moves import Move, Question, question_at, structured
from mafiacfg.engine.notation import read_move, write_moves
from mafiacfg.engine.refusals import forced_moves, illegal_move
from mafiacfg.engine.setup import Starts
from mafiacfg.engine.view import View, Viewer
from mafiacfg.engine.winners import Outcome, outcome_of
from mafiacfg.language.players import CHANCE
from mafiacfg.language.state import Decision, State
from mafiacfg.language.vocabulary import PASS
from mafiacfg.model.variant import Variant

if TYPE_CHECKING:
    from random import Random


class Engine:
    """The rules of one variant, ready to play any number of games.

    It is made from a `Variant`, a variant's built-in id or path, or an `engine.json` (its path or its data).
    """

    def __init__(self, config: Variant | dict[str, Any] | str | Path) -> None:
        if not isinstance(config, Variant):
            from mafiacfg.compiler.config_reading import read_rules

            config = read_rules(config)
        config.require_game()
        self.variant = config
        self.machine = self._make_machine()
        self._starts = Starts(self.machine)
        self.read_move = lru_cache(maxsize=4096)(partial(read_move, config))

    def _make_machine(self) -> Machine:
        return Machine(self.variant)

    def __reduce__(self) -> tuple[Any, ...]:
        return Engine, (self.variant,)

    def start(
        self,
        players: int | Sequence[str] | None = None,
        mix: str | Mapping[str, int] | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> Game:
        """A new game for so many players, or for a list of them.

        `mix` is a named mix, a typed one or counts by piece; left out, the table's row.
        """
        return Game(self, self._starts.get(players, mix, options), [])

    def resume(self, record: Mapping[str, Any]) -> Game:
        """The game that `Game.record` saved, waiting for its next move. Nothing is declined at the end."""
        if not isinstance(record, Mapping) or not isinstance(record.get("moves"), list | tuple):
            raise SetupError("A saved game needs `moves`: a list such as `[stash 0, take 3]`.")
        game = self.start(record.get("players"), record.get("mix"), record.get("options"))
        try:
            for move in record["moves"]:
                (game.apply if record.get("exact") else game.play)(str(move))
        except IllegalMove:
            with suppress(IllegalMove):
                if self.former:
                    return self.former.resume(record)
            raise
        return game

    @cached_property
    def former(self) -> Engine | None:
        """For games saved when a role's rule asked for its move before an item's; None if none ever did."""
        from mafiacfg.model.rule_order import in_former_order

        return Engine(variant) if (variant := in_former_order(self.variant)) else None


class Game:
    """One game in progress. Seat 0 is the first boss, and moves are texts such as `take 3`."""

    __slots__ = ("_history", "_owner", "_viewers", "engine", "state")

    def __init__(self, engine: Engine, state: State, history: list[tuple[str, str]]) -> None:
        self.engine, self.state, self._history = engine, state, history
        self._viewers: dict[int, Viewer] = {}
        self._owner = object()  # of the viewers that no copy shares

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

    def choices(self) -> tuple[Move, ...]:
        """The same moves, each with what it names."""
        type = question.type if (question := self.question) else None
        return tuple(structured(move, type) for move in self.legal_moves())

    @property
    def question(self) -> Question | None:
        """What the seat to move is asked."""
        decision = self.state.decision
        return decision and question_at(self.engine.machine.points[decision.point], decision.seat)

    def referee_moves(self) -> tuple[str, ...]:
        """The fouls that could be called now, and `time_up` while a clock runs. `apply` takes them too."""
        decision = self._referees_turn()
        return tuple(decision.moves) if decision else ()

    @property
    def clock(self) -> int:
        """The seconds that it is set to; 0 if there is none, or it has run out for good."""
        return 0 if self.state.is_time_up else max(int(self.engine.machine.clock_length(self.state)), 0)

    def chance_outcomes(self) -> tuple[tuple[str, float], ...]:
        """On chance's turn, each move with its probability."""
        if not (decision := self.state.decision) or decision.seat != CHANCE:
            return ()
        odds = decision.odds or [1] * len(decision.moves)
        total = sum(odds)
        return tuple((move, weight / total) for move, weight in zip(decision.moves, odds, strict=True))

    def roll(self, random: Random) -> None:
        """Make chance's moves until it is a player's turn."""
        while (decision := self.state.decision) and decision.seat == CHANCE:
            moves = tuple(decision.moves)
            self.apply(random.choices(moves, decision.odds)[0] if decision.odds else random.choice(moves))

    def apply(self, move: str) -> None:
        """Make one move, spelt as `legal_moves` spells it."""
        state = self.state
        decision = state.decision
        if decision is None or move not in decision.moves:
            decision = self._referees_turn()
            if decision is None or move not in decision.moves:
                raise illegal_move(self.engine.variant, state, move, self._open_moves())
        if len(self._history) >= limits.MOVES_PER_GAME:
            raise EndlessRules(f"The game has not ended after {limits.MOVES_PER_GAME:,} moves.")
        seat, kind, moves, point, witnesses, _ = decision
        self._history.append((kind, move))
        machine = self.engine.machine
        asked = machine.points[point]
        entry = (1 << seat if move == PASS else witnesses, "move", None if kind == "foul" else seat, move)
        state.log.append(entry + asked.remark)
        machine.run(state, asked.answer(state, moves[move]))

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
                if move in forced_moves(trial.state):  # a record may spell out a pick that was no choice
                    break
                legal += trial._written_moves()
                if not trial._accepts(PASS, None):
                    others = [move for move in legal if move != PASS]
                    raise illegal_move(self.engine.variant, trial.state, written, others)
                trial.apply(PASS)
            else:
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
        twin = Game(self.engine, self.state.copy(), self._history[:])
        twin._viewers, self._owner = self._viewers.copy(), object()
        return twin

    def view(self, seat: int) -> View:
        """What one seat knows."""
        viewer = self._viewers.get(seat)
        if viewer is None:
            if not 0 <= seat < self.state.setup.players:
                raise IndexError(f"There is no seat {seat}.")
            viewer = self._viewers[seat] = Viewer(self.engine.variant, self.state.setup, seat, self._owner)
        elif viewer.owner is not self._owner:
            viewer = self._viewers[seat] = viewer.copy(self._owner)
        return viewer.view(self.state.log)

    def record(self, *, exact: bool = False) -> dict[str, Any]:
        """The game so far, as `replay` reads it.

        An `exact` one lists every move, so that `Engine.resume` comes back to this very moment.
        """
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
            **({"exact": True} if exact else {}),
            "moves": list(self.moves) if exact else write_moves(variant, self._history),
        }

    __copy__ = copy

    def __deepcopy__(self, _: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return self.engine.resume, (self.record(exact=True),)

    def _referees_turn(self) -> Decision | None:
        is_at_rest = self.state.decision and self.state.decision.kind == "accuse"
        return self.engine.machine.referees_turn(self.state) if is_at_rest else None

    def _accepts(self, move: str, by: int | None) -> bool:
        decision = self.state.decision
        if decision and move in decision.moves:
            return by is None or by == decision.seat
        return by is None and move in self.referee_moves()

    def _written_moves(self) -> list[str]:
        if self.state.decision and self.state.decision.kind == "draw":
            cards = self.state.decision.moves.values()
            return [f"{verb} {card}" for verb in ("plant", "hide") for card in cards]
        return self._open_moves()

    def _open_moves(self) -> list[str]:
        return [*self.legal_moves(), *self.referee_moves()]
