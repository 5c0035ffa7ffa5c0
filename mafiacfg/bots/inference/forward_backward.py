"""The forward-backward pass, over those paths through the chain that a beam search has kept."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from mafiacfg.bots.inference.evidence import Clue
from mafiacfg.bots.inference.markov_chain import Node, TheftStep
from mafiacfg.bots.luck import DRAWING, Luck
from mafiacfg.bots.table import Look

Arc = tuple[Node, float, Node, TheftStep]
Path = tuple[TheftStep, ...]  # a whole theft, by seat


class Lattice:
    """`layers` holds each seat's arcs. The backward pass turns a weight into the chance from its node."""

    def __init__(self, layers: Sequence[Sequence[Arc]], support: float | None = None) -> None:
        self.layers: list[list[Arc]] = []
        onward: dict[Node, float] = {to: 1.0 for _, _, to, _ in layers[-1]}
        for arcs in reversed(layers):
            live = [(at, w * onward[to], to, step) for at, w, to, step in arcs if w and to in onward]
            onward = {}
            for at, weight, _, _ in live:
                onward[at] = onward.get(at, 0) + weight
            self.layers.append([(at, weight / onward[at], to, step) for at, weight, to, step in live])
        self.layers.reverse()
        # The share of the search's weight that later clues have left: 0 if there is no path.
        self.support = float(bool(onward)) if support is None else support * sum(onward.values())

    def given(self, clue: Clue) -> Lattice:
        layers = list(self.layers)
        layers[clue.seat] = [(at, w * clue.weight(step), to, step) for at, w, to, step in layers[clue.seat]]
        return self if layers[clue.seat] == self.layers[clue.seat] else Lattice(layers, self.support)

    def leaning(self, factors: Sequence[tuple[int, Mapping[Look, float]]]) -> Lattice:
        """With some seats so many times likelier to be some things."""
        layers = list(self.layers)
        for seat, by_look in factors:
            layers[seat] = [(at, w * by_look.get(step.look, 1), to, step) for at, w, to, step in layers[seat]]
        return Lattice(layers) if factors else self

    @cached_property
    def looks(self) -> list[dict[Look, float]]:
        """For each seat, the chance of each thing that he may have become."""
        found = []
        chances = {at: 1.0 for at, _, _, _ in self.layers[0]}
        for arcs in self.layers:
            looks: dict[Look, float] = defaultdict(float)
            reached: dict[Node, float] = defaultdict(float)
            for at, weight, to, step in arcs:
                flow = chances[at] * weight
                looks[step.look] += flow
                reached[to] += flow
            found.append(dict(looks))
            chances = reached
        return found

    def draw(self, count: int, luck: Luck) -> Counter[Path]:
        """Stratified at every seat, which leaves less to chance than separate draws would."""
        paths: list[tuple[Node, Path]] = [(self.layers[0][0][0], ())] * count
        for seat, arcs in enumerate(self.layers):
            leaving: dict[Node, list[Arc]] = defaultdict(list)
            for arc in arcs:
                leaving[arc[0]].append(arc)
            waiting: dict[Node, list[Path]] = defaultdict(list)
            for node, path in paths:
                waiting[node].append(path)
            paths = []
            for node, group in waiting.items():
                for path in group:
                    # Irrational strides spread any run of draws evenly.
                    share = (luck.of(DRAWING, seat) + len(paths) * _STRIDES[seat % len(_STRIDES)]) % 1
                    _, _, to, step = _arc_at(leaving[node], share)
                    paths.append((to, (*path, step)))
        return Counter(path for _, path in paths)


_STRIDES = [prime**0.5 for prime in (2, 3, 5, 7, 11, 13, 19, 29, 31, 43, 53)]


def _arc_at(arcs: Sequence[Arc], share: float) -> Arc:
    for arc in arcs:
        if (share := share - arc[1]) < 0:
            break
    return arc
