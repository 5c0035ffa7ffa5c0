"""All that the page knows of a variant's rules: counts, and conditions on the mix and the player count."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache

from mafiacfg.base import limits
from mafiacfg.language.folding import fold
from mafiacfg.language.trees import Tree
from mafiacfg.mixes import conditions, whole_mix
from mafiacfg.model.in_play import InPlay, pieces_in_play
from mafiacfg.model.variant import DIAMOND, JOKER, Variant
from mafiacfg.outputs.content.sections import option_readers
from mafiacfg.outputs.content.selection import Selection
from mafiacfg.outputs.content.texts import Data, key_of


def page_rules(selection: Selection) -> Data:
    variant, tonight = selection.variant, selection.tonight
    middle, setups = variant.players[len(variant.players) // 2], selection.rows or selection.setups
    opening = tonight or min(setups, key=lambda it: abs(it.players - middle))
    legality = {
        id: {"met": _with_options(variant, conditions.is_met(condition)), "otherwise": condition.otherwise}
        for id, condition in variant.legality.items()
    }
    return {
        "id": variant.id,
        "largest": {"number": limits.NUMBER, "count": limits.DIAMONDS},
        "diamond": DIAMOND,
        "joker": JOKER,
        "boss": variant.theft.boss_role,
        "dealt": bool(variant.deck),
        "players": variant.players,
        "opening": {
            "players": opening.players,
            "mix": opening.mix,
            "named": opening.named,
            "lack": {id: n for id, n in selection.missing.items() if id in variant.mix_pieces},
        },
        "prepared": [
            {"players": it.players, "mix": it.mix, "isSuggested": it.is_suggested, "isTonight": it == tonight}
            for it in selection.setups
            if it.mix and not it.named and it.mix != whole_mix(variant, it.players, variant.table[it.players])
        ],
        "new": selection.new_pieces,
        "box": dict(variant.box),
        "pieces": {
            id: {"complexity": variant.pieces[id].complexity, "standsFor": conditions.stands_for(variant, id)}
            for id in (*variant.roles, *variant.items, JOKER)
        },
        "counted": variant.counted_pieces,
        "aside": variant.spares,
        "drawn": variant.drawn,
        "certain": variant.certain,
        "extras": list(variant.extras),
        "mixPieces": variant.mix_pieces,
        "tokenUsers": conditions.token_users(variant),
        "rows": {players: _row(variant, players) for players in variant.table},
        "legality": legality,
        "named": [
            {"id": id, "players": named.players, "mix": named.mix, "repair": named.repair}
            for id, named in variant.mixes.items()
            if named.players in variant.table
        ],
        "shownIf": _shown_if(variant),
    }


def _row(variant: Variant, players: int) -> Data:
    return {
        "mix": variant.table[players],
        "places": conditions.places(variant, players),
        "extras": conditions.usual_extras(variant, players),
        "advisedJokers": _with_options(variant, conditions.advised_jokers(variant, players)),
    }


def _with_options(variant: Variant, tree: Tree) -> Tree:
    """Options cannot change on the page, so their values are put in now."""
    facts = conditions.setup_facts(variant, players=0)
    del facts["players",]
    return fold(tree, facts)


def _shown_if(variant: Variant) -> dict[str, Tree]:
    """For each paragraph that not every game needs, by its key, the condition on which one does."""
    always = pieces_in_play(variant, None if variant.deck else {})
    optional = [] if variant.deck else [id for id in variant.mix_pieces if id not in always]

    @cache
    def in_play(chosen: frozenset[str]) -> InPlay:
        return InPlay(variant, [*always, *chosen])

    def needs(kind: str, id: str) -> Tree:
        """Any one of some pieces, or else all that it cannot do without. So nothing possible is hidden."""

        def comes_with(chosen: Iterable[str]) -> bool:
            return id in getattr(in_play(frozenset(chosen)), kind)

        logic, pieces = "or", [piece for piece in optional if comes_with([piece])]
        if comes_with({*optional} - {*pieces}):
            logic, pieces = "and", [piece for piece in optional if not comes_with({*optional} - {piece})]
        return (logic, *(("more", ("mix", piece), 0) for piece in pieces))

    present = {id: id in always or needs("pieces", id) for id in variant.pieces}

    def having(logic: str, pieces: Iterable[str]) -> Tree:
        return (logic, *(present[id] for id in pieces))

    def arises(between: Collection[str]) -> Tree:
        """A ruling that names a piece twice is about two of them. One that a rule gives has no count."""
        enough = (
            ("or", ("equal", ("mix", id), 0), ("at_least", ("mix", id), count))
            for id, count in Counter(between).items()
            if count > 1 and id in optional
        )
        return ("and", having("and", between), *enough)

    trees = {
        **{key_of(variant, id): tree for id, tree in present.items()},
        **{f"order_of_play.{id}": step.applies for id, step in variant.order_of_play.items()},
        **{f"aside.{id}": needs("spares", id) for id in variant.spares},
        **{f"endings.{id}": needs("endings", id) for id in variant.endings},
        **{f"settings.{id}": having("or", readers) for id, readers in option_readers(variant).items()},
        **{f"rulings.{id}": arises(ruling.between) for id, ruling in variant.rulings.items()},
    }
    folded = {key: _with_options(variant, tree) for key, tree in trees.items()}
    return {key: tree for key, tree in folded.items() if tree is not True}
