"""What a variant adds to the games that it extends."""

from __future__ import annotations

from dataclasses import dataclass

from mafiacfg.base.fields import Text


@dataclass(frozen=True)
class Additions:
    """Where a variant's entries come from, by keys such as `roles.barber` and `table.8`."""

    house: frozenset[str] = frozenset()  # the pieces, rows and mixes that are not a published game's
    own: frozenset[str] = frozenset()  # all that it and its house parents add to a published game, or change
    removed: tuple[Text, ...] = ()  # the names of the published game's pieces that it does without
