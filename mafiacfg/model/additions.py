"""What a variant adds to the games that it extends."""

from __future__ import annotations

from mafiacfg.base.fields import Text
from mafiacfg.base.frozen import Frozen


class Additions(Frozen):
    """Where a variant's entries come from, by keys such as `roles.barber` and `table.8`."""

    house: frozenset[str] = frozenset()  # the pieces, rows and mixes that are not a published game's
    own: frozenset[str] = frozenset()  # all that it and its house parents add to a published game, or change
    removed: tuple[Text, ...] = ()  # the names of the published game's pieces that it does without
