"""All that a player could take from a box."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from mafiacfg import limits
from mafiacfg.engine.changes import without_one
from mafiacfg.errors import EndlessRules
from mafiacfg.language.vocabulary import NOTHING
from mafiacfg.model.variant import Variant

KEEP = "keep"


class Take(NamedTuple):
    token: str | None
    diamonds: int
    items: tuple[str, ...]
    left: tuple[str, ...]  # the pieces that stay in the box


def take_move(token: str | None, diamonds: int | None, items: tuple[str, ...]) -> str:
    words = [*([token] if token else []), *([] if diamonds is None else [str(diamonds)]), *sorted(items)]
    return f"take {' '.join(words) or NOTHING}"


class Takes:
    """Listing them is most of the theft's work, and the same boxes come again and again."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._known: dict[tuple[object, ...], dict[str, Take]] = {}
        self._held = 0

    def __call__(
        self, box: tuple[str, ...], fewest: int, most: int, barred: tuple[str, ...], may_take_nothing: bool
    ) -> dict[str, Take]:
        key = box, fewest, most, barred, may_take_nothing
        if (moves := self._known.get(key)) is None:
            moves = {}
            for take in self._all(box, range(fewest, most + 1), barred):
                moves[take_move(take.token, take.diamonds or None, take.items)] = take
                if len(moves) > limits.MOVES_PER_TURN:
                    raise EndlessRules(f"A player has more than {limits.MOVES_PER_TURN:,} ways to take.")
            if self._variant.deck or may_take_nothing:
                moves[KEEP if self._variant.deck else take_move(None, None, ())] = Take(None, 0, (), box)
            if self._held > limits.MOVES_PER_TURN:
                self._known, self._held = {}, 0
            self._known[key] = moves
            self._held += len(moves)
        return moves

    def _all(self, box: tuple[str, ...], amounts: range, barred: tuple[str, ...]) -> Iterator[Take]:
        variant = self._variant
        items = Counter(piece for piece in box if piece in variant.items)
        handfuls = [
            tuple(sorted(Counter(dict(zip(items, counts, strict=True))).elements()))
            for counts in product(*(range(count + 1) for count in items.values()))
        ]
        tokens = [piece for piece in dict.fromkeys(box) if piece not in items and piece not in barred]
        for token in (*tokens, None):
            takes_all = token is None or variant.theft.token_with_diamonds
            allowed = [
                n for n in amounts if takes_all or (token and n <= variant.roles[token].diamonds_with_token)
            ]
            for handful in handfuls if takes_all else handfuls[:1]:
                left = without_one(box, token) if token else box
                for item in handful:
                    left = without_one(left, item)
                for diamonds in (0, *allowed):
                    if token or diamonds or (handful and not variant.deck) or _has_worth(variant, handful):
                        yield Take(token, diamonds, handful, left)


def _has_worth(variant: Variant, items: tuple[str, ...]) -> bool:
    return any(variant.items[item].worth for item in items)
