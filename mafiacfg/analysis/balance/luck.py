"""The random numbers of one game.

Each has a fixed purpose and seat, so two variants given the same luck part ways only where their rules do.
They come from the game's name alone, so it does not matter which process plays it, or when.
"""

from __future__ import annotations

import sys
from array import array
from hashlib import shake_128

# One number of each of these for a seat...
CARD, OPENING, HIDING, STEALING, AMOUNT, PIECE = range(6)
# ...and one of each of these for what one seat makes of another.
READ, BLUFF, HUNCH = range(3)

_OWN, _PAIRED, _RANGE = 6, 3, 2**16


class Luck:
    __slots__ = ("_numbers", "_players")

    def __init__(self, name: str, players: int) -> None:
        count = players * (_OWN + _PAIRED * players)
        self._numbers = array("H", shake_128(name.encode()).digest(2 * count))
        if sys.byteorder == "big":
            self._numbers.byteswap()
        self._players = players

    def of(self, purpose: int, seat: int) -> float:
        """From 0 up to, but never, 1."""
        return self._numbers[purpose * self._players + seat] / _RANGE

    def between(self, purpose: int, seat: int, other: int) -> float:
        return self._numbers[(_OWN + purpose * self._players + seat) * self._players + other] / _RANGE

    def below(self, count: int, purpose: int, seat: int) -> int:
        return self._numbers[purpose * self._players + seat] * count // _RANGE
