"""How a table plays, which no rulebook settles, and how hard its bots think."""

from __future__ import annotations

from typing import NamedTuple

from mafiacfg.base.errors import UsageError


class Habits(NamedTuple):
    """Each is from 0 to 1. One set of them is a model of a table."""

    reading: float  # memory: the chance that a player recalls just how many diamonds were in the box
    bluffing: float  # boldness: the chance that one who wants to be accused talks as if he had stolen
    greed: float  # a Thief takes up to this share of the box; half of it is the chance of stealing by choice

    def __str__(self) -> str:
        return f"memory {self.reading:.0%}, boldness {self.bluffing:.0%}, greed {self.greed:.0%}"

    def require_valid(self) -> None:
        if not all(0 <= level <= 1 for level in self):
            raise UsageError("Each habit must be from 0 to 1.")


MIDDLING = Habits(reading=0.55, bluffing=0.5, greed=0.65)


class Effort(NamedTuple):
    width: int  # how many states of the box are followed from seat to seat, times 2 to 4 by memory
    worlds: int  # how many thefts are replayed through the engine
    odd_takes: float  # the chance allowed for a take that habit would not make
    odd_claims: float  # the same for a claim


AMONG_BOTS = Effort(width=22, worlds=16, odd_takes=0, odd_claims=1e-5)
AMONG_PEOPLE = Effort(width=80, worlds=64, odd_takes=0.03, odd_claims=1e-3)
