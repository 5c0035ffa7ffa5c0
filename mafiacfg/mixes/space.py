"""All the mixes that meet some conditions, held as a graph so that they need never be listed.

Each layer decides one piece's count. Two partial mixes share a node when the same places are free and
the same is still required of the rest, so 40 roles make thousands of nodes, not millions of mixes.
A path from the first layer to the last is a mix; counting paths makes draws uniform.
"""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from math import inf
from random import Random

from mafiacfg.base.errors import SetupError
from mafiacfg.language.folding import fold
from mafiacfg.language.trees import Tree, ids_after
from mafiacfg.mixes.deciding import Demands, Node, deciders, demands_of, in_order_of_conditions
from mafiacfg.model.variant import Mix, Variant

TOO_TANGLED = "The variant's conditions tie too many pieces together to find more mixes. Narrow the search."

_MOST_NODES = 12_000
_MOST_SEARCH_STEPS = 60_000

# For each node, the counts that it allows and the nodes that they lead to.
_Layer = list[list[tuple[int, int]]]


class MixSpace:
    """If the conditions tangle too much to fit in the graph, some are tested as mixes are found."""

    def __init__(self, demands: Demands) -> None:
        choices, places, conditions = demands
        # Simple conditions cost nothing, so they are the last to be left out.
        ordered = sorted((c for c in conditions if c is not True), key=lambda c: len(ids_after("mix", c)) > 1)
        kept = len(ordered)
        # With all that can fill one place side by side, each place is settled before the next is begun.
        choices = sorted(choices, key=lambda choice: choice.places[-1:] or (len(places),))
        while True:
            self._choices = in_order_of_conditions(choices, ordered[:kept])
            if (layers := _grow(Demands(self._choices, places, ordered[:kept]))) is not None:
                break
            kept //= 3
        self._layers, self._untested = layers, ordered[kept:]
        self._paths = [[1]]  # from each node to the end
        for layer in reversed(layers):
            self._paths.append([sum(self._paths[-1][to] for _, to in edges) for edges in layer])
        self._paths.reverse()

    @property
    def is_exact(self) -> bool:
        return not self._untested

    @property
    def size(self) -> int:
        """The number of mixes if `is_exact`, otherwise an upper bound."""
        return self._paths[0][0]

    def __iter__(self) -> Iterator[Mix]:
        if self.is_exact:
            return map(self._numbered, range(self.size))
        return (mix for _, mix in self._searched(lambda piece, count: 0, _MOST_SEARCH_STEPS * 5))

    def sample(self, random: Random) -> Mix | None:
        """A uniform draw, or None if it fails a condition that is not in the graph."""
        mix = self._numbered(random.randrange(self.size))
        facts: dict[Tree, Tree] = {("mix", id): count for id, count in mix.items()}
        return mix if all(fold(condition, facts) for condition in self._untested) else None

    def _numbered(self, number: int) -> Mix:
        mix, node = {}, 0
        for choice, layer, paths in zip(self._choices, self._layers, self._paths[1:], strict=True):
            for count, to in layer[node]:
                if number < paths[to]:
                    mix[choice.piece], node = count, to
                    break
                number -= paths[to]
        return mix

    def cheapest(self, cost: Callable[[str, int], int]) -> Iterator[tuple[int, Mix]]:
        """Mixes in rising order of the summed cost of their counts, as far as they can be found."""
        with suppress(SetupError):
            yield from self._searched(cost, _MOST_SEARCH_STEPS)

    def _searched(self, cost: Callable[[str, int], int], patience: int) -> Iterator[tuple[int, Mix]]:
        """Best first, and then deepest. It turns back as soon as a condition outside the graph fails."""
        pieces = [choice.piece for choice in self._choices]
        costs = [{count: cost(choice.piece, count) for count in choice.counts} for choice in self._choices]
        to_go: list[list[float]] = [[0]]
        for layer, price in zip(reversed(self._layers), reversed(costs), strict=True):
            to_go.append([min((price[n] + to_go[-1][to] for n, to in edges), default=inf) for edges in layer])
        to_go.reverse()
        decide, order, fruitless = deciders(pieces, self._untested), itertools.count(), 0
        queue: list[tuple[float, int, int, int, int, frozenset[Tree], tuple[int, ...]]]
        queue = [(0, 0, 0, 0, 0, frozenset(), ())]
        while queue:
            *_, spent, node, open, counts = heapq.heappop(queue)
            if (depth := len(counts)) == len(pieces):
                fruitless = 0
                yield spent, dict(zip(pieces, counts, strict=True))
                continue
            if (fruitless := fruitless + 1) > patience:
                raise SetupError(TOO_TANGLED)
            for count, to in self._layers[depth][node]:
                if self._paths[depth + 1][to] and (rest := decide[depth](open, count)) is not None:
                    total = spent + costs[depth][count]
                    best = total + to_go[depth + 1][to]
                    heapq.heappush(queue, (best, -depth, next(order), total, to, rest, (*counts, count)))


def space_of(variant: Variant, players: int, required: Iterable[Tree] = (), *, standard: bool) -> MixSpace:
    """The legal or the standard mixes that also meet `required`."""
    return MixSpace(demands_of(variant, players, required, standard=standard))


def _grow(demands: Demands) -> list[_Layer] | None:
    """The layers, whose last edges all lead to node 0; None if conditions make them too large."""
    nodes: dict[Node, int] = {demands.start: 0}
    layers: list[_Layer] = []
    size = 0
    for step in demands.steps([choice.piece for choice in demands.choices]):
        following: dict[Node, int] = {}
        layers.append([
            [(count, following.setdefault(to, len(following))) for count, to in step(node).items()]
            for node in nodes
        ])  # fmt: skip
        nodes = following
        size += len(nodes)
        if size > _MOST_NODES and demands.conditions:
            return None
    return layers
