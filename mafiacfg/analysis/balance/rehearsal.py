"""The bots work out what each role wants by trying moves in the engine, so a new role needs no code.

At a decision of a practice game, each kind of move is played out on a copy with the same luck, and the
mover's result is compared with that of passing, or of naming an unread player. Practice has its own fixed
luck: the bots depend on the rules alone, and not on the seed of a comparison.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from math import hypot, sqrt
from statistics import fmean
from typing import NamedTuple

from mafiacfg.analysis.balance.bots import WEIGHED, Bots, Idea, Lessons, Table
from mafiacfg.analysis.balance.habits import MIDDLING
from mafiacfg.analysis.balance.looks import NO_ONE, UNREAD, true_look
from mafiacfg.analysis.balance.luck import Luck
from mafiacfg.engine import Game
from mafiacfg.engine.state import Decision, State
from mafiacfg.language.players import seat_of
from mafiacfg.language.vocabulary import PASS

ROUNDS = 2  # in the second, the others already bluff and use their moves

_GAMES = 800
_TRIALS = 300  # of one idea
_FEWEST_TRIALS = 5
_WORK = 650_000
_SURE = 2.5  # standard errors
_BEING_ACCUSED = "(being accused)"  # in place of a move's word; the idea's look is the holder's own


class Trials(NamedTuple):
    """What one idea gained."""

    times: float = 0
    total: float = 0
    squares: float = 0

    @property
    def mean(self) -> float:
        return self.total / self.times

    @property
    def error(self) -> float:
        # The 1 keeps a few trials that happen to agree from passing for certainty.
        return sqrt(max(self.squares - self.total * self.mean, 0) + 1) / self.times


class Practice(NamedTuple):
    trials: Mapping[Idea, Trials]
    work_per_game: float


def work_of(state: State) -> float:
    """The time that a game took, in a measure that is the same on every machine."""
    # For each accusation the boss reads the log again, and weighs every player.
    return len(state.log) * (1 + state.accusations * state.setup.players / 160)


def practise(table: Table, lessons: Lessons) -> Practice:
    return _Rehearsal(table, lessons).run()


def learn(before: Sequence[Lessons], practices: Sequence[Practice]) -> list[Lessons]:
    """The new lessons of the two sides of a comparison.

    Where their trials differ by no more than noise they draw the same lesson. Otherwise a near thing, settled
    one way here and the other way there, would show up as a difference between the variants.
    """
    one, other = (practice.trials for practice in practices)
    shared = {
        idea: Trials(*map(fmean, zip(one[idea], other[idea], strict=True)))
        for idea in one.keys() & other.keys()
        if abs(one[idea].mean - other[idea].mean) < 1.5 * _SURE * hypot(one[idea].error, other[idea].error)
    }
    return [_updated(lessons, {**own, **shared}) for lessons, own in zip(before, (one, other), strict=True)]


def _updated(lessons: Lessons, trials: Mapping[Idea, Trials]) -> Lessons:
    """What is not clear stays as it was: a move that could as well wait a turn seems to gain nothing."""
    clear = {
        idea: tried.mean
        for idea, tried in trials.items()
        if tried.times >= _FEWEST_TRIALS and abs(tried.mean) > _SURE * tried.error
    }
    wishes = {idea.look: gain > 0 for idea, gain in clear.items() if idea.word == _BEING_ACCUSED}
    return Lessons(
        frozenset(look for look in (*lessons.bluffers, *wishes) if wishes.get(look, True)),
        {**lessons.gains, **{idea: gain for idea, gain in clear.items() if idea.word != _BEING_ACCUSED}},
    )


class _Rehearsal:
    def __init__(self, table: Table, lessons: Lessons) -> None:
        self._table, self._bots = table, Bots(table, MIDDLING, lessons)
        self._trials: dict[Idea, Trials] = {}
        self._work = 0.0

    def run(self) -> Practice:
        costs: list[float] = []
        while len(costs) < _GAMES and self._work < _WORK:
            game, luck = self._table.new_game(), Luck(f"practice {len(costs)}", self._table.players)
            move = None
            while self._work < _WORK and self._bots.play(game, luck, WEIGHED, move):
                if (decision := game.state.decision) is None:
                    break
                move = self._try_moves(game, decision, luck)
                self._work += len(game.state.log) / 4
            costs.append(work_of(game.state))
            self._work += costs[-1]
        return Practice(self._trials, fmean(costs))

    def _try_moves(self, game: Game, decision: Decision, luck: Luck) -> str:
        """Gives the move that the bot would make."""

        @cache
        def winners_after(move: str) -> int:
            trial = game.copy()
            self._bots.play(trial, luck, first=move)
            self._work += work_of(trial.state)
            return trial.state.winners if trial.is_over else 0

        def won(move: str) -> int:
            return winners_after(move) >> decision.seat & 1

        ranked = self._bots.weigh(game.state, decision, luck)
        moves = {idea: move for move, idea in reversed(ranked)}
        plain = [move for idea, move in moves.items() if move == PASS]
        plain = plain or [move for idea, move in moves.items() if idea.look == UNREAD]
        if not plain and decision.kind == "choose":
            plain = list(moves.values())
        for idea, move in moves.items():
            if plain and plain != [move] and self._is_open(idea):
                self._note(idea, won(move) - fmean(map(won, plain)))
        if decision.kind == "accuse":
            self._try_being_accused(game, decision, winners_after)
        return ranked[0][0]

    def _try_being_accused(self, game: Game, decision: Decision, winners_after: Callable[[str], int]) -> None:
        """Would a player rather be accused himself than see a Thief caught?"""
        suspects = {move: seat_of(player) for move, player in decision.moves.items()}
        catches = [move for move, seat in suspects.items() if game.state.loot[seat]]
        for move, seat in suspects.items():
            idea = Idea(NO_ONE[0], _BEING_ACCUSED, true_look(game.state, seat))
            if self._is_open(idea) and (catch := next((other for other in catches if other != move), None)):
                self._note(idea, (winners_after(move) >> seat & 1) - (winners_after(catch) >> seat & 1))

    def _is_open(self, idea: Idea) -> bool:
        return idea not in self._trials or self._trials[idea].times < _TRIALS

    def _note(self, idea: Idea, gain: float) -> None:
        times, total, squares = self._trials.get(idea, Trials())
        self._trials[idea] = Trials(times + 1, total + gain, squares + gain * gain)
