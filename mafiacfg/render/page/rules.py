"""All that the page knows of a variant's rules: counts, and conditions on the mix and the player count."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from mafiacfg import limits
from mafiacfg.language.folding import fold
from mafiacfg.language.trees import Tree
from mafiacfg.mixes import conditions
from mafiacfg.model.in_play import endings_in_play, pieces_in_play
from mafiacfg.model.variant import DIAMOND, JOKER, Variant
from mafiacfg.render.relevance import option_readers
from mafiacfg.render.setups import Setup
from mafiacfg.render.typeset import Data


def page_rules(variant: Variant, tonight: Setup | None) -> Data:
    opening = tonight or Setup(variant.players[len(variant.players) // 2], None)
    legality = {
        id: {"met": _with_options(variant, conditions.is_met(condition)), "otherwise": condition.otherwise}
        for id, condition in variant.legality.items()
    }
    return {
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
            "lack": {id: n for id, n in opening.missing.items() if id in variant.mix_pieces},
        },
        "box": dict(variant.box),
        "pieces": {
            id: {"complexity": variant.pieces[id].complexity, "standsFor": conditions.stands_for(variant, id)}
            for id in (*variant.roles, *variant.items, JOKER)
        },
        "counted": variant.counted_pieces,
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

    def having(logic: str, pieces: Iterable[str]) -> Tree:
        return (logic, *(id in always or (id in optional and ("more", ("mix", id), 0)) for id in pieces))

    trees = {
        **{".".join(map(str, variant.path_of(id))): having("and", [id]) for id in variant.pieces},
        **{f"order_of_play.{id}": step.applies for id, step in variant.order_of_play.items()},
        **{f"endings.{id}": having(*needs) for id, needs in _ending_needs(variant, always, optional).items()},
        **{f"settings.{id}": having("or", readers) for id, readers in option_readers(variant).items()},
        **{f"rulings.{id}": having("and", ruling.between) for id, ruling in variant.rulings.items()},
    }
    folded = {key: _with_options(variant, tree) for key, tree in trees.items()}
    return {key: tree for key, tree in folded.items() if tree is not True}


def _ending_needs(
    variant: Variant, always: Collection[str], optional: Collection[str]
) -> dict[str, tuple[str, list[str]]]:
    """Any one of some pieces, or else all that it cannot do without. So no possible ending is hidden."""

    def reached(pieces: Iterable[str]) -> tuple[str, ...]:
        return endings_in_play(variant, [*always, *pieces])

    alone = {piece: reached([piece]) for piece in optional}
    needs = {}
    for id in variant.endings:
        enough = [piece for piece in optional if id in alone[piece]]
        if id in reached(set(optional) - set(enough)):
            needs[id] = "and", [piece for piece in optional if id not in reached(set(optional) - {piece})]
        else:
            needs[id] = "or", enough
    return needs
