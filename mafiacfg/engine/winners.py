"""Who has won, once an ending stands."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from mafiacfg.engine.evaluation import Getter, compile_tree
from mafiacfg.engine.well_founded import Conditions
from mafiacfg.language.players import PUBLIC, seats
from mafiacfg.language.state import State
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.language.word import Word
from mafiacfg.model.variant import Variant


class Outcome(NamedTuple):
    ending: str
    winners: tuple[int, ...]  # seats, ascending
    grounds: Mapping[int, str]  # for each winner: team, ending, rule, score or wins_if
    scores: tuple[int, ...]  # by seat, in a variant with scoring


def outcome_of(state: State) -> Outcome | None:
    if not (state.over and state.ending):
        return None
    grounds = {
        seat: ground for ground, group in reversed(state.grounds) for seat in seats(group & state.winners)
    }
    return Outcome(state.ending, seats(state.winners), grounds, state.scores)


class Judge:
    def __init__(self, variant: Variant, words: Mapping[str, Word] = WORDS) -> None:
        value = partial(compile_tree, variant=variant, words=words)

        def conditions(key: str) -> list[tuple[str, Getter]]:
            trees = ((id, getattr(piece, key)) for id, piece in variant.roles_and_items.items())
            return [(id, value(tree)) for id, tree in trees if tree is not False]

        self._endings = {id: (e.teams, value(e.winners)) for id, e in variant.endings.items()}
        self._scoring = [(value(s.who), value(s.points)) for s in variant.scoring.values()]
        self._counts_the_ending = not variant.scoring or variant.scoring_reads_winners
        self._when_out, self._wins_if = conditions("wins_when_out"), conditions("wins_if")
        can_turn_false = any(piece.wins_late for piece in variant.roles_and_items.values())
        self._tangled = Conditions(variant, value) if can_turn_false else None

    def settle(self, state: State) -> None:
        """`state.winners` comes in as those whom the `end` effect named."""
        eligible = state.everyone & ~state.out | _meeting(state, self._when_out, state.out)
        if self._counts_the_ending:
            teams, named = self._endings[state.ending or ""]
            grounds = [("ending", named(state)), ("rule", state.winners)]
            self._win(state, grounds + [("team", state.members(team, eligible)) for team in teams], eligible)
        if self._scoring:
            self._win(state, [("score", self._top_scorers(state, eligible))], eligible)
        state.over = True
        state.log.append((PUBLIC, "end", state.ending, seats(state.winners)))

    def _win(self, state: State, grounds: list[tuple[str, int]], eligible: int) -> None:
        """These groups win, and then all whose `wins_if` holds."""
        state.winners = 0
        for _, group in grounds:
            state.winners |= group & eligible
        if self._tangled:
            state.winners = self._tangled.winners(state, eligible)
        else:  # no condition can turn false as more players win
            while more := _meeting(state, self._wins_if, eligible & ~state.winners):
                state.winners |= more
        state.grounds = (*grounds, ("wins_if", state.winners))

    def _top_scorers(self, state: State, eligible: int) -> int:
        scores = [0] * state.setup.players
        for who, points in self._scoring:
            for seat in seats(who(state)):
                state.me = 1 << seat
                scores[seat] += points(state)
        state.scores = tuple(scores)
        best = max((scores[seat] for seat in seats(eligible)), default=0)
        return sum(1 << seat for seat in seats(eligible) if scores[seat] == best > 0)


def _meeting(state: State, conditions: list[tuple[str, Getter]], among: int) -> int:
    """Those of a group for whom the condition of their role, or of one of their items, holds."""
    found = 0
    for piece, holds in conditions:
        for seat in seats(state.holding(piece, among)):
            state.me = 1 << seat
            if holds(state):
                found |= state.me
    return found
