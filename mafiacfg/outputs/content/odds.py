"""The exact chances of what is dealt, in a variant whose roles come from a deck."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from math import comb

from mafiacfg.model.variant import Variant


def shuffled_cards(variant: Variant) -> Counter[str]:
    """How many cards of each role are left to chance: all but the boss's, which is always dealt."""
    return Counter(role for role in variant.deck.values() if role != variant.theft.boss_role)


def scarce_roles(variant: Variant) -> dict[str, int]:
    """The shuffled roles whose odds are worth printing: all but one that outnumbers each of the others."""
    cards = shuffled_cards(variant)
    most = [role for role, count in cards.items() if count == max(cards.values())]
    filler = most[0] if len(most) == 1 and len(cards) > 1 else None
    return {role: cards[role] for role in variant.roles if cards[role] and role != filler}


def chance(variant: Variant, players: int, role: str, count: int) -> Fraction:
    """The chance that exactly `count` cards of the role are dealt."""
    cards = shuffled_cards(variant)
    dealt = players - 1
    if count > dealt:
        return Fraction(0)
    ways = comb(cards[role], count) * comb(cards.total() - cards[role], dealt - count)
    return Fraction(ways, comb(cards.total(), dealt))
