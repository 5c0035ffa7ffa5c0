"""A variant's verdict on a mix, reached piece by piece, so that mixes which start alike share the work."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from mafiacfg.language.folding import fold
from mafiacfg.language.trees import Tree
from mafiacfg.mixes import conditions
from mafiacfg.mixes.deciding import Decider, deciders
from mafiacfg.mixes.search import legality
from mafiacfg.model.variant import JOKER, Variant, Verdict


class Prospect(NamedTuple):
    """All that matters about the pieces counted so far. A mix that is sure to be illegal has None."""

    room: int  # how many pieces are still to come
    to_be_legal: frozenset[Tree]  # the conditions that are half decided
    places: tuple[int, ...] | None  # those of the row that are free; None if the mix is sure to be custom
    to_be_standard: frozenset[Tree]


Step = Callable[[Prospect | None, int], Prospect | None]


class Demands(NamedTuple):
    """What one variant asks of a mix for one player count. With no row, it allows none."""

    owned: dict[str, int]
    fills: dict[str, tuple[int, ...]]  # for each piece that counts to the total, the places that it may fill
    places: tuple[int, ...] | None
    to_be_legal: list[Tree]
    to_be_standard: list[Tree]

    def start(self) -> Prospect | None:
        return (
            None if self.places is None else Prospect(sum(self.places), frozenset(), self.places, frozenset())
        )

    def steps(self, order: Sequence[str]) -> list[Step]:
        """For each piece in turn, what its count makes of a prospect."""
        to_come = sum(self.owned[piece] for piece in self.fills)
        steps = []
        for piece, legal, standard in zip(
            order, deciders(order, self.to_be_legal), deciders(order, self.to_be_standard), strict=True
        ):
            to_come -= self.owned[piece] if piece in self.fills else 0
            steps.append(self._step(piece, to_come, legal, standard))
        return steps

    def _step(self, piece: str, to_come: int, legal: Decider, standard: Decider) -> Step:
        owned, fills = self.owned.get(piece, 0), self.fills.get(piece)

        @cache
        def step(prospect: Prospect | None, count: int) -> Prospect | None:
            if prospect is None or count > owned:
                return None
            room = prospect.room - (0 if fills is None else count)
            if not 0 <= room <= to_come or (to_be_legal := legal(prospect.to_be_legal, count)) is None:
                return None
            places = prospect.places if fills is None else _filled(prospect.places, fills, count)
            if places is None or (to_be_standard := standard(prospect.to_be_standard, count)) is None:
                return Prospect(room, to_be_legal, None, frozenset())
            return Prospect(room, to_be_legal, places, to_be_standard)

        return step


def demands_of(variant: Variant, players: int) -> Demands:
    if players not in variant.table:
        return Demands({}, {}, None, [], [])
    row = conditions.places(variant, players)
    legal = legality(variant, standard=False)
    standard = [tree for id, tree in legality(variant, standard=True).items() if id not in legal]
    standard.append(("equal", ("mix", JOKER), conditions.advised_jokers(variant, players)))
    facts = conditions.facts_but_the_mix(variant, players)
    return Demands(
        {id: variant.box.get(id, 0) for id in variant.mix_pieces},
        conditions.fillable(variant, players),
        tuple(row.values()),
        [fold(tree, facts) for tree in (*legal.values(), *conditions.enough_tokens(variant))],
        [fold(tree, facts) for tree in standard],
    )


def verdict_of(prospect: Prospect | None) -> Verdict:
    """Once every piece is counted."""
    if prospect is None:
        return "illegal"
    return "custom" if prospect.places is None else "standard"


def _filled(places: tuple[int, ...] | None, fills: tuple[int, ...], count: int) -> tuple[int, ...] | None:
    if places is None or not count:
        return places
    free = list(places)
    for place in fills:
        taken = min(count, free[place])
        free[place] -= taken
        count -= taken
    return None if count else tuple(free)
