"""Determinization: whole games that a seat cannot tell from its own, for search algorithms to play on."""

from __future__ import annotations

from bisect import bisect
from itertools import accumulate

from mafiacfg.base.errors import MafiacfgError
from mafiacfg.bots.habits import AMONG_PEOPLE, MIDDLING
from mafiacfg.bots.lessons import Lessons
from mafiacfg.bots.luck import Luck
from mafiacfg.bots.play.strategy import Strategy
from mafiacfg.bots.practice.paired_rollouts import practise
from mafiacfg.bots.table import Table
from mafiacfg.engine import Game, View

_PRACTICE_GAMES = 40
_BATCHES = 16  # of games for one view; a draw picks a batch, and then a game in it
_EFFORT = AMONG_PEOPLE._replace(worlds=16, odd_takes=0.5)  # the players may well be moving at random


class Determinizer:
    def __init__(self, start: Game) -> None:
        players, mix, options = start.state.setup
        table = Table(
            start.engine, players, None if start.engine.variant.deck else mix, options, has_kinds=False
        )
        self._strategy = Strategy(table, MIDDLING, Lessons(practise(table, _PRACTICE_GAMES)), _EFFORT)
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
