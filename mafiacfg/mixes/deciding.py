"""Deciding conditions on a mix one piece at a time."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mafiacfg.language.folding import fold
from mafiacfg.language.trees import Tree, ids_after


class Choice(NamedTuple):
    piece: str
    counts: range
    places: tuple[int, ...]  # which of the places it may fill, in order; none for what is outside the total


def in_order_of_conditions(choices: Sequence[Choice], conditions: Sequence[Tree]) -> list[Choice]:
    """Pieces that a condition ties together come close together, so that it is soon decided."""
    groups = sorted((ids_after("mix", condition) for condition in conditions), key=len)
    tied: dict[str, list[list[str]]] = {}
    for group in groups:
        for piece in group:
            tied.setdefault(piece, []).append(group)
    waiting = {choice.piece: choice for choice in choices}
    ordered = []
    stack = [*reversed(waiting), *(piece for group in reversed(groups) for piece in group)]
    while stack:
        if choice := waiting.pop(stack.pop(), None):
            ordered.append(choice)
            stack += [p for group in reversed(tied.get(choice.piece, [])) for p in group if p in waiting]
    return ordered


class Decider:
    """What is left of some conditions once one piece's count is known; None if one of them fails."""

    def __init__(self, piece: str, starting: Sequence[Tree]) -> None:
        self._leaf, self._starting = ("mix", piece), starting
        self._folded: dict[tuple[Tree, int], Tree] = {}

    def __call__(self, open: frozenset[Tree], count: int) -> frozenset[Tree] | None:
        rest = set()
        for condition in (*open, *self._starting):
            if (folded := self._folded.get((condition, count))) is None:
                facts: Mapping[Tree, Tree] = {self._leaf: count}
                folded = self._folded[condition, count] = fold(condition, facts)
            if folded is False:
                return None
            if folded is not True:
                rest.add(folded)
        return frozenset(rest)


def deciders(order: Sequence[str], conditions: Sequence[Tree]) -> list[Decider]:
    """One for each piece. A condition is taken up at the first piece that it names."""
    position = {piece: index for index, piece in enumerate(order)}
    starting: list[list[Tree]] = [[] for _ in order]
    for tree in conditions:
        starting[min(map(position.__getitem__, ids_after("mix", tree)), default=0)].append(tree)
    return list(map(Decider, order, starting))
