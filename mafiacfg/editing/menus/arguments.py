"""The blanks for those arguments of a step that are not a single expression."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.errors import UsageError
from mafiacfg.base.text import whole_number
from mafiacfg.editing.draft import Draft, free_id
from mafiacfg.editing.menus import memories, offers
from mafiacfg.editing.menus.blanks import MenuChoice, MenuQuestion, Sentence, Write, dotted, removal
from mafiacfg.editing.menus.expressions import ExpressionBlank, as_written
from mafiacfg.editing.menus.scene import EditorScene
from mafiacfg.i18n.patterns import spaced
from mafiacfg.language.effect import Argument, Does, Kind
from mafiacfg.language.trees import Tree, Type
from mafiacfg.language.vocabulary import ENGINE_MOVES


def events_for(scene: EditorScene, does: Does | None = None) -> list[str]:
    """Those that a step can do this with, or else all, in the order of a game."""
    own = scene.variant.engine_events
    if does is Does.CANCEL:
        return [id for id in scene.events if len(scene.events) == 1 and not (id in own and own[id].is_past)]
    *early, last = own
    events = list(dict.fromkeys([*early, *scene.variant.events, last]))
    return [id for id in events if does is not Does.CAUSE or id in scene.variant.events]


def with_new_ending(scene: EditorScene, draft: Draft, name: str, *, solo: bool) -> tuple[Draft, str]:
    id = scene.new_id(name, "ending")
    return draft.set(("endings", id), {"name": name} | ({"solo": "yes"} if solo else {})), id


def move_question(value: str, write: Write) -> MenuQuestion:
    def name(draft: Draft, typed: str) -> Draft:
        if (word := free_id(typed, (), "move")) in ENGINE_MOVES:
            raise UsageError(f"“{word}” is already a move of the game. Find another word.")
        return write(draft, word)

    return MenuQuestion("The word", "A verb, such as “shoot” or “look at”", name, spaced(value), is_open=True)


def fact_name(scene: EditorScene, tree: Tree, taken: Any = ()) -> str:
    """Players are told a fact under its name, so that is made from its words."""
    words = replace(scene, owner=None).words(tree).removeprefix("the ").partition(" (")[0]
    return free_id(words if len(words) <= 40 else words[:40].rpartition(" ")[0], taken, "fact")


def new_slots(scene: EditorScene, write: Write, types: offers.Types = ()) -> Iterator[MenuQuestion]:
    return memories.new_memories(scene, lambda *new: write(*memories.declare(scene, *new)), types)


def start_value(scene: EditorScene, slot: str) -> Any:
    """What a slot is set to until the designer says otherwise."""
    if not (held := scene.read(slot)):
        return 0
    if held.type in (Type.NUMBER, Type.YES_NO):
        return f"{slot} + 1" if held.type is Type.NUMBER else "yes"
    return next(as_written(tree) for tree in offers.starters(scene, [held.type]) if tree != held.tree)


def assignments(scene: EditorScene, path: KeyPath, verb: str) -> Iterator[Sentence]:
    """Each slot of a map, with its value."""

    def change(at: int, old: str, draft: Draft, slot: str) -> Draft:
        now = replace(scene, draft=draft)
        draft = _renamed(draft, (*path, old), at, slot)
        return draft if slot == old else draft.set((*path, slot), start_value(now, slot))

    for at, (slot, value) in enumerate(_entries(scene, path)):
        write, held = partial(change, at, slot), scene.read(slot)
        key = ExpressionBlank(scene, (*path, slot), slot, (), "What changes?", is_slot=True, write=write)
        key.id, key.more = dotted(*path, at), partial(new_slots, scene, write)
        types = [Type.PLAYERS if held.type is Type.PLAYER else held.type] if held else []
        before, between = ("whether ", " becomes ") if Type.YES_NO in types else (f"{verb} ", " to ")
        new = ExpressionBlank(scene, (*path, slot), value, types, "What does it become?")
        yield [before, key.blank(), between, new.blank()]


def _facts(scene: EditorScene, path: KeyPath, argument: Argument) -> Sentence:
    facts = dict(_entries(scene, path))

    def change(at: int, old: str | None, draft: Draft, value: Any) -> Draft:
        if value is None:
            return draft.set((*path, old or ""), None)
        typed = scene.read(value)
        name = fact_name(scene, typed.tree, facts.keys() - {old}) if typed else "fact"
        return (_renamed(draft, (*path, old), at, name) if old else draft).set((*path, name), value)

    parts: Sentence = []
    for at, name in enumerate([*facts, None]):
        fact = ExpressionBlank(scene, (*path, name or "new"), facts.get(name), (), argument.about)
        fact.id, fact.write, fact.is_optional = dotted(*path, at), partial(change, at, name), len(facts) > 1
        parts += [" and " if at and name else " ", fact.blank()]
    return parts[1:]


def _entries(scene: EditorScene, path: KeyPath) -> list[tuple[Any, Any]]:
    written = scene.draft.value(path)
    return list(written.items()) if isinstance(written, dict) else []


def _renamed(draft: Draft, path: KeyPath, at: int, key: str) -> Draft:
    """The move goes nowhere, but copies the rule if it is inherited."""
    return draft if key == path[-1] else draft.move(path, at).rename(path, key)


def _one_of(
    scene: EditorScene, path: KeyPath, argument: Argument, known: dict[str, str], *more: MenuQuestion
) -> Sentence:
    value = scene.draft.value(path)

    def entries() -> Iterator[MenuChoice | MenuQuestion]:
        for id, words in known.items():
            yield MenuChoice(words, partial(Draft.set, path=path, value=id), means=id, is_chosen=id == value)
        yield from more
        if value is not None and not argument.required:
            yield removal("Remove", lambda draft: draft.set(path, None))

    words = "" if value is None else known.get(str(value), f"`{value}`")
    return [scene.blank(path, words, argument.about, entries)]


def _event(scene: EditorScene, path: KeyPath, argument: Argument) -> Sentence:
    def words(id: str) -> str:
        """A step that is about nothing but an event has a whole sentence for each."""
        step = scene.draft.value(path[:-1]) | {argument.key: id}
        effects = scene.compiled(step) if argument.required else ()
        return scene.say(scene.terms.steps(effects) if effects else scene.terms.event(id))

    return _one_of(scene, path, argument, {id: words(id) for id in events_for(scene, argument.does)})


def _ending(scene: EditorScene, path: KeyPath, argument: Argument) -> Sentence:
    def new(draft: Draft, name: str) -> Draft:
        draft, id = with_new_ending(scene, draft, name, solo="me" in draft.value(path[:-1]).values())
        return draft.set(path, id)

    known = {id: scene.words(("ending_named", id)) for id in scene.variant.endings}
    return _one_of(scene, path, argument, known, MenuQuestion("A new ending", "What is it called?", new))


def _rule(scene: EditorScene, path: KeyPath, argument: Argument) -> Sentence:
    known = {rule.id: spaced(rule.id).replace(".", ": ") for rule in scene.variant.rules}
    return _one_of(scene, path, argument, known)


def _move(scene: EditorScene, path: KeyPath, argument: Argument) -> Sentence:
    word = str(scene.draft.value(path) or argument.default)
    question = move_question(word, lambda draft, typed: draft.set(path, typed))
    return [scene.blank(path, f"“{spaced(word)}”", argument.about, lambda: [question])]


def _count(scene: EditorScene, path: KeyPath, argument: Argument) -> Sentence:
    def write(draft: Draft, typed: str) -> Draft:
        if not (count := whole_number(typed)) or count < 1:
            raise UsageError("Type a whole number, from 1 up.")
        return draft.set(path, count)

    words = str(scene.draft.value(path) or argument.default)
    question = MenuQuestion("A number", "A number", write, words, "number", is_open=True)
    return [scene.blank(path, words, argument.about, lambda: [question])]


BLANKS = {
    Kind.FACTS: _facts,
    Kind.EVENT: _event,
    Kind.ENDING: _ending,
    Kind.RULE: _rule,
    Kind.MOVE: _move,
    Kind.COUNT: _count,
}
