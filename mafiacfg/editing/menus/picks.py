"""What a choice, a roll or a vote is about. That settles the type of its memory, and its other keys."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.compiler.merging import Data
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.menus import memories, offers
from mafiacfg.editing.menus.blanks import USUAL, Cursor, MenuChoice, Sentence, called, dotted
from mafiacfg.editing.menus.expressions import as_written
from mafiacfg.editing.menus.scene import EditorScene
from mafiacfg.i18n.patterns import spaced
from mafiacfg.language.effect import Effect
from mafiacfg.language.trees import Tree, Type, mentions
from mafiacfg.language.vocabulary import LIST_OF
from mafiacfg.model.expressions import uses

FIELDS = ("candidates", "highest", "count", "sides")
SOURCES = {Type.PLAYER: Type.PLAYERS, **LIST_OF}


def _called(held: Type) -> str:
    return held.phrase.removeprefix("a ") if held is Type.YES_NO else called(held)


def keys_for(scene: EditorScene, held: Type) -> Data:
    """What a new pick of this type starts with."""
    keys = dict(USUAL["picks"][held])
    if keys.get("from") == "any":
        keys["from"] = as_written(offers.starters(scene, [SOURCES.get(held, held)])[0])
    return keys


def what_is_picked(
    scene: EditorScene, path: KeyPath, effect: type[Effect], slot: Tree | None, blanks: Mapping[str, Sentence]
) -> Sentence:
    written, home = scene.draft.value(path), memories.home_of(scene, slot)
    held = scene.type_of(slot) if slot else Type.PLAYER
    keys = {each.field: each.key for each in effect.arguments() if each.field in FIELDS}

    def change(type: Type, draft: Draft) -> Draft:
        step = {key: value for key, value in written.items() if key not in keys.values()}
        first = memories.first_value(scene, type)
        if home:
            draft = draft.set(home, first)
        else:
            draft, step[effect.name] = memories.declare(scene, draft, "pick", first)
        return draft.set(path, step | keys_for(scene, type))

    def entries() -> Iterator[MenuChoice]:
        is_read = any(mentions(use.tree, slot or 0) and not use.is_slot for use in uses(scene.variant))
        warning = "What speaks of this pick must then be chosen again." if is_read else ""
        for type in map(Type, USUAL["picks"]):
            if type is held:
                yield MenuChoice(_called(type), means=type, is_chosen=True)
            elif memories.first_value(scene, type) is None:
                continue
            elif keys_for(scene, type).keys() <= set(keys.values()):
                then = Cursor(dotted(*path, "answers")) if type is Type.ANSWER else None
                yield MenuChoice(_called(type), partial(change, type), then, hint=warning, means=type)

    parts: Sentence = [scene.blank((*path, "kind"), _called(held), "What is picked?", entries)]
    if keys["candidates"] in written or "from" in USUAL["picks"].get(held, ()):
        parts += [" from ", *blanks["candidates"]]
    elif held is Type.ANSWER and home and slot:
        words = " or ".join(f"“{spaced(answer)}”" for answer in scene.variant.answers_of(slot))
        question = memories.answers_question(scene, home)
        parts += [": ", scene.blank((*path, "answers"), words, "The words", lambda: [question])]
    if held is Type.NUMBER or keys["highest"] in written:
        parts += [" to ", *blanks["highest"]]
    if "count" in keys and (held is Type.PLAYERS or keys["count"] in written):
        parts += [", ", *blanks["count"], " of them"]
    return parts
