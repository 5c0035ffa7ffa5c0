"""What one seat makes of the others, from its view and what was said."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from math import prod
from typing import Any, NamedTuple, TypeVar

from mafiacfg.bots.claims import Claim, accounts_in
from mafiacfg.bots.habits import Effort
from mafiacfg.bots.inference.beam_search import Beam
from mafiacfg.bots.inference.evidence import Clue, Evidence, Sightings, Witness, places_on_path
from mafiacfg.bots.inference.forward_backward import Lattice, Path
from mafiacfg.bots.inference.rejection_sampling import GameNode, RejectionSampler
from mafiacfg.bots.inference.resampling import steadied, thinned
from mafiacfg.bots.inference.testimony import Testimony
from mafiacfg.bots.lessons import Lessons
from mafiacfg.bots.luck import DRAWING, Luck
from mafiacfg.bots.table import Look, Table
from mafiacfg.engine import Game, View

_Item = TypeVar("_Item")
_Leanings = Callable[[View], Sequence[tuple[int, Mapping[Look, float]]]]  # what open moves say of their seats

_SURPRISE = 0.03  # clues that had less chance than this leave too few paths, so the search starts again
_HARDER = 4  # how much wider a search is tried when one finds nothing
_WORLDS_ROLLED_OUT = 8
_MOVES_REMEMBERED = 20_000


class Beliefs(NamedTuple):
    """By seat, as chances from 0 to 1."""

    roles: tuple[Mapping[str, float], ...]  # of each role that he may have, the likeliest first
    loot: tuple[float, ...]  # that he holds loot now

    def to_json(self) -> dict[str, Any]:
        return {"roles": [dict(roles) for roles in self.roles], "loot": list(self.loot)}


def _shares(pairs: Iterable[tuple[_Item, float]]) -> dict[_Item, float]:
    totals: dict[_Item, float] = {}
    for item, chance in pairs:
        totals[item] = totals.get(item, 0) + chance
    return totals


class Reasoning:
    """What the beliefs under one strategy share. What it remembers saves time, and changes no result."""

    def __init__(
        self,
        table: Table,
        lessons: Lessons,
        beam: Beam,
        testimony: Testimony,
        effort: Effort,
        leanings: _Leanings,
    ) -> None:
        self.leanings = leanings
        self.table, self.lessons, self.testimony, self.effort = table, lessons, testimony, effort
        self.witness, self.beam = Witness(table, lessons, effort), beam
        self.lattice = lru_cache(maxsize=8 * table.players)(self._lattice)
        self.moves_replayed = 0
        self._start = lru_cache(maxsize=1)(lambda luck, age: GameNode(table.new_game()))

    def start(self, luck: Luck) -> GameNode:
        """With what has been imagined of this game so far, until that grows too large."""
        return self._start(luck, self.moves_replayed // _MOVES_REMEMBERED)

    def forget_game(self) -> None:
        self.lattice.cache_clear()
        self._start.cache_clear()

    def _lattice(
        self, seen: Sightings, clues: tuple[Clue, ...], accounts: tuple[Claim, ...], luck: Luck
    ) -> Lattice:
        # The vaguer the testimony, the more states stay likely.
        width = round(self.effort.width * (4 - 2 * self.testimony.habits.reading))
        by_seat = {account.seat: account for account in accounts}
        if clues:
            known = self.lattice(seen, clues[:-1], accounts, luck).given(clues[-1])
            if known.support > _SURPRISE:
                return known
        # Where the chain cannot explain what was seen, as after a foul, it makes do with less of it.
        doubted = tuple(clue._replace(doubt=clue.doubt or _SURPRISE**2) for clue in clues)
        tries = (seen, clues, 1), (seen, doubted, _HARDER), (seen._replace(boxes=()), doubted, 1)
        for sightings, some, times in (*tries, (Sightings(skipped=seen.skipped), doubted, 1)):
            lattice = self.beam.search(sightings, some, by_seat, self.testimony, width * times, luck)
            if lattice.support:
                break
        return lattice


class Belief:
    """Nothing is worked out until it is asked for."""

    def __init__(self, reasoning: Reasoning, view: View, claims: Sequence[Claim], luck: Luck) -> None:
        self._reasoning, self._view, self._claims, self._luck = reasoning, view, claims, luck
        self._drawn: dict[Path, float] = {}  # the thefts that `worlds` came from

    @cached_property
    def rough_looks(self) -> Sequence[Mapping[Look, float]]:
        """Without the facts that only a replay can weigh."""
        return [
            _shares((self._now(seat, look), p) for look, p in own.items())
            for seat, own in enumerate(self._by_seat(self._lattice.looks))
        ]

    @cached_property
    def looks(self) -> Sequence[Mapping[Look, float]]:
        """For each seat, the chance of each thing that he may be now."""
        evidence, table, by_chain = self._evidence, self._reasoning.table, self.rough_looks
        if evidence.is_complete or not self.worlds:
            return by_chain
        worlds = [(table.looks(game), weight) for game, weight in self.worlds]
        # One who has not had the box has no role yet.
        replayed = [
            _shares((looks[seat], weight) for looks, weight in worlds if looks[seat][0]) or by_chain[seat]
            for seat in range(table.players)
        ]
        if not evidence.is_hearsay:
            return replayed
        drawn = [
            _shares((self._now(seat, path[seat].look), share) for path, share in self._drawn.items())
            for seat in range(table.players)
        ]
        return steadied(replayed, drawn, by_chain)

    def _now(self, seat: int, taken: Look) -> Look:
        return taken[0], taken[1] and seat not in self._evidence.emptied

    @cached_property
    def worlds(self) -> list[tuple[Game, float]]:
        """Games that this seat cannot tell from its own, with their chances. There may be none."""
        reasoning, lattice = self._reasoning, self._lattice
        replay = RejectionSampler(
            reasoning.table,
            reasoning.lessons,
            self._view,
            self._claims,
            reasoning.effort.odd_claims,
            self._luck,
        )
        for count in (reasoning.effort.worlds, reasoning.effort.worlds * _HARDER) if lattice.support else ():
            # The replay weighs the clues by the rules themselves, so the chain's guess at that is taken out.
            drawn = lattice.draw(count, self._luck)
            self._drawn = {self._by_seat(path): times / count for path, times in drawn.items()}
            clues = self._evidence.clues
            guesses = {path: prod(clue.weight(path[clue.seat]) for clue in clues) for path in self._drawn}
            thefts = {path: share / (guesses[path] or 1) for path, share in self._drawn.items()}
            worlds = replay.worlds(reasoning.start(self._luck), thefts, count)
            reasoning.moves_replayed += replay.steps
            if total := sum(weight for _, weight in worlds):
                return [(game, weight / total) for game, weight in worlds]
        return []

    @cached_property
    def few_worlds(self) -> list[tuple[Game, float]]:
        weights = dict(enumerate(weight for _, weight in self.worlds))
        kept = thinned(weights, _WORLDS_ROLLED_OUT, self._luck.of(DRAWING, 0))
        return [(self.worlds[at][0], weights[at] * more) for at, more in kept.items()]

    def summary(self) -> Beliefs:
        """A role that plays just like an earlier one counts as that, unless it is known."""
        view, kinds = self._view, self._reasoning.table.kinds
        known = {**view.revealed, view.seat: view.role or ""}
        roles = []
        for seat, looks in enumerate(self.looks):
            names = {kinds[known[seat]]: known[seat]} if known.get(seat) else {}
            chances = _shares((names.get(role, role), chance) for (role, _), chance in looks.items())
            ranked = sorted(chances.items(), key=lambda pair: -pair[1])
            roles.append({role: round(chance, 6) for role, chance in ranked if round(chance, 6)})
        loot = (sum(chance for look, chance in looks.items() if look[1]) for looks in self.looks)
        return Beliefs(tuple(roles), tuple(round(float(chance), 6) for chance in loot))

    @cached_property
    def _evidence(self) -> Evidence:
        return self._reasoning.witness.evidence(self._view, self._claims)

    @cached_property
    def _lattice(self) -> Lattice:
        accounts = accounts_in(self._claims)
        accounts.pop(self._view.seat, None)
        others = tuple(
            self._reasoning.testimony.retained(accounts[seat], self._view.seat, self._luck)
            for seat in sorted(accounts)
        )
        places = self._places
        clues = tuple(clue._replace(seat=places[clue.seat]) for clue in self._evidence.clues)
        others = tuple(
            it if it.seat == places[it.seat] else replace(it, seat=places[it.seat]) for it in others
        )
        lattice = self._reasoning.lattice(self._evidence.sightings, clues, others, self._luck)
        return lattice.leaning([(places[seat], it) for seat, it in self._reasoning.leanings(self._view)])

    @cached_property
    def _places(self) -> Sequence[int]:
        return places_on_path(self._reasoning.table, self._view)[0]

    def _by_seat(self, by_place: Sequence[_Item]) -> tuple[_Item, ...]:
        return tuple([by_place[place] for place in self._places])
