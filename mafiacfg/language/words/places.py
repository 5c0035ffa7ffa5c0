"""The places where diamonds and pieces can lie. A player's pockets are a place too."""

from __future__ import annotations

from functools import partial

from mafiacfg.language.parts import Part
from mafiacfg.language.players import ASIDE, BAG, BOX, STASH
from mafiacfg.language.rulebook import Rulebook
from mafiacfg.language.trees import Type
from mafiacfg.language.word import Getter, Trait, word

PLACE = Type.PLACE
_second = partial(word, format=2)


def _tokens(variant: Rulebook, place: Getter) -> Getter:
    roles = variant.roles
    return lambda state: tuple([piece for piece in state.pieces_at(place(state)) if piece in roles])


# fmt: off
_second("box", "box", PLACE, "The box.", [Part.BOX], run=lambda state: BOX)
_second("bag", "bag", PLACE, "The bag.", [Part.RESERVES], run=lambda state: BAG)
_second("aside", "aside", PLACE, "Out of the game: spare items, and what was discarded.", [Part.RESERVES],
        run=lambda state: ASIDE)
_second("stash_place", "stash", PLACE, "Where a place is wanted: the stash, which holds diamonds only.",
        [Part.STASH], run=lambda state: STASH)
_second("diamonds_at", "diamonds(place)", Type.NUMBER,
        "The diamonds there; of a boss, those he recovered too.", [Part.AMOUNTS, Part.RECOVERED],
        run=lambda state, place: state.diamonds_at(place), traits=(Trait.NOT_NEGATIVE,))
_second("tokens_at", "tokens(place)", Type.ROLES, "The tokens there, in sorted order.", [Part.TOKENS],
        build=_tokens)
_second("lies_at", "holds(place, item)", Type.YES_NO, "This item is there.", [Part.POCKETS],
        run=lambda state, place, item: item in state.pieces_at(place))
# fmt: on
