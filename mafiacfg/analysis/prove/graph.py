"""Visits every position that a game can reach, and then looks for the ways in which it might never end."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from graphlib import CycleError, TopologicalSorter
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


class Stretch(NamedTuple):
    """One way from a position to the next."""

    moves: tuple[str, ...]
    choice: str | None  # the move, if a player is sure to be offered it
    guessed: tuple[Hashable, ...]  # the details that had to be
    seen: list[Sighting]
    reached: Position | None  # None if play has stopped
    steps: int = 0
    cannot_recur: bool = False  # it does something that can be done only so often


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
    steps: int  # 0 if it cannot be taken again and again
    how: Trail


class Graph:
    def __init__(self, positions: Positions) -> None:
        self._positions = positions
        self.possible: set[Sighting] = set()
        self._edges: list[list[_Edge]] = [[]]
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
            edges = self._edges[number] = []
            for stretch in self._positions.stretches(position._replace(pool=pools[number])):
                fired = tuple([seen for seen in stretch.seen if seen.kind == FIRES])
                how = shared.setdefault(how := Trail(None, stretch.moves, stretch.guessed, fired), how)
                for seen in stretch.seen:
                    if seen not in self.possible:
                        self.possible.add(seen)
                        yield seen, how._replace(before=trail)
                if not (reached := stretch.reached):
                    edges.append(_Edge(-1, stretch.choice, 0, how))
                    continue
                target = numbers.setdefault(reached.key, len(numbers))
                edges.append(_Edge(target, stretch.choice, stretch.steps * (not stretch.cannot_recur), how))
                if target == len(pools):
                    pools.append(reached.pool)
                    self._edges.append([])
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
        if self._longest_move() > limits.STEPS_PER_MOVE // 2:  # a real game also passes by absent rules
            yield Sighting(RUNAWAY), Trail(None, (), (), ())
        if circling := self._never_stopping(lambda edge: None):
            if trapped := self._never_stopping(lambda edge: edge.choice):
                yield Sighting(TRAP), self._way_round(trapped)
            yield Sighting(LOOP), self._way_round(circling)

    def _never_stopping(self, choice: Callable[[_Edge], Hashable]) -> set[int]:
        """The positions from which each choice may lead to another of them."""
        sources: dict[int, list[tuple[int, Hashable]]] = defaultdict(list)
        open_ways: dict[tuple[int, Hashable], int] = {}
        for number, edges in enumerate(self._edges):
            is_free = all(choice(edge) for edge in edges)
            for edge in edges:
                way = number, choice(edge) if is_free else None
                open_ways[way] = open_ways.get(way, 0) + bool(edge.steps)
                if edge.steps:
                    sources[edge.target].append(way)
        ending = {number for (number, _), count in open_ways.items() if not count}
        ending |= {number for number, edges in enumerate(self._edges) if not edges}
        waiting = list(ending)
        while waiting:
            for way in sources.pop(waiting.pop(), ()):
                open_ways[way] -= 1
                if not open_ways[way] and way[0] not in ending:
                    ending.add(way[0])
                    waiting.append(way[0])
        return set(range(len(self._edges))) - ending

    def _way_round(self, among: set[int]) -> Trail:
        """To the nearest of these positions, and on among them twice round a circle."""
        trails: dict[int, Trail | None] = {0: None}
        for number in (waiting := [0]):
            if number in among:
                break
            for edge in self._edges[number]:
                if edge.target >= 0 and edge.target not in trails:
                    trails[edge.target] = edge.how._replace(before=trails[number])
                    waiting.append(edge.target)
        trail, passed = trails[number], Counter[int]()
        while passed[number] < 2:
            passed[number] += 1
            edge = next(edge for edge in self._edges[number] if edge.steps and edge.target in among)
            trail, number = edge.how._replace(before=trail), edge.target
        assert trail
        return trail

    def _longest_move(self) -> float:
        """The most steps that the rules can take before anybody is asked again."""
        onward = {
            number: [edge for edge in edges if edge.target >= 0 and not self._asks[edge.target]]
            for number, edges in enumerate(self._edges)
        }
        steps: dict[int, int] = {}
        try:
            for number in TopologicalSorter(
                {at: [edge.target for edge in onward[at] if edge.steps] for at in onward}
            ).static_order():
                steps[number] = max(
                    (edge.steps + steps.get(edge.target, 0) for edge in onward[number]), default=0
                )
        except CycleError:
            return float("inf")
        return max(steps.values())
