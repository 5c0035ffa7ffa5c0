"""Which mixes to search: few and small, but with every two pieces that can share a game together once."""

from __future__ import annotations

import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, combinations_with_replacement
from random import Random
from typing import NamedTuple

from mafiacfg.base.errors import SetupError
from mafiacfg.mixes import judge, whole_mix
from mafiacfg.mixes.search import Filters, MixSearch
from mafiacfg.model.variant import JOKER, Mix, Variant

_CANDIDATES = 40

_Pair = tuple[str, str]  # sorted; the same piece twice is a pair too


class Planned(NamedTuple):
    players: int
    mix: Mix


class MixPlan(NamedTuple):
    mixes: list[Planned]
    is_covering: bool = True  # False if time ran out before every pair had its mix


def make_plan(
    variant: Variant, counts: Sequence[int], own: Collection[str], named: Collection[str], deadline: float
) -> MixPlan:
    """`own` pieces come first, and are tried at every player count; `named` mixes are taken as they are."""
    if variant.deck:
        return MixPlan([Planned(players, whole_mix(variant, players, {})) for players in counts])
    planner = _Planner(variant)
    for players in counts:
        planner.add(players, whole_mix(variant, players, variant.table[players]))
    for chosen in (variant.mixes[id] for id in named):
        judgement = judge(variant, chosen.players, chosen.mix)
        if chosen.players in counts and judgement.verdict != "illegal":
            planner.add(chosen.players, judgement.mix)
    pieces = sorted((id for id in variant.mix_pieces if variant.box[id]), key=lambda id: id not in own)
    together = [id for id in pieces if id in own]
    wishes: list[tuple[Mix, Sequence[int]]] = [({id: 1}, counts) for id in pieces if id in own]
    for one, other in combinations_with_replacement(pieces, 2):
        if one != other or variant.box[one] > 1:
            wishes.append(({one: 2} if one == other else {one: 1, other: 1}, counts))
    if jokers := variant.box.get(JOKER):  # a game must outlast a mistake to show what comes of it
        wishes += [({one: 1, other: 1, JOKER: jokers}, counts) for one, other in combinations(together, 2)]
    wishes += [(dict.fromkeys(together, 1), [players]) for players in counts if len(together) > 2]
    wishes += [({id: 1}, [players]) for players in counts for id in pieces if id in own]
    is_covering = True
    for wanted, among in wishes:
        if time.monotonic() > deadline:
            is_covering = False
            break
        planner.include(wanted, among)

    def urgency(planned: Planned) -> tuple[bool, int]:
        return not any(planned.mix.get(id) for id in own), planned.players

    return MixPlan(sorted(planner.mixes, key=urgency), is_covering)


class _Planner:
    def __init__(self, variant: Variant) -> None:
        self._variant, self._random = variant, Random(0)
        self._covered: set[_Pair] = set()
        self.mixes: list[Planned] = []

    def add(self, players: int, mix: Mix) -> None:
        if Planned(players, mix) not in self.mixes:
            self.mixes.append(Planned(players, mix))
            self._covered |= _pairs(mix)

    def include(self, wanted: Mix, counts: Sequence[int]) -> None:
        """Put these pieces in the smallest game that can hold them: it is the surest to be finished."""
        for players in counts:
            taken = (planned.mix for planned in self.mixes if planned.players == players)
            if any(all(mix.get(id, 0) >= n for id, n in wanted.items()) for mix in taken):
                return
            if candidates := next(filter(None, self._candidates(players, wanted)), None):
                self.add(players, max(candidates, key=lambda mix: len(_pairs(mix) - self._covered)))
                return

    def _candidates(self, players: int, wanted: Mix) -> Iterator[list[Mix]]:
        """Standard mixes, else custom ones, else those that are legal only with a Joker."""
        for filters in (
            Filters(wanted),
            Filters(wanted, custom=True),
            Filters({JOKER: 1, **wanted}, custom=True),
        ):
            search = MixSearch(self._variant, players, filters)
            if search.total is not None and search.total <= _CANDIDATES:
                yield list(search)
            else:
                with suppress(SetupError):
                    yield [search.draw(self._random) for _ in range(_CANDIDATES)]


def _pairs(mix: Mix) -> set[_Pair]:
    present = sorted(id for id, count in mix.items() if count)
    return {(a, b) for a, b in combinations_with_replacement(present, 2) if a != b or mix[a] > 1}
