"""The menu of new steps. Each comes filled in, so that the design works after every click."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.text import sentence
from mafiacfg.compiler.checks.investigation import untimely
from mafiacfg.compiler.merging import Data
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.menus import arguments, memories, offers, picks
from mafiacfg.editing.menus.blanks import USUAL, WORDING, MenuChoice
from mafiacfg.editing.menus.expressions import as_written
from mafiacfg.editing.menus.scene import EditorScene
from mafiacfg.language.effect import Argument, Default, Effect, Kind
from mafiacfg.language.effects import EFFECTS, Pick
from mafiacfg.language.parts import Part
from mafiacfg.language.scope import is_slot
from mafiacfg.language.trees import Type
from mafiacfg.language.vocabulary import is_all_in_play


def new_steps(scene: EditorScene, path: KeyPath) -> Iterator[MenuChoice]:
    def add(step: Data, draft: Draft) -> Draft:
        return draft.insert(path, step) if draft.value(path) else draft.set(path, [step])

    def add_pick(effect: type[Effect], draft: Draft) -> Draft:
        held = Type(USUAL["picked"].get(effect.name, Type.PLAYER))
        name = WORDING["results"].get(effect.name, "pick")
        draft, slot = memories.declare(scene, draft, name, memories.first_value(scene, held))
        return add({effect.name: slot} | picks.keys_for(scene, held), draft)

    def add_win(draft: Draft) -> Draft:
        draft, id = arguments.with_new_ending(scene, draft, "A lone win", solo=True)
        return add({key: value or id for key, value in USUAL["lone_win"].items()}, draft)

    if "me" in scene.context:
        words = f"{scene.words(('me',))} wins alone, and the game ends"
        yield MenuChoice(sentence(words), add_win, means=USUAL["lone_win"])
    for step in offers.wishes(scene, USUAL["steps"]):
        effects = scene.compiled(step)
        if effects and all(offers.names_nothing_retired(tree) for it in effects for tree in it.trees()):
            words = scene.say(scene.terms.steps(effects)).partition(" (")[0]
            yield MenuChoice(sentence(words), partial(add, step), means=step)
    for name in dict.fromkeys([*USUAL["effects"], *EFFECTS]):
        effect = EFFECTS[name]
        words, hint = effect.label or sentence(name), effect.hint if effect.label else effect.__doc__ or ""
        if untimely(scene.variant, effect, scene.events):
            continue
        if issubclass(effect, Pick):
            edit = partial(add_pick, effect)
        elif step := _filled_in(scene, effect, path):
            edit = partial(add, step)
        else:
            continue
        yield MenuChoice(words, edit, group="All that a step can do", hint=hint, means=name)


def _filled_in(scene: EditorScene, effect: type[Effect], path: KeyPath) -> Data | None:
    """With what it must have. If that is not enough, also with the players that it could leave unsaid."""
    for defaults in ([Default.REQUIRED], list(Default)):
        step: Data = {}
        for each in effect.arguments():
            if each.default in defaults and each.key not in step:
                known = [*_wished(scene, each, effect, path), *_starts(scene, each, effect)]
                step[each.key] = next((value for value in known if value not in step.values()), None)
        if None not in step.values() and scene.compiled(step):
            return step
    return None


def _wished(scene: EditorScene, each: Argument, effect: type[Effect], path: KeyPath) -> list[str]:
    listed = USUAL["starts"].get(f"{effect.name}.{each.field}", USUAL["starts"].get(each.field, []))
    if Part.OUT in effect.writes - effect.only_adds_to:  # it brings back a player who is out
        listed = [who for who in listed if not _is_in_play(scene, who, path)]
    return [text for text in offers.wishes(scene, listed) if scene.read(text, *each.types)]


def _is_in_play(scene: EditorScene, who: str, path: KeyPath) -> bool:
    """Whether the group that `target` or `it` comes from holds nobody who is out."""
    key = {"target": "targets", "it": "for"}.get(who)
    groups = (scene.read(scene.draft.value((*path[:at], key))) for at in range(len(path), 1, -1) if key)
    return any(is_all_in_play(group.tree) for group in groups if group)


def _starts(scene: EditorScene, each: Argument, effect: type[Effect]) -> list[Any]:
    match each.kind:
        case Kind.TREE:
            has_steps = any(other.kind is Kind.EFFECTS for other in effect.arguments())
            types = [Type.PLAYER] if each.types == (Type.PLAYERS,) and not has_steps else each.types
            return [*map(as_written, offers.starters(scene, types))]
        case Kind.SLOT:
            slots = [str(as_written(tree)) for tree in offers.simple(scene, ()) if is_slot(tree)][::-1]
            is_map = sum(other.key == each.key for other in effect.arguments()) > 1
            return [{slot: arguments.start_value(scene, slot)} if is_map else slot for slot in slots]
        case Kind.FACTS:
            facts = offers.starters(scene, [Type.NUMBER])
            return [{arguments.fact_name(scene, f): as_written(f)} for f in facts if isinstance(f, tuple)]
        case Kind.EVENT:  # first those that cause no other event, and so cannot lead round in a circle
            events, usual = arguments.events_for(scene, each.does), scene.variant.events
            return sorted(events, key=lambda id: (id in scene.events, len(usual.get(id, ()))))
        case Kind.ENDING:
            return list(scene.variant.endings)
        case Kind.RULE:
            return [rule.id for rule in scene.variant.rules]
        case Kind.EFFECTS:
            return [[]]
    return [{Kind.FLAG: "yes", Kind.COUNT: 1}.get(each.kind, effect.name)]
