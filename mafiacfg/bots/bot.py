"""The bots' public face."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import Any

from mafiacfg.base.errors import MafiacfgError, UsageError
from mafiacfg.bots.claims import Claim
from mafiacfg.bots.habits import AMONG_PEOPLE, MIDDLING, Habits
from mafiacfg.bots.inference.belief import Beliefs
from mafiacfg.bots.lessons import Lessons
from mafiacfg.bots.luck import Luck
from mafiacfg.bots.play.strategy import Strategy
from mafiacfg.bots.practice.paired_rollouts import practise
from mafiacfg.bots.table import Table
from mafiacfg.engine import Engine, Game, View
from mafiacfg.model.config import rules_hash
from mafiacfg.model.variant import Variant

_PRACTICE_GAMES = 240
_TABLES_REMEMBERED = 4
_QUICK_PRACTICE_GAMES = 40
_BATCHES = 16  # of games for one view; a draw picks a batch, and then a game in it
_EFFORT = AMONG_PEOPLE._replace(worlds=16, odd_takes=0.5)  # the players may well be moving at random

_strategies: dict[str, Strategy] = {}  # practice takes a moment, so bots with the same rules share it


class Bot:
    """Plays the seat whose view it is given. The same seed, view and claims always get the same answer.

    `options` are the game's, where they differ from the variant's own. It expects others to share its habits.
    """

    def __init__(
        self,
        rules: Engine | Variant,
        habits: Habits = MIDDLING,
        seed: int = 0,
        *,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        habits.require_valid()
        self._engine = rules if isinstance(rules, Engine) else Engine(rules)
        self._habits, self._options, self._luck = habits, options, Luck(f"bot {seed}")
        self._rules_hash = rules_hash(self._engine.variant)

    def move(self, view: View, moves: Iterable[str], claims: Sequence[Claim] = ()) -> str:
        """One of the legal moves, given all that has been said."""
        if not (legal := tuple(moves)):
            raise UsageError("A bot needs a legal move to pick from.")
        return self._strategy(view, claims).move(view, legal, claims, self._luck)

    def claims(self, view: View, claims: Sequence[Claim] = ()) -> list[Claim]:
        """What it says that is not yet among these claims: its account of the theft, then what it learned."""
        return self._strategy(view, claims).claims(view, claims, self._luck)

    def beliefs(self, view: View, claims: Sequence[Claim] = ()) -> Beliefs:
        return self._strategy(view, claims).belief(view, claims, self._luck).summary()

    def _strategy(self, view: View, claims: Sequence[Claim]) -> Strategy:
        variant = self._engine.variant
        for claim in claims:
            claim.require_sense(variant, view.players)
        key = repr((self._rules_hash, view.players, sorted(view.mix.items()), self._options, self._habits))
        if (strategy := _strategies.get(key)) is None:
            table = Table(self._engine, view.players, view.mix, self._options)
            strategy = Strategy(table, self._habits, Lessons(practise(table, _PRACTICE_GAMES)), AMONG_PEOPLE)
            if len(_strategies) >= _TABLES_REMEMBERED:
                _strategies.clear()
            _strategies[key] = strategy
        return strategy


class Determinizer:
    """Draws whole games that a seat cannot tell from its own, for search algorithms to play on."""

    def __init__(self, start: Game) -> None:
        players, mix, options = start.state.setup
        table = Table(start.engine, players, mix, options, has_kinds=False)
        self._strategy = Strategy(table, MIDDLING, Lessons(practise(table, _QUICK_PRACTICE_GAMES)), _EFFORT)
        self._view: View | None = None
        self._batches: dict[int, list[tuple[Game, float]]] = {}

    def game(self, view: View, draw: float) -> Game:
        """One that gives the seat this very view. `draw` is a random number below 1."""
        if view != self._view:
            self._view, self._batches = view, {}
        first, share = divmod(draw * _BATCHES, 1)
        for number in range(int(first), int(first) + _BATCHES):
            if number not in self._batches:
                self._batches[number] = self._strategy.belief(view, (), Luck(f"batch {number}")).worlds
            if worlds := self._batches[number]:
                at = bisect(list(accumulate(chance for _, chance in worlds)), share)
                return worlds[min(at, len(worlds) - 1)][0].copy()
        raise MafiacfgError(f"No game was found that gives seat {view.seat} this view.")
