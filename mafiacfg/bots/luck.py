"""The random numbers of one game.

Each has a fixed purpose and seat, so two variants given the same luck part ways only where their rules do.
They come from a name alone, so it does not matter which process asks for one, or when.
"""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from hashlib import shake_128
from itertools import accumulate
from struct import Struct
from typing import TypeVar

from mafiacfg.base import limits

_Item = TypeVar("_Item")

_PURPOSES = range(17)
ROLL, OPENING, HIDING, STEALING, AMOUNT, PIECE = _PURPOSES[:6]
HONESTY, BLUFFING, TACK, COVER, RECALL, SLIP, RUMOUR = _PURPOSES[6:13]
HEEDING, HUNCH, THINNING, DRAWING = _PURPOSES[13:]

_ROW, _RANGE = limits.PLAYERS + 1, 2**16
_NUMBERS = Struct(f"<{len(_PURPOSES) * _ROW}H")


class Luck:
    __slots__ = ("_numbers", "name")

    def __init__(self, name: str) -> None:
        self.name = name
        self._numbers: tuple[int, ...] = _NUMBERS.unpack(shake_128(name.encode()).digest(_NUMBERS.size))

    def of(self, purpose: int, index: int) -> float:
        """From 0 up to, but never, 1."""
        return self._numbers[purpose * _ROW + index % _ROW] / _RANGE

    def roll(self, outcomes: Sequence[tuple[str, float]], index: int) -> str:
        """One of chance's moves, by its odds."""
        ends = list(accumulate(chance for _, chance in outcomes))
        return outcomes[min(bisect(ends, self.of(ROLL, index)), len(ends) - 1)][0]

    def pick(self, items: Sequence[_Item], purpose: int, index: int) -> _Item:
        return items[int(self.of(purpose, index) * len(items))]
