"""How a table plays, which no rulebook settles, and how hard its bots think."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from mafiacfg.base.errors import UsageError


class Habits(NamedTuple):
    """Each is from 0 to 1. One set of them is a model of a table."""

    reading: float  # the chance that a player recalls just how many diamonds were in the box
    bluffing: float  # the chance that one who wants to be accused talks as if he had stolen
    greed: float  # a Thief takes up to this share of the box; half of it is the chance of stealing by choice

    def __str__(self) -> str:
        return f"reading {self.reading:.0%}, bluffing {self.bluffing:.0%}, greed {self.greed:.0%}"

    def require_valid(self) -> None:
        if not all(0 <= level <= 1 for level in self):
            raise UsageError("Each habit must be from 0 to 1.")


MIDDLING = Habits(reading=0.55, bluffing=0.5, greed=0.65)
# The models of a table that every comparison is made under.
SWEEP = tuple(Habits(*levels) for levels in product((0.2, 0.55, 0.9), (0.2, 0.8), (0.4, 0.9)))


def kinds_of_table(models: Sequence[Habits]) -> tuple[tuple[int, ...], ...]:
    """For each level of each habit, such as much greed, the places of the models that have it."""
    levels = dict.fromkeys(pair for habits in models for pair in enumerate(habits))
    groups = (
        tuple(at for at, habits in enumerate(models) if habits[habit] == level) for habit, level in levels
    )
    return tuple(dict.fromkeys(groups))


class Effort(NamedTuple):
    width: int  # how many states of the box are followed from seat to seat, times 2 to 4 by reading
    worlds: int  # how many thefts are replayed through the engine
    odd_takes: float  # the chance allowed for a take that habit would not make
    odd_claims: float  # the same for a claim
    whim: float = 0  # how much a hunch may add to an accusation's chance to win


AMONG_BOTS = Effort(width=22, worlds=16, odd_takes=0, odd_claims=1e-5)
# Fewer thefts are likely at their table. A boss with no whims could be steered by one who knows his odds.
AMONG_SCHEMERS = AMONG_BOTS._replace(width=10, whim=0.2)
AMONG_PEOPLE = Effort(width=80, worlds=64, odd_takes=0.03, odd_claims=1e-3)
