"""Visits every position that a game can reach, and then looks for the ways in which it might never end."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from heapq import heappop, heappush
from operator import or_
from typing import Any, NamedTuple, Protocol

from mafiacfg.analysis.prove.evidence import FIRES, LOOP, RUNAWAY, TRAP, Sighting
from mafiacfg.base import limits


class Position(NamedTuple):
    key: Hashable
    order: tuple[int, ...]  # earlier in a game is lower
    pool: tuple[int, ...]  # sets of what it may be. Positions of one key are one, which may be any of them
    asks: bool  # for a move
    game: Any


class Turnover(NamedTuple):
    """A bit for each value of a cell, such as being revealed. Only so many players can lose one for good."""

    leaves: int = 0  # those that somebody surely loses
    enters: int = 0  # those that somebody may get


TIME = 1  # the bit of a clock that nothing turns back


class Stretch(NamedTuple):
    """One way from a position to the next."""

    moves: tuple[str, ...]
    choice: str | None  # the move, if a player is sure to be offered it
    guessed: tuple[Hashable, ...]  # the details that had to be
    seen: list[Sighting]
    reached: Position | None  # None if play has stopped
    steps: int = 0
    change: Turnover = Turnover()


class Positions(Protocol):
    def first(self) -> Position: ...
    def stretches(self, position: Position) -> list[Stretch]: ...


class Trail(NamedTuple):
    """How a game came to a position."""

    before: Trail | None
    moves: tuple[str, ...]
    guessed: tuple[Hashable, ...]
    fired: tuple[Sighting, ...]

    def parts(self) -> list[Trail]:
        found = [self]
        while before := found[-1].before:
            found.append(before)
        return found[::-1]


class _Edge(NamedTuple):
    target: int  # -1 for the end of play
    choice: str | None
    steps: int
    change: Turnover


_Ways = Mapping[int, list[_Edge]]  # some of the edges, by the position that they leave


class Graph:
    def __init__(self, positions: Positions) -> None:
        self._positions = positions
        self.possible: set[Sighting] = set()
        self._edges: list[dict[_Edge, Trail]] = [{}]
        self._asks = [False]

    def __len__(self) -> int:
        return len(self._edges)

    def explore(self) -> Iterator[tuple[Sighting, Trail]]:
        """All that some game might show, each once, with a way to it. No real game shows anything else."""
        first = self._positions.first()
        numbers, pools, heap = {first.key: 0}, [first.pool], [(first.order, 0)]
        due: dict[int, tuple[Position, Trail | None]] = {0: (first, None)}
        shared: dict[Trail, Trail] = {}
        while heap:
            position, trail = due.pop(number := heappop(heap)[1])
            edges = self._edges[number] = {}
            for stretch in self._positions.stretches(position._replace(pool=pools[number])):
                fired = tuple([seen for seen in stretch.seen if seen.kind == FIRES])
                how = shared.setdefault(how := Trail(None, stretch.moves, stretch.guessed, fired), how)
                for seen in stretch.seen:
                    if seen not in self.possible:
                        self.possible.add(seen)
                        yield seen, how._replace(before=trail)
                if not (reached := stretch.reached):
                    edges.setdefault(_Edge(-1, stretch.choice, 0, stretch.change), how)
                    continue
                target = numbers.setdefault(reached.key, len(numbers))
                edges.setdefault(_Edge(target, stretch.choice, stretch.steps, stretch.change), how)
                if target == len(pools):
                    pools.append(reached.pool)
                    self._edges.append({})
                    self._asks.append(reached.asks)
                elif (pool := tuple(map(or_, pools[target], reached.pool))) == pools[target]:
                    continue
                else:
                    pools[target] = pool
                if target not in due:
                    due[target] = reached, Trail(trail, *how[1:])
                    heappush(heap, (reached.order, target))
        yield from self._endless()

    def _endless(self) -> Iterator[tuple[Sighting, Trail]]:
        ways = {at: [edge for edge in edges if edge.target >= 0] for at, edges in enumerate(self._edges)}
        unasked = {at: [edge for edge in edges if not self._asks[edge.target]] for at, edges in ways.items()}
        steps: dict[int, int] = {}
        for at in _last_first(unasked):
            steps[at] = max((edge.steps + steps.get(edge.target, 0) for edge in unasked[at]), default=0)
        # A real game also passes by the rules that are absent here.
        if max(steps.values()) > limits.STEPS_PER_MOVE // 2 or _recurring(unasked):
            yield Sighting(RUNAWAY), Trail(None, (), (), ())
        if circles := _recurring(ways):
            if trapped := self._traps(circles):
                yield Sighting(TRAP), self._way_round(trapped)
            yield Sighting(LOOP), self._way_round(circles)

    def _traps(self, circles: _Ways) -> _Ways:
        """The part of them in which, whatever is chosen, play may stay."""

        def holds(at: int, staying: list[_Edge]) -> bool:
            choices = {edge.choice for edge in self._edges[at]}
            return None in choices or choices == {edge.choice for edge in staying}

        while len(trapped := {at: edges for at, edges in circles.items() if holds(at, edges)}) < len(circles):
            circles = _recurring(trapped)
        return trapped

    def _way_round(self, among: _Ways) -> Trail:
        """To the nearest of these positions, and on among them twice round a circle."""
        trails: dict[int, Trail | None] = {0: None}
        for number in (waiting := [0]):
            if number in among:
                break
            for edge, how in self._edges[number].items():
                if edge.target >= 0 and edge.target not in trails:
                    trails[edge.target] = how._replace(before=trails[number])
                    waiting.append(edge.target)
        trail, passed = trails[number], Counter[int]()
        while passed[number] < 2:
            passed[number] += 1
            edge = among[number][0]
            trail, number = self._edges[number][edge]._replace(before=trail), edge.target
        assert trail
        return trail


def _recurring(ways: _Ways) -> _Ways:
    """The edges that a game may take again and again: on a circle, which can give back what they use up."""
    while True:
        circle, regained = _circles(ways), defaultdict[int, int](int)
        inner = [(at, edge) for at in ways for edge in ways[at] if circle.get(edge.target) == circle[at]]
        for at, edge in inner:
            regained[circle[at]] |= edge.change.enters
        left: dict[int, list[_Edge]] = defaultdict(list)
        for at, edge in inner:
            if not edge.change.leaves & ~regained[circle[at]]:
                left[at].append(edge)
        if sum(map(len, left.values())) == len(inner):
            return dict(left)
        ways = dict(left)


def _circles(ways: _Ways) -> dict[int, int]:
    """For each position, one that stands for all that it can reach and be reached from (Kosaraju)."""
    sources, circle = defaultdict[int, list[int]](list), dict[int, int]()
    for at, edges in ways.items():
        for edge in edges:
            sources[edge.target].append(at)
    for first in reversed(list(_last_first(ways))):
        for at in (waiting := [first]):
            if at not in circle:
                circle[at] = first
                waiting += sources[at]
    return circle


def _last_first(ways: _Ways) -> Iterator[int]:
    """Each position after those that it leads to, but for a way back round a circle."""
    unseen = dict(ways)
    path: list[tuple[int, Iterator[int]]] = [(-1, iter(ways))]
    while path:
        if (at := next((it for it in path[-1][1] if it in unseen), None)) is not None:
            path.append((at, (edge.target for edge in unseen.pop(at))))
        elif (at := path.pop()[0]) >= 0:
            yield at
