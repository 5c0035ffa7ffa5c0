"""Why each winner of a game won, and which rules had a hand in it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from mafiacfg.base.fields import ENGLISH
from mafiacfg.engine import Game
from mafiacfg.engine.evaluation import compile_tree
from mafiacfg.i18n.patterns import Term, term
from mafiacfg.i18n.phrasebook import Phrasebook
from mafiacfg.i18n.readback.shapes import groups_in
from mafiacfg.i18n.readback.terms import Terms
from mafiacfg.language.effects import every_effect
from mafiacfg.language.state import State
from mafiacfg.language.trees import ME, Tree
from mafiacfg.model.variant import Variant


def rules_fired(game: Game) -> tuple[str, ...]:
    """Their ids, in the order in which each first fired."""
    return tuple(dict.fromkeys(entry[2] for entry in game.state.log if entry[1] == "rule"))


def why_won(game: Game, language: str = ENGLISH, locales: Iterable[Path | str] = ()) -> dict[int, str]:
    """A sentence for each winning seat."""
    if not (outcome := game.outcome):
        return {}
    book, terms = Phrasebook(language, locales, game.engine.variant), Terms(game.engine.variant, language)
    state = game.state.copy()
    return {
        seat: book.sentence(_reason(terms, state, seat, outcome.grounds[seat])) for seat in outcome.winners
    }


def _reason(terms: Terms, state: State, seat: int, ground: str) -> Term:
    variant, role = terms.variant, state.roles[seat] or ""
    if ground == "team":
        return term("reason.team", terms.tree(("team", state.teams[seat])))
    if ground == "score":
        return term("reason.score", state.scores[seat])
    if ground == "wins_if":
        state.me = 1 << seat
        pieces = variant.roles_and_items
        held = [id for id in (role, *state.items[seat]) if pieces[id].wins_if is not False]
        piece = next((id for id in held if compile_tree(pieces[id].wins_if, variant)(state)), held[0])
        deciding = _deciding(variant, state, pieces[piece].wins_if)
        return term("reason.wins_if", terms.of_holder(piece).tree(deciding), role=terms.piece(piece))
    by_ending = [(variant.endings[state.ending or ""].winners, "", -1)]
    for tree, owner, holder in by_ending if ground == "ending" else _named(variant, state):
        state.me = 1 << holder if holder >= 0 else 0
        for part in groups_in(tree):
            if (owner or part != ME) and compile_tree(part, variant)(state) >> seat & 1:
                return term("reason.group", terms.of_holder(owner).tree(part))
    return term("reason.rule")


def _named(variant: Variant, state: State) -> Iterator[tuple[Tree, str, int]]:
    """The winners that each `end` which may have run names, with its rule's owner and holder."""
    rules = {rule.id: rule for rule in variant.rules}
    for entry in reversed(state.log):
        if entry[1] == "rule":
            for effect in every_effect(rules[entry[2]].effects):
                if effect.ends == state.ending:
                    yield effect.extra_winners, rules[entry[2]].owner or "", entry[3]


def _deciding(variant: Variant, state: State, condition: Tree) -> Tree:
    """A condition that holds, without the alternatives that do not, or an option that made no difference."""
    match condition:
        case ("or", *parts):
            held = [part for part in parts if compile_tree(part, variant)(state)]
            held.sort(key=lambda part: part[0] == "option")
            return _deciding(variant, state, held[0]) if held else condition
        case ("and", *parts):
            return ("and", *(_deciding(variant, state, part) for part in parts))
    return condition
