"""Why each winner of a game won, and which rules had a hand in it."""

from __future__ import annotations

from collections.abc import Iterator

from mafiacfg.base.fields import in_language
from mafiacfg.base.text import counted, sentence
from mafiacfg.engine import Game
from mafiacfg.engine.evaluation import compile_tree
from mafiacfg.engine.state import State
from mafiacfg.i18n.readback import say_tree
from mafiacfg.language.effects import End, every_effect
from mafiacfg.language.trees import ME, Tree
from mafiacfg.model.variant import Variant


def rules_fired(game: Game) -> tuple[str, ...]:
    """Their ids, in the order in which each first fired."""
    return tuple(dict.fromkeys(entry[2] for entry in game.state.log if entry[1] == "rule"))


def why_won(game: Game) -> dict[int, str]:
    """A sentence for each winning seat."""
    if not (outcome := game.outcome):
        return {}
    variant, state = game.engine.variant, game.state.copy()
    return {
        seat: f"{sentence(_reason(variant, state, seat, outcome.grounds[seat]))}." for seat in outcome.winners
    }


def _reason(variant: Variant, state: State, seat: int, ground: str) -> str:
    role = state.roles[seat] or ""
    if ground == "team":
        team = variant.teams[state.teams[seat] or ""]
        return f"on the team {in_language(team.name)}, which wins this ending"
    if ground == "score":
        return f"has the top score, {counted(state.scores[seat], 'point')}"
    if ground == "wins_if":
        state.me, condition = 1 << seat, variant.roles[role].wins_if
        me = f"the {variant.name_of(role)}"
        if condition is True:
            return f"{me} always wins"
        return f"wins because {say_tree(variant, _deciding(variant, state, condition), me)}"
    named = (
        [(variant.endings[state.ending or ""].winners, "", -1)]
        if ground == "ending"
        else _named(variant, state)
    )
    for tree, owner, holder in named:
        state.me = 1 << holder if holder >= 0 else 0
        for part in tree[1:] if isinstance(tree, tuple) and tree[0] == "union" else [tree]:
            if compile_tree(part, variant)(state) >> seat & 1:
                return _as_one_of(variant, part, owner)
    return "named as a winner by the rule that ended the game"


def _named(variant: Variant, state: State) -> Iterator[tuple[Tree, str, int]]:
    """The winners that each `end` which may have run names, with its rule's owner and holder."""
    rules = {rule.id: rule for rule in variant.rules}
    for entry in reversed(state.log):
        if entry[1] == "rule":
            for effect in every_effect(rules[entry[2]].effects):
                if isinstance(effect, End) and effect.ending == state.ending:
                    yield effect.winners, rules[entry[2]].owner or "", entry[3]


def _as_one_of(variant: Variant, group: Tree, owner: str) -> str:
    me = f"the {variant.name_of(owner)}" if owner else "the boss"
    if group == ME:
        return f"ended the game by the rule of {me}"
    words = say_tree(variant, group, me)
    return f"{words} wins this ending" if words.startswith("every") else f"wins as {words}"


def _deciding(variant: Variant, state: State, condition: Tree) -> Tree:
    """A condition that holds, without the alternatives that do not."""
    match condition:
        case ("or", *parts):
            held = [part for part in parts if compile_tree(part, variant)(state)]
            return _deciding(variant, state, held[0]) if held else condition
        case ("and", *parts):
            return ("and", *(_deciding(variant, state, part) for part in parts))
    return condition
