"""Settles `wins_if` conditions that speak of each other, by the well-founded semantics of logic programs.

Conditions are judged in three values, between those who surely win and those who still might. What that
leaves open hangs on a circle through a `not`. The players in the circle lose, and the rest are judged again.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import reduce
from operator import or_

from mafiacfg.engine.evaluation import Getter
from mafiacfg.language.players import REFEREE, seats
from mafiacfg.language.state import State
from mafiacfg.language.trees import WINNERS, Tree, nodes
from mafiacfg.model.variant import Variant

# Yes, no, or None and the players on whom that hangs.
_Truth = tuple[bool | None, int]
_Test = Callable[[State, int, int], _Truth]  # of those who surely win, and those who might

_MOST_TRIED = 10  # open players, in all of whose combinations a condition is tried; past that it is open too


class Conditions:
    def __init__(self, variant: Variant, value: Callable[[Tree], Getter]) -> None:
        pieces = variant.roles_and_items.items()
        self._tests = {id: _test(it.wins_if, value) for id, it in pieces if it.wins_if is not False}

    def winners(self, state: State, eligible: int) -> int:
        sure = state.winners
        hopeful = reduce(or_, (state.holding(piece, eligible & ~sure) for piece in self._tests), 0)
        while True:
            sure, possible = self._bounds(state, sure, hopeful)
            if not (undecided := possible & ~sure):
                return sure
            circle = _closed_circles({s: self._truth(state, s, sure, possible)[1] for s in seats(undecided)})
            state.log.append((REFEREE, "circle", seats(circle)))
            hopeful = undecided & ~circle

    def _bounds(self, state: State, sure: int, hopeful: int) -> tuple[int, int]:
        """Those who win and those who might. Both grow from below, so nobody wins by leaning on himself."""

        def judged(among: int, lower: int, upper: int, *truths: bool | None) -> int:
            return sum(1 << s for s in seats(among) if self._truth(state, s, lower, upper)[0] in truths)

        while True:
            possible = before = sure
            while more := judged(hopeful & ~possible, sure, possible, True, None):
                possible |= more
            while more := judged(possible & ~sure, sure, possible, True):
                sure |= more
            if sure == before:
                return sure, possible

    def _truth(self, state: State, seat: int, sure: int, possible: int) -> _Truth:
        state.me = 1 << seat
        tests = [test for piece, test in self._tests.items() if state.holding(piece, state.me)]
        return _junction(tests, decisive=True)(state, sure & ~state.me, possible & ~state.me)


def _test(tree: Tree, value: Callable[[Tree], Getter]) -> _Test:
    match tree:
        case ("not", inner):
            return _negation(_test(inner, value))
        case ("and" | "or" as operator, *parts):
            return _junction([_test(part, value) for part in parts], decisive=operator == "or")
        case ("among", who, ("winners",)) if WINNERS not in nodes(who):
            players = value(who)

            def among(state: State, sure: int, possible: int) -> _Truth:
                if not (group := players(state)) or group & ~possible:
                    return False, 0
                return None if group & ~sure else True, group & ~sure

            return among
    holds, reads_winners = value(tree), WINNERS in nodes(tree)

    def in_every_case(state: State, sure: int, possible: int) -> _Truth:
        open_ = possible & ~sure if reads_winners else 0
        if open_.bit_count() > _MOST_TRIED:
            return None, open_
        results = {}
        for some in _subsets(open_):
            state.winners = sure | some
            results[some] = holds(state)
        matter = (1 << s for s in seats(open_) if any(results[k] != results[k ^ 1 << s] for k in results))
        return (None, hangs_on) if (hangs_on := sum(matter)) else (results[0], 0)

    return in_every_case


def _negation(inner: _Test) -> _Test:
    def negation(state: State, sure: int, possible: int) -> _Truth:
        truth, hangs_on = inner(state, sure, possible)
        return None if truth is None else not truth, hangs_on

    return negation


def _junction(tests: list[_Test], *, decisive: bool) -> _Test:
    def junction(state: State, sure: int, possible: int) -> _Truth:
        hangs_on = 0
        for test in tests:
            truth, players = test(state, sure, possible)
            if truth is decisive:
                return decisive, 0
            hangs_on |= players
        return None if hangs_on else not decisive, hangs_on

    return junction


def _subsets(group: int) -> Iterator[int]:
    some = group
    while some:
        yield some
        some = some - 1 & group
    yield 0


def _closed_circles(hangs_on: dict[int, int]) -> int:
    """The seats that hang only on seats that hang on them in turn."""
    reach = dict(hangs_on)
    for middle in reach:
        for seat in reach:
            if reach[seat] >> middle & 1:
                reach[seat] |= reach[middle]
    return sum(1 << seat for seat in reach if all(reach[other] >> seat & 1 for other in seats(reach[seat])))
