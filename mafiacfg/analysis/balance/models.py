"""The models of a table that every comparison is made under."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from mafiacfg.bots import Habits

SWEEP = tuple(Habits(*levels) for levels in product((0.2, 0.55, 0.9), (0.2, 0.8), (0.4, 0.9)))


def kinds_of_table(models: Sequence[Habits]) -> tuple[tuple[int, ...], ...]:
    """For each level of each habit, such as a poor memory, the places of the models that have it."""
    levels = dict.fromkeys(pair for habits in models for pair in enumerate(habits))
    groups = (
        tuple(at for at, habits in enumerate(models) if habits[habit] == level) for habit, level in levels
    )
    return tuple(dict.fromkeys(groups))
