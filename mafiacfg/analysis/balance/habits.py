"""The habits of a table, which no rulebook settles. One set of them is a model."""

from __future__ import annotations

from itertools import product
from typing import NamedTuple


class Habits(NamedTuple):
    """Each is from 0 to 1."""

    reading: float  # the chance that one player sees what another is
    bluffing: float  # the chance that one who wants to be accused is then taken for a Thief
    greed: float  # a Thief takes up to this share of the box; half of it is the chance of stealing by choice

    def __str__(self) -> str:
        return f"reading {self.reading:.0%}, bluffing {self.bluffing:.0%}, greed {self.greed:.0%}"


SWEEP = tuple(Habits(*levels) for levels in product((0.2, 0.55, 0.9), (0.2, 0.8), (0.4, 0.9)))
MIDDLING = Habits(reading=0.55, bluffing=0.5, greed=0.65)
