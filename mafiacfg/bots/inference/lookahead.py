"""A guess at how likely a state of the box is to lead to what was seen later. It only guides the pruning."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import comb, prod

from mafiacfg.bots.inference.evidence import SeenBox
from mafiacfg.bots.inference.markov_chain import Contents
from mafiacfg.bots.lessons import SideEffects
from mafiacfg.bots.table import Table
from mafiacfg.bots.theft import largest_theft

_UNUSUAL = 0.3  # a take of nothing or of an item, or a piece that a rule adds
_UNFORESEEN = 1e-3


class Lookahead:
    def __init__(self, table: Table, greed: float, side_effects: SideEffects) -> None:
        self._table, self._greed = table, min(max(greed, 0.1), 1)
        effects = [effect for odds in side_effects.values() for effect in odds]
        self._addable = {piece for effect in effects for piece in effect.added}
        theft = table.variant.theft
        self._is_regular = not (
            effects or theft.token_with_diamonds or theft.may_take_from_bag or table.has_giving
        )
        self._reaching = lru_cache(maxsize=4096)(self._chances_of_reaching)
        self._by_diamonds = lru_cache(maxsize=4096)(self._chances_by_diamonds)
        self._by_pieces = lru_cache(maxsize=65_536)(self._chance_by_pieces)

    def __call__(self, contents: Contents, seats: int, goal: SeenBox) -> tuple[float, Sequence[float]]:
        """The chance that some seats leave the goal: a factor for these contents, and one by diamonds."""
        chance, thefts = self._by_pieces(contents, seats, goal.pieces, goal.cards)
        return chance, self._by_diamonds(thefts, goal.diamonds)

    def _chance_by_pieces(
        self, contents: Contents, seats: int, pieces: tuple[str, ...], cards: int
    ) -> tuple[float, int]:
        """And how many of the seats then take no token."""
        now, then, roles = Counter(contents.pieces), Counter(pieces), self._table.variant.roles
        if not self._addable.issuperset(then - now):
            return 0, 0
        tokens = {piece: count for piece, count in now.items() if piece in roles}
        kept = sum(min(then[piece], count) for piece, count in tokens.items())
        taken = seats - cards + contents.cards if self._table.deck else sum(tokens.values()) - kept
        thefts, stealing = seats - taken, self._greed / 2
        if min(taken, thefts) < 0:
            return 0 if self._is_regular else _UNFORESEEN**2, 0
        if kept or self._table.deck:
            chance = comb(seats, thefts) * stealing**thefts
        else:  # once the tokens are gone, the rest must steal
            chance = sum(comb(taken - 1 + n, n) * stealing**n for n in range(thefts + 1)) if taken else 1
        which = prod(comb(count, min(then[piece], count)) for piece, count in tokens.items())
        items = sum(abs(now[piece] - then[piece]) for piece in now | then if piece not in roles)
        return chance * (1 - stealing) ** taken * which / comb(
            sum(tokens.values()), kept
        ) * _UNUSUAL**items, thefts

    def _chances_by_diamonds(self, thefts: int, goal: int) -> list[float]:
        usual, fewer = self._reaching(thefts, goal), self._reaching(max(thefts - 1, 0), goal)
        floors = [self._floor(thefts, now - goal) for now in range(len(usual))]
        return [a + _UNUSUAL * b + floor for a, b, floor in zip(usual, fewer, floors, strict=True)]

    def _floor(self, thefts: int, missing: int) -> float:
        """What is left for takes that the guess knows nothing of."""
        if self._is_regular:
            return _UNFORESEEN if thefts and missing >= 0 else 0
        return _UNUSUAL**2 if missing >= 0 else _UNFORESEEN

    def _chances_of_reaching(self, thefts: int, goal: int) -> list[float]:
        """For each number of diamonds, the chance that this many thefts leave just the goal."""
        counts = range(self._table.diamonds + 1)
        if not thefts:
            return [float(now == goal) for now in counts]
        later = self._reaching(thefts - 1, goal)
        below = [0, *accumulate(later)]
        spans = ((now, largest_theft(now, self._greed)) for now in counts)
        return [(below[now] - below[now - most]) / most if now else later[0] for now, most in spans]
