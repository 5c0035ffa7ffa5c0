"""The trees that a menu offers: all that the language declares, as far as it fits a type and a scene."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import Any

from mafiacfg.editing.menus.blanks import USUAL
from mafiacfg.editing.menus.scene import EditorScene
from mafiacfg.language.scope import ExpressionError, in_filter, result_type, type_of
from mafiacfg.language.trees import ME, Tree, Type
from mafiacfg.language.unparser import unparse
from mafiacfg.language.vocabulary import LISTS, LITERALS, WORDS

Types = Sequence[Type]  # any of these; none stands for every type that can be told or kept
Compound = tuple[Any, ...]
_ALWAYS_GIVEN = (Type.ITEM, Type.ENDING)
_MOST_PICKS = 2  # for which the usual entries are repeated


def fits(scene: EditorScene, tree: Tree, types: Types) -> bool:
    try:
        found = type_of(tree, scene.scope, scene.context)
    except ExpressionError:
        return False
    return any(map(found.fits, types)) if types else found is not Type.PLACE


def usual(scene: EditorScene, types: Types) -> list[Tree]:
    """What designers want most often. The first of a type fills a new blank."""
    found = [
        scene.read(text, Type(name))
        for key in (("series",) if "series" in scene.context else ()) + ("expressions",)
        for name, texts in USUAL[key].items()
        if not types or any(map(Type(name).fits, types))
        for text in wishes(scene, texts)
    ]
    return [typed.tree for typed in found if typed and names_nothing_retired(typed.tree)]


def wishes(scene: EditorScene, listed: list[Any]) -> Iterator[Any]:
    """Entries of `usual.yaml`. One about `target` is also about each player who was picked."""
    subjects = ["target", *map(unparse, remembered(scene, [Type.PLAYER])[:_MOST_PICKS])]
    is_early = bool(scene.events) and set(scene.events) <= set(USUAL["before_any_accusation"])
    for entry in listed:
        text = json.dumps(entry)
        if not (is_early and "accus" in text):
            yield from map(json.loads, dict.fromkeys(text.replace("target", who) for who in subjects))


def remembered(scene: EditorScene, types: Types) -> list[Tree]:
    """What the table and the rule's holder keep, such as the player whom he picked."""
    variant = scene.variant
    own = role.memory if (role := variant.roles.get(scene.owner or "")) else {}
    trees: list[Tree] = [("memory_of", name, ME) for name in (*own, *variant.player_memory)]
    return [tree for tree in (*trees, *(("memory", n) for n in variant.memory)) if fits(scene, tree, types)]


def simple(scene: EditorScene, types: Types) -> list[Tree]:
    """Those without parts, numbers aside."""
    scope = scene.scope
    trees: list[Tree] = [(operator,) for operator, word in WORDS.items() if not word.takes]
    for operator, type in LITERALS.items():
        if type in types:
            trees += [(operator, id) for id in (*scope.ids[type], None) if id or type not in _ALWAYS_GIVEN]
    trees += [("option", id) for id in scope.options]
    if "play" not in scene.context:
        trees += [("mix", id) for id in scene.variant.mix_pieces]
    if Type.YES_NO in types:
        trees += [True, False]
    return [tree for tree in trees if fits(scene, tree, types)]


def compounds(scene: EditorScene, types: Types, old: Tree | None) -> Iterator[tuple[Compound, Types]]:
    """Each with the types of its parts, which are filled in. The `old` tree is kept as a part if it fits."""
    fillers: dict[tuple[Type, object], list[Tree]] = {}
    for head, takes in _forms(scene, types):
        parts: list[Tree] = []
        for at, type in enumerate(takes):
            inner = scene_of(scene, head[0], at + 1)
            if (key := (type, inner.context)) not in fillers:
                fillers[key] = starters(inner, [type])
            is_kept = old is not None and fits(inner, old, [type]) and not _is_holder(head, old)
            known = [old, *fillers[key]] if is_kept and old is not None else fillers[key]
            known = [tree for tree in known if not _is_holder(head, tree)]
            parts += ([tree for tree in known if tree not in parts] or known)[:1]
        if len(parts) == len(takes) and fits(scene, tree := (*head, *parts), types):
            yield tree, takes


def starters(scene: EditorScene, types: Types) -> list[Tree]:
    """What a new blank may be filled with, the likeliest first."""
    found = [*usual(scene, types), *remembered(scene, types), *simple(scene, types)]
    for operator, (member, whole) in LISTS.items():
        if whole in types:
            found += [(operator, first) for first in starters(scene, [member])[:1]]
    return sorted(found, key=lambda tree: scene.type_of(tree) not in types[:1])


def places_of(tree: Tree) -> range:
    """Those of its arguments that are trees. A holder's own memory counts as one word."""
    match tree:
        case ("memory_of", _, who):
            return range(2, 2 if who == ME else 3)
        case (_, first, *_) if not isinstance(first, str | None):
            return range(1, len(tree))
    return range(0)


def types_at(scene: EditorScene, tree: Compound, at: int, outer: Types) -> Types:
    """What may stand at this place of a tree."""
    operator = tree[0]
    if operator in WORDS:
        return [WORDS[operator].takes[min(at, len(WORDS[operator].takes)) - 1]]
    if operator in LISTS:
        return [LISTS[operator][0]]
    if operator == "memory_of":
        return [Type.PLAYER]
    if operator == "if" and at == 1:
        return [Type.YES_NO]
    common = result_type("if", [Type.YES_NO, *map(scene.type_of, tree[-2:])])
    assert common
    return [next((type for type in outer if operator == "if" and common.fits(type)), common)]


def scene_of(scene: EditorScene, operator: str, at: int) -> EditorScene:
    """That of an argument. Where no more filters can nest, `fits` refuses the whole."""
    try:
        is_filter = at > 1 and operator in WORDS and WORDS[operator].binds_it
        return scene.within(in_filter(scene.context)) if is_filter else scene
    except ExpressionError:
        return scene


def is_chain(tree: Tree) -> bool:
    """Whether it takes any number of parts."""
    return isinstance(tree, tuple) and (tree[0] in LISTS or (tree[0] in WORDS and WORDS[tree[0]].is_chain))


def _forms(scene: EditorScene, types: Types) -> Iterator[tuple[Compound, Types]]:
    def is_wanted(type: Type) -> bool:
        return not types or any(map(type.fits, types))

    if is_wanted(Type.YES_NO):
        comparable = (type for type in Type if result_type("equal", [type, type]))
        yield from ((("equal",), [type, type]) for type in comparable if type is not Type.PLACE)
    for operator, word in WORDS.items():
        if word.takes and is_wanted(word.gives):
            yield (operator,), word.takes
    for name, type in scene.scope.player_memory.items():
        if is_wanted(type):
            yield ("memory_of", name), [Type.PLAYER]
    yield from (((operator,), [member]) for operator, (member, whole) in LISTS.items() if whole in types)
    yield from ((("if",), [Type.YES_NO, type, type]) for type in types[:1])


def _is_holder(head: Compound, part: Tree) -> bool:
    return head[0] == "memory_of" and part == ME


def names_nothing_retired(tree: Tree) -> bool:
    return not isinstance(tree, tuple) or all(
        part is not None and names_nothing_retired(part) for part in tree
    )
