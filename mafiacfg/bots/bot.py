"""The bots' public face."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from mafiacfg.base.errors import UsageError
from mafiacfg.bots.claims import Claim
from mafiacfg.bots.habits import AMONG_PEOPLE, MIDDLING, Habits
from mafiacfg.bots.inference.belief import Beliefs
from mafiacfg.bots.lessons import Lessons
from mafiacfg.bots.luck import Luck
from mafiacfg.bots.play.strategy import Strategy
from mafiacfg.bots.practice.paired_rollouts import practise
from mafiacfg.bots.table import Table
from mafiacfg.engine import Engine, View
from mafiacfg.model.config import rules_hash
from mafiacfg.model.variant import Variant

_PRACTICE_GAMES = 240
_TABLES_REMEMBERED = 4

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
            table = Table(self._engine, view.players, None if variant.deck else view.mix, self._options)
            strategy = Strategy(table, self._habits, Lessons(practise(table, _PRACTICE_GAMES)), AMONG_PEOPLE)
            if len(_strategies) >= _TABLES_REMEMBERED:
                _strategies.clear()
            _strategies[key] = strategy
        return strategy
