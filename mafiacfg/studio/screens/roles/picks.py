"""What a choice, a roll or a vote is about. That settles the type of its memory, and its other keys."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.compiler.merging import Data
from mafiacfg.editing.draft import Draft
from mafiacfg.i18n.patterns import spaced
from mafiacfg.language.effect import Effect
from mafiacfg.language.trees import Tree, Type, mentions
from mafiacfg.model.expressions import uses
from mafiacfg.studio.screens.roles import memories, offers
from mafiacfg.studio.screens.roles.blanks import Choice, Cursor, Question, Sentence, dotted, stock
from mafiacfg.studio.screens.roles.expressions import as_written
from mafiacfg.studio.screens.roles.scene import Scene

FIELDS = ("candidates", "highest", "count", "sides")
_SOURCES = {Type.PLAYER: Type.PLAYERS, Type.ROLE: Type.ROLES, Type.ANSWER: Type.ANSWERS}


def source_type(held: Type) -> Type:
    return _SOURCES.get(held, held)


def keys_for(scene: Scene, held: Type) -> Data:
    """What a new pick of this type starts with."""
    keys = dict(stock("usual")["picks"][held])
    if keys.get("from") == "any":
        keys["from"] = as_written(offers.starters(scene, [source_type(held)])[0])
    return keys


def what_is_picked(
    scene: Scene, path: KeyPath, effect: type[Effect], slot: Tree | None, blanks: Mapping[str, Sentence]
) -> Sentence:
    written, home = scene.draft.value(path), memories.home_of(scene, slot)
    held = scene.type_of(slot) if slot else Type.PLAYER
    keys = {each.field: each.key for each in effect.arguments() if each.field in FIELDS}

    def change(type: Type, draft: Draft) -> Draft:
        step = {key: value for key, value in written.items() if key not in keys.values()}
        if home:
            draft = draft.set(home, memories.first_value(scene, type))
        else:
            draft, step[effect.name] = memories.declare(
                scene, draft, "pick", memories.first_value(scene, type)
            )
        return draft.set(path, step | keys_for(scene, type))

    def entries() -> Iterator[Choice | Question]:
        is_read = any(mentions(use.tree, slot or 0) and not use.is_slot for use in uses(scene.variant))
        warning = "What speaks of this pick must then be chosen again." if is_read else ""
        for name, words in stock("wording")["picks"].items():
            if (type := Type(name)) is held:
                yield Choice(words, means=type, is_chosen=True)
            elif keys_for(scene, type).keys() <= set(keys.values()):
                then = Cursor(dotted(*path, "answers")) if type is Type.ANSWER else None
                yield Choice(words, partial(change, type), then, hint=warning, means=type)

    kind = stock("wording")["picks"].get(held, held.phrase)
    parts: Sentence = [scene.blank((*path, "kind"), kind, "What is picked?", entries)]
    if keys["candidates"] in written or "from" in stock("usual")["picks"].get(held, ()):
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
