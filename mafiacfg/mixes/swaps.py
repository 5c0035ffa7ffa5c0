"""Putting a piece into a mix or a deck in place of another, and taking it out again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from mafiacfg.base.errors import SetupError
from mafiacfg.i18n.nouns import bare_name
from mafiacfg.language.trees import Tree
from mafiacfg.mixes.conditions import stands_for
from mafiacfg.mixes.space import space_of
from mafiacfg.mixes.verdict import judge, whole_mix
from mafiacfg.model.variant import Mix, Variant


def is_legal(variant: Variant, players: int, mix: Mix) -> bool:
    return judge(variant, players, mix).verdict != "illegal"


def swapped_in(variant: Variant, mix: Mix, wanted: Mix) -> Mix:
    """The mix with at least these pieces, each in the place of what it replaces. It may be illegal."""
    counts = Counter(mix)
    for id, count in wanted.items():
        for _ in range(count - counts[id]):
            others = [other for other in variant.counted_pieces if counts[other] > wanted.get(other, 0)]
            if id in variant.counted_pieces and others:
                line = (other for other in stands_for(variant, id) if other in others)
                counts[next(line, max(others, key=counts.__getitem__))] -= 1
            counts[id] += 1
    return counts


def swapped_out(variant: Variant, mix: Mix, pieces: Mix) -> Mix:
    """The mix with each of these pieces exchanged for what it replaces, or gone if it is an extra."""
    counts = Counter(mix)
    for id, count in pieces.items():
        counts[id] -= count
        if id in variant.counted_pieces:
            counts[variant.pieces[id].replaces or id] += count
    return counts


def nearest_with(variant: Variant, players: int, mix: Mix, wanted: Mix, *, standard: bool) -> Mix | None:
    """Of the legal or the standard mixes that have some pieces, the nearest to a plain swap."""
    target = swapped_in(variant, mix, wanted)
    required: list[Tree] = [("at_least", ("mix", id), count) for id, count in wanted.items()]
    replaced = {variant.pieces[id].replaces for id in variant.counted_pieces}

    def cost(piece: str, count: int) -> int:
        """A companion takes the place of what it replaces, if that is as near as anything else."""
        return abs(count - target.get(piece, 0)) * (10 if piece in replaced else 11)

    found = next(space_of(variant, players, required, standard=standard).cheapest(cost), None)
    return found and whole_mix(variant, players, found[1])


def fitted(variant: Variant, players: int, mix: Mix, wanted: Mix) -> Mix | None:
    """A plain swap where that is legal; else with the companions or the Jokers that the pieces need."""
    if is_legal(variant, players, plain := swapped_in(variant, mix, wanted)):
        return whole_mix(variant, players, plain)
    is_standard = judge(variant, players, mix).verdict == "standard"
    nearest = nearest_with(variant, players, mix, wanted, standard=True) if is_standard else None
    return nearest or nearest_with(variant, players, mix, wanted, standard=False)


def showcase(variant: Variant, players: int, row: Mix, pieces: Sequence[str]) -> tuple[Mix, Mix]:
    """The row with one of as many pieces as it has places for, and which those are."""
    kept = {id: 1 for id in pieces if row.get(id)}
    shown, wanted = row, kept
    for id in pieces:
        if id in wanted or len(wanted) >= variant.total(row):
            continue
        more = {**wanted, id: 1}
        # After the first, a piece takes only its proper place, if it has one.
        is_strict = wanted != kept and variant.pieces[id].replaces
        if is_strict and judge(variant, players, shown).verdict == "standard":
            found = nearest_with(variant, players, row, more, standard=True)
        else:
            found = fitted(variant, players, row, more)
        if found:
            shown, wanted = found, more
    return shown, wanted


def decks(variant: Variant, wanted: Mix) -> tuple[Variant, Variant]:
    """A variant that deals cards, with some roles in its deck and with those that they replace."""
    having, lacking = dict(variant.deck), dict(variant.deck)
    for id, count in wanted.items():
        name, replaced = bare_name(variant, id), variant.pieces[id].replaces
        if id not in variant.roles or not replaced:
            raise SetupError(f"The {name} replaces no role of the deck. Compare two variants instead.")
        cards = [card for role in (id, replaced) for card in reversed(having) if having[card] == role]
        if len(cards) < count:
            raise SetupError(f"The deck has too few cards that the {name} could take.")
        having |= dict.fromkeys(cards[:count], id)
        lacking |= {card: replaced for card, role in having.items() if role == id}
    return replace(variant, deck=having), replace(variant, deck=lacking)
