"""Deciding one piece at a time whether a mix fills its places and meets its conditions."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from mafiacfg.language.folding import fold
from mafiacfg.language.trees import Tree, ids_after
from mafiacfg.mixes import conditions as setup
from mafiacfg.model.variant import JOKER, Variant

Node = tuple[tuple[int, ...], frozenset[Tree]]  # the free places, and the conditions that are half decided
Transition = Callable[[Node], dict[int, Node]]  # the counts that a node allows, and where each leads
# What is left of some conditions once one piece's count is known; None if one of them fails.
Decider = Callable[[frozenset[Tree], int], frozenset[Tree] | None]


class Choice(NamedTuple):
    piece: str
    counts: range
    places: tuple[int, ...]  # which of the places it may fill, in order; none for what is outside the total


class Demands(NamedTuple):
    """What is asked of a mix, as of a legal or a standard one for some number of players."""

    choices: Sequence[Choice]
    places: tuple[int, ...]  # how many pieces each takes
    conditions: Sequence[Tree]

    @property
    def start(self) -> Node:
        return self.places, frozenset()

    def steps(self, order: Sequence[str]) -> list[Transition]:
        """One for each piece. Of a piece that is not among the choices, a mix may have none."""
        choices = {choice.piece: choice for choice in self.choices}
        most = {choice: max(choice.counts, default=0) for choice in self.choices}
        room = [sum(most[it] for it in most if place in it.places) for place in range(len(self.places))]
        steps = []
        for piece, decider in zip(order, deciders(order, self.conditions), strict=True):
            choice = choices.get(piece, Choice(piece, range(1), ()))
            for place in choice.places:
                room[place] -= most[choice]
            steps.append(_step(choice, tuple(room), decider))
        return steps


def demands_of(variant: Variant, players: int, required: Iterable[Tree] = (), *, standard: bool) -> Demands:
    """Of a legal or a standard mix that also meets `required`. In a legal one, any piece fills any place."""
    places = setup.places(variant, players)
    numbers = {id: number for number, id in enumerate(places)}
    choices = []
    for id in variant.mix_pieces:
        own = tuple(numbers[it] for it in setup.stands_for(variant, id) if it in places) if standard else (0,)
        if id in variant.counted_pieces:
            choices.append(Choice(id, range(variant.box[id] + 1 if own else 1), own))
        else:
            choices.append(Choice(id, range(variant.box[id] + 1), ()))
    trees: list[Tree] = [("equal", ("mix", JOKER), setup.advised_jokers(variant, players))] * standard
    trees += (*required, *setup.legality(variant, standard=standard).values())
    for token, users in setup.token_users(variant).items():
        trees.append(("at_most", ("add", *(("mix", id) for id in users)), variant.box[token]))
    facts = setup.setup_facts(variant, players)
    facts |= {("mix", id): 0 for id in variant.pieces.keys() - variant.mix_pieces}
    room = tuple(places.values()) if standard else (sum(places.values()),)
    return Demands(choices, room, [fold(tree, facts) for tree in trees])


def _step(choice: Choice, room_after: tuple[int, ...], decider: Decider) -> Transition:
    # Nodes far outnumber their distinct halves, so each half is worked out once.
    decide = cache(decider)

    @cache
    def fillings(free: tuple[int, ...]) -> list[tuple[int, tuple[int, ...]]]:
        """Each count that fits, with the places that it leaves free."""
        found, left = [], list(free)
        for count in range(choice.counts.stop):
            if count and choice.places:
                place = next((place for place in choice.places if left[place]), None)
                if place is None:
                    break
                left[place] -= 1
            if count in choice.counts and all(map(operator.le, left, room_after)):
                found.append((count, tuple(left)))
        return found

    return lambda node: {
        count: (left, rest)
        for count, left in fillings(node[0])
        if (rest := decide(node[1], count)) is not None
    }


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


def _decider(piece: str, starting: Sequence[Tree]) -> Decider:
    folded = cache(lambda condition, count: fold(condition, {("mix", piece): count}))

    def decide(open: frozenset[Tree], count: int) -> frozenset[Tree] | None:
        rest = frozenset(folded(condition, count) for condition in (*open, *starting))
        return None if False in rest else rest - {True}

    return decide


def deciders(order: Sequence[str], conditions: Sequence[Tree]) -> list[Decider]:
    """One for each piece. A condition is taken up at the first piece that it names."""
    position = {piece: index for index, piece in enumerate(order)}
    starting: list[list[Tree]] = [[] for _ in order]
    for tree in conditions:
        starting[min(map(position.__getitem__, ids_after("mix", tree)), default=0)].append(tree)
    return list(map(_decider, order, starting))
