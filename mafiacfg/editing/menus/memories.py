"""The memories that steps need. They are declared for the designer, and go when nothing names them."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from functools import partial
from typing import Any

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.menus.blanks import USUAL, WORDING, MenuQuestion
from mafiacfg.editing.menus.scene import EditorScene
from mafiacfg.language.trees import Tree, Type
from mafiacfg.language.vocabulary import MEMORIES
from mafiacfg.model.expressions import uses
from mafiacfg.service.authoring.entries import Entries, Identifier


def declare(scene: EditorScene, draft: Draft, name: str, first: Any) -> tuple[Draft, str]:
    """A memory of the rule's holder, or else of the table. Also gives what an expression calls it."""
    name = scene.new_id(name, "note")
    if "me" not in scene.context:
        return draft.set(("memory", name), first), name
    home = ("roles", scene.owner, "memory") if scene.owner in scene.variant.roles else ("player_memory",)
    return draft.set((*home, name), first), f"me.{name}"


def home_of(scene: EditorScene, slot: Tree | None) -> KeyPath | None:
    """Where a memory is declared."""
    if not isinstance(slot, tuple) or slot[0] not in MEMORIES:
        return None
    homes = (path for path in _declared(scene.draft) if (path[0] == "memory") == (slot[0] == "memory"))
    return next((path for path in homes if path[-1] == slot[1]), None)


def first_value(scene: EditorScene, type: Type) -> Any:
    """One that gives a memory its type."""
    if type in (Type.TEAM, Type.ENDING):
        return next(iter(scene.scope.ids[type]), None)
    return scene.variant.theft.boss_role if type is Type.ROLE else USUAL["first_values"][type]


def new_memories(
    scene: EditorScene, use: Callable[[Draft, str, Any], Draft], types: Container[str] = ()
) -> Iterator[MenuQuestion]:
    """`use` gets the name that was typed, and a first value."""

    def write(first: Any, draft: Draft, name: str) -> Draft:
        return use(draft, name, first)

    for type, words in WORDING["memories"].items():
        if (type in types or not types) and (first := first_value(scene, Type(type))) is not None:
            yield MenuQuestion(words, "What is it called?", partial(write, first))


def answers_question(scene: EditorScene, path: KeyPath) -> MenuQuestion:
    def write(draft: Draft, typed: str) -> Draft:
        old, ids = scene.scope.ids[Type.ANSWER], ["_".join(it.lower().split()) for it in typed.split(",")]
        answers = (id if id in old else scene.new_id(id, "answer") for id in ids if id)
        return draft.set(path, list(dict.fromkeys(answers)))

    words = ", ".join(scene.draft.value(path, ())).replace("_", " ")
    return MenuQuestion("The words", "The words, with commas between them", write, words, is_open=True)


def tidied(before: Draft, after: Draft) -> Draft:
    """Without the memories, and the endings with no text, that an edit has left with no use."""
    if after.loaded.draft is None:
        return after
    old, new = (Entries(it.loaded.layer.merged) for it in (before, after))
    unnamed = set().union(*old.needs.values()) - set().union(*new.needs.values())
    slots = (use.tree for use in uses(before.variant) if use.is_slot and isinstance(use.tree, tuple))
    written = {slot[1] for slot in slots if slot[0] in MEMORIES}
    paths = [path for path in _declared(after) if path[-1] in written]
    paths += [("endings", id) for id, it in after.value(("endings",), {}).items() if "text" not in it]
    for path in paths:
        name = Identifier("word" if path[0] in ("memory", "endings") else "player_memory", str(path[-1]))
        if name in unnamed and after.writes(path) and after.inherited(path) is None:
            after = without(after, path)
    return after


def without(draft: Draft, path: KeyPath) -> Draft:
    """An entry goes, and so does the map of a piece that this leaves empty."""
    draft = draft.set(path, None)
    is_left_empty = len(path) > 3 and draft.value(path[:-1]) == {} and not draft.inherited(path[:-1])
    return draft.reset(path[:-1]) if is_left_empty else draft


def _declared(draft: Draft) -> Iterator[KeyPath]:
    homes = [("memory",), ("player_memory",), *(("roles", id, "memory") for id in draft.variant.roles)]
    return ((*home, name) for home in homes for name in draft.value(home, {}))
