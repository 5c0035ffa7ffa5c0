"""Who has won, once an ending stands."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from mafiacfg.engine.evaluation import Getter, compile_tree, members
from mafiacfg.engine.state import State
from mafiacfg.language.players import PUBLIC, seats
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
    def __init__(self, variant: Variant) -> None:
        def conditions(key: str, *, late: bool | None = None) -> list[tuple[str, Getter]]:
            return [
                (id, compile_tree(getattr(role, key), variant))
                for id, role in variant.roles.items()
                if getattr(role, key) is not False and late in (None, role.wins_late)
            ]

        self._endings = {id: (e.teams, compile_tree(e.winners, variant)) for id, e in variant.endings.items()}
        self._scoring = [
            (compile_tree(s.who, variant), compile_tree(s.points, variant)) for s in variant.scoring.values()
        ]
        self._when_out = conditions("wins_when_out")
        self._early, self._late = conditions("wins_if", late=False), conditions("wins_if", late=True)

    def settle(self, state: State) -> None:
        """`state.winners` comes in as those whom the `end` effect named."""
        eligible = state.everyone & ~state.out | _meeting(state, self._when_out, state.out)
        teams, named = self._endings[state.ending or ""]
        if self._scoring:
            grounds = [("score", self._top_scorers(state, eligible))]
        else:
            grounds = [("ending", named(state)), ("rule", state.winners)]
            grounds += [("team", members(state, team)) for team in teams]
        state.winners = 0
        for _, group in grounds:
            state.winners |= group & eligible
        while more := _meeting(state, self._early, eligible & ~state.winners):
            state.winners |= more
        state.winners |= _meeting(state, self._late, eligible & ~state.winners)
        state.grounds, state.over = (*grounds, ("wins_if", state.winners)), True
        state.log.append((PUBLIC, "end", state.ending, seats(state.winners)))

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
    """Those of a group whose role's condition holds for them."""
    found = 0
    for role, holds in conditions:
        for seat in seats(state.holders.get(role, 0) & among):
            state.me = 1 << seat
            if holds(state):
                found |= state.me
    return found
