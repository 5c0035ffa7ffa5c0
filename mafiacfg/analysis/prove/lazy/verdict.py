"""The end of a game. Who wins would take many guesses, so it is worked out only as far as is asked."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import reduce
from operator import or_
from typing import Any

from mafiacfg.analysis.prove.evidence import NO_WINNER
from mafiacfg.analysis.prove.lazy.knowledge import is_on
from mafiacfg.analysis.prove.lazy.members import a_member, is_costly
from mafiacfg.analysis.prove.lazy.state import LazyState
from mafiacfg.analysis.prove.watch import WatchedMachine
from mafiacfg.engine.assembler import STOP
from mafiacfg.engine.well_founded import Conditions
from mafiacfg.language.players import REFEREE
from mafiacfg.language.trees import ME, WINNERS, Tree, Type, mentions, nodes
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.language.word import Getter, Trait


class Verdict:
    """`judge` is the engine's own last step. It runs in full if somebody has a `judged` role."""

    def __init__(
        self, machine: WatchedMachine, judge: Getter, judged: Collection[str], is_rough: bool
    ) -> None:
        variant, pieces = machine.variant, machine.variant.roles_and_items
        self._machine, self._judge, self._conditions = machine, judge, Conditions(variant, machine.value)
        self._named = {id: self._sure(it.winners) for id, it in variant.endings.items()}
        self._scores = [
            (self._sure(it.who), it.points, self._never_negative(it.points))
            for it in variant.scoring.values()
        ]
        self._leaning = [id for id, it in pieces.items() if mentions(it.wins_if, WINNERS)]
        self._late = [id for id, it in pieces.items() if it.wins_late]
        # If each leans on one player, it does not depend on who else wins whether they form a circle.
        is_plain = all(
            self._leans_on_one(pieces[id].wins_if) and not pieces[id].wins_when_out for id in self._leaning
        )
        self._judged = sorted({*judged, *(() if is_rough and is_plain else self._late)})

    def finish(self, state: Any) -> int:
        machine, named = self._machine, state.winners
        if machine.is_trying or any(state.holding(role, -1) for role in self._judged):
            return int(self._judge(state))
        if any(state.holding(id, ~state.out) for id in self._late):  # this logs any circle
            state.winners = 0
            self._conditions.winners(
                state, reduce(or_, [state.holding(id, ~state.out) for id in self._leaning])
            )
            state.winners = named
        is_in_doubt = machine.looks_for((REFEREE, NO_WINNER, state.ending)) and not self._has_winner(state)
        state.winners = 0 if is_in_doubt and machine.can_show(state, self._nobody_wins) else ~state.everyone
        state.over = True
        return STOP

    def _nobody_wins(self, state: Any) -> bool:
        self._judge(state)
        return not state.winners

    def _has_winner(self, state: LazyState) -> bool:
        if self._scores:
            gains = (who(state) for who, points, _ in self._scores if type(points) is int and points > 0)
            return any(gains) and all(is_no_loss(state) for _, _, is_no_loss in self._scores)
        ending = state.ending or ""
        teams = (
            state.surely(is_on, team) & ~state.out for team in self._machine.variant.endings[ending].teams
        )
        return bool(state.winners & ~state.out) or any(teams) or self._named[ending](state)

    def _sure(self, group: Any, *, is_picked_from: bool = False) -> Callable[[LazyState], bool]:
        """Whether it is known to hold somebody in play."""
        traits = WORDS[group[0]].traits if group[0] in WORDS else ()
        if group[0] == "union" and not is_picked_from:
            tests = [self._sure(part) for part in group[1:]]
            return lambda state: any(test(state) for test in tests)
        if Trait.PICK in traits:
            return self._sure(group[1], is_picked_from=True)
        if mentions(group, WINNERS):
            return lambda state: False
        if is_costly(group) and (Trait.IN_PLAY in traits or not is_picked_from):
            group = a_member(("both", group, ("in_play",)))
        players = self._machine.value(group)
        return lambda state: (
            bool((found := players(state)) & ~state.out) and not (is_picked_from and found & state.out)
        )

    def _never_negative(self, points: Tree) -> Getter:
        match points:
            case ("if", _, *values):
                tests = [self._never_negative(value) for value in values]
                return lambda state: all(test(state) for test in tests)
        is_personal = mentions(points, ME) or mentions(points, WINNERS)
        return self._machine.value(False if is_personal else ("at_least", points, 0))

    def _leans_on_one(self, condition: Tree) -> bool:
        tests = [node for node in nodes(condition) if WINNERS in node[1:]]
        return [test[0] for test in tests] == ["among"] and self._machine.type_of(tests[0][1]) is Type.PLAYER
