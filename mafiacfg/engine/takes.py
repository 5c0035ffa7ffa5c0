"""All that a player could take from a box."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from mafiacfg.base import limits
from mafiacfg.base.errors import EndlessRules
from mafiacfg.language.vocabulary import FROM_BAG, NOTHING, PUT_BACK
from mafiacfg.model.variant import Variant

KEEP = "keep"


class Take(NamedTuple):
    token: str | None
    diamonds: int  # below 0 if he puts some back
    items: tuple[str, ...]
    place: str = "box"  # or `bag`


def take_move(token: str | None, diamonds: int | None, items: tuple[str, ...]) -> str:
    words = [*([token] if token else []), *([] if diamonds is None else [str(diamonds)]), *sorted(items)]
    return f"take {' '.join(words) or NOTHING}"


def takes_from_bag(tokens: Iterable[str]) -> dict[str, Take]:
    return {f"take {token}{FROM_BAG}": Take(token, 0, (), "bag") for token in tokens}


def ways_to_put_back(most: int) -> dict[str, Take]:
    return {f"{PUT_BACK}{amount}": Take(None, -amount, ()) for amount in range(1, most + 1)}


@lru_cache(maxsize=1024)
def _moves(token: str | None, items: tuple[str, ...], amounts: range) -> dict[str, Take]:
    return {take_move(token, amount or None, items): Take(token, amount, items) for amount in amounts}


@lru_cache(maxsize=256)
def _handfuls(items: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Every choice among some items, the empty one first."""
    counts = Counter(items)
    picks = product(*(range(count + 1) for count in counts.values()))
    return [tuple(sorted(Counter(dict(zip(counts, pick, strict=True))).elements())) for pick in picks]


class Takes:
    """Listing them is most of the theft's work, and the same boxes come again and again."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._known: dict[tuple[object, ...], dict[str, Take]] = {}
        self._held = 0

    def of(
        self, box: tuple[str, ...], fewest: int, most: int, barred: tuple[str, ...], may_take_nothing: bool
    ) -> dict[str, Take]:
        key = box, fewest, most, barred, may_take_nothing
        if (moves := self._known.get(key)) is None:
            moves = {}
            for some in self._all(box, range(fewest, most + 1), barred):
                moves |= some
                if len(moves) > limits.MOVES_PER_TURN:
                    raise EndlessRules(f"A player has more than {limits.MOVES_PER_TURN:,} ways to take.")
            is_left_with_items = not moves and any(id in self._variant.items for id in box)  # all barred
            if self._variant.deck or may_take_nothing or is_left_with_items:
                moves[KEEP if self._variant.deck else take_move(None, None, ())] = Take(None, 0, ())
            if self._held > limits.MOVES_PER_TURN:
                self._known, self._held = {}, 0
            self._known[key] = moves
            self._held += len(moves)
        return moves

    def _all(
        self, box: tuple[str, ...], amounts: range, barred: tuple[str, ...]
    ) -> Iterator[dict[str, Take]]:
        variant = self._variant
        allowed = [piece for piece in box if piece not in barred]
        handfuls = _handfuls(tuple([piece for piece in allowed if piece in variant.items]))
        tokens = [piece for piece in dict.fromkeys(allowed) if piece in variant.roles]
        for token in (*tokens, None):
            if token and not variant.theft.token_with_diamonds:
                yield _moves(token, (), range(1))
                if most := variant.roles[token].diamonds_with_token:
                    yield _moves(token, (), range(amounts.start, min(amounts.stop, most + 1)))
                continue
            for handful in handfuls:
                # A card is only ever traded for something of worth.
                items = [variant.items[item] for item in handful]
                is_enough = token or any(item.worth or not variant.deck for item in items)
                if is_enough and not any(item.only_with_diamonds for item in items):
                    yield _moves(token, handful, range(1))
                yield _moves(token, handful, amounts)
