"""The places where diamonds and pieces can lie. A player's pockets are a place too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mafiacfg.language.parts import Part
from mafiacfg.language.players import ASIDE, BAG, BOX, STASH
from mafiacfg.language.trees import Type
from mafiacfg.language.word import Getter, Trait, word

if TYPE_CHECKING:
    from mafiacfg.model.variant import Variant

PLACE = Type.PLACE


def _tokens(variant: Variant, place: Getter) -> Getter:
    roles = variant.roles
    return lambda state: tuple([piece for piece in state.pieces_at(place(state)) if piece in roles])


# fmt: off
word("box", "box", PLACE, "The box.", [Part.BOX], run=lambda state: BOX)
word("bag", "bag", PLACE, "The bag.", [Part.RESERVES], run=lambda state: BAG)
word("aside", "aside", PLACE, "Out of the game: spare items, and what was discarded.", [Part.RESERVES],
     run=lambda state: ASIDE)
word("stash_place", "stash", PLACE, "Where a place is wanted: the stash, which holds diamonds only.",
     [Part.STASH], run=lambda state: STASH)
word("diamonds_at", "diamonds(place)", Type.NUMBER, "The diamonds there; of a boss, those he recovered too.",
     [Part.AMOUNTS, Part.RECOVERED], run=lambda state, place: state.diamonds_at(place),
     traits=(Trait.NOT_NEGATIVE,))
word("tokens_at", "tokens(place)", Type.ROLES, "The tokens there, in sorted order.", [Part.TOKENS],
     build=_tokens)
word("lies_at", "holds(place, item)", Type.YES_NO, "This item is there.", [Part.POCKETS],
     run=lambda state, place, item: item in state.pieces_at(place))
# fmt: on
