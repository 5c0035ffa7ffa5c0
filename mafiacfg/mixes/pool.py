"""What is left to chance in setting a game out: the pieces of a secret mix, or the cards of a deck."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import comb, prod
from typing import NamedTuple

from mafiacfg.model.variant import JOKER, Mix, Variant


class Pool(NamedTuple):
    certain: Counter[str]
    shuffled: Counter[str]
    drawn: int  # of those that are shuffled

    def counts(self, piece: str) -> range:
        """How many of a piece can come into play."""
        own, sure = self.shuffled[piece], self.certain[piece]
        fewest = max(self.drawn - (self.shuffled.total() - own), 0)
        return range(sure + fewest, sure + min(own, self.drawn) + 1)

    def chance(self, piece: str, count: int) -> Fraction:
        """That of just so many of a piece."""
        if count not in self.counts(piece):
            return Fraction(0)
        own, size, count = self.shuffled[piece], self.shuffled.total(), count - self.certain[piece]
        return Fraction(comb(own, count) * comb(size - own, self.drawn - count), comb(size, self.drawn))

    def draws(self) -> Iterator[tuple[tuple[str, ...], float]]:
        """All that can be drawn, in sorted order, each with its chance."""
        ways = comb(self.shuffled.total(), self.drawn)
        for draw in _choices(sorted(self.shuffled.items()), self.drawn):
            yield draw, prod(comb(self.shuffled[id], n) for id, n in Counter(draw).items()) / ways


def pool_of(variant: Variant, players: int, mix: Mix | None) -> Pool:
    """Of a whole mix, all certain unless it is secret; or of the deck, without the boss's card."""
    if variant.deck:
        cards = Counter(role for role in variant.deck.values() if role != variant.theft.boss_role)
        return Pool(Counter(), cards, players - 1)
    pieces = Counter({id: count for id, count in (mix or {}).items() if count and id != JOKER})
    if variant.total(pieces) <= variant.drawn.get(players, pieces.total()):
        return Pool(pieces, Counter(), 0)
    certain = pieces & Counter({**variant.certain, **{id: pieces[id] for id in variant.extras}})
    return Pool(certain, pieces - certain, max(variant.drawn[players] - variant.total(certain), 0))


def _choices(counts: list[tuple[str, int]], size: int) -> Iterator[tuple[str, ...]]:
    if not size:
        yield ()
    elif size <= sum(count for _, count in counts):
        (id, most), *others = counts
        for count in range(min(most, size) + 1):
            yield from ((id,) * count + rest for rest in _choices(others, size - count))
