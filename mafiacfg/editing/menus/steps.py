"""One step of a rule as a sentence, made from the declaration of its effect and from its phrase."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.text import sentence
from mafiacfg.compiler.merging import Data
from mafiacfg.compiler.values import flag
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.menus import arguments, memories, new_steps, picks
from mafiacfg.editing.menus.blanks import (
    TOOLS,
    USUAL,
    WORDING,
    Blank,
    Cursor,
    MenuChoice,
    Sentence,
    dotted,
    removal,
    setting,
)
from mafiacfg.editing.menus.expressions import ExpressionBlank
from mafiacfg.editing.menus.scene import EditorScene
from mafiacfg.i18n.patterns import Term, Value, spaced, term
from mafiacfg.i18n.readback.reader import gap, gaps
from mafiacfg.language.effect import Argument, Default, Kind
from mafiacfg.language.effects import EFFECTS, Pick
from mafiacfg.language.trees import ME, NOBODY, Tree, Type


class Steps(NamedTuple):
    steps: list[StepForm]
    add: Blank


def steps_at(scene: EditorScene, path: KeyPath) -> Steps:
    written = scene.draft.value(path, [])
    steps = [
        StepForm(scene, (*path, at), step, len(written))
        for at, step in enumerate(written)
        if isinstance(step, dict) and step.keys() & EFFECTS.keys()
    ]
    add = partial(new_steps.new_steps, scene, path)
    return Steps(steps, scene.blank((*path, "new"), "Add a step", "What happens?", add))


class StepForm:
    """`lines` are its sentence, cut where other steps go inside it."""

    def __init__(self, scene: EditorScene, path: KeyPath, written: Data, siblings: int) -> None:
        self.scene, self.path, self._written, self._siblings = scene, path, written, siblings
        self._effect = next(EFFECTS[key] for key in written if key in EFFECTS)
        self._arguments = {each.field: each for each in self._effect.arguments()}
        self._first = self._effect.arguments()[0]
        self._unsaid = dict(self._arguments)  # what the sentence has no place for
        self._pattern = ""  # its phrase in the catalogue
        self._trees: dict[str, Tree | None] = {}
        self._blanks = self._all_blanks()
        self._branches = {
            field: steps_at(scene.within(each.within(scene.context)), (*path, each.key))
            for field, each in self._arguments.items()
            if each.kind is Kind.EFFECTS
        }
        self.lines: list[tuple[Sentence, Steps | None]] = list(self._lines())
        self.extras: list[Sentence] = list(self._extras())
        self.menu = scene.blank((*path, "step"), "", "This step", self._choices)

    def _all_blanks(self) -> dict[str, Sentence]:
        scene = self.scene
        found: dict[str, Sentence] = {}
        if self._is_assignment:
            return found
        for field, each in self._arguments.items():
            if each.kind in (Kind.TREE, Kind.SLOT):
                found[field] = [self._expression(each).blank()]
            elif each.kind not in (Kind.EFFECTS, Kind.FLAG):
                labelled = each._replace(about=self._label(each))
                found[field] = arguments.BLANKS[each.kind](scene, (*self.path, each.key), labelled)
        if issubclass(self._effect, Pick) and "sides" not in self._written:
            found["candidates"] = picks.what_is_picked(
                scene, self.path, self._effect, self._trees["slot"], found
            )
            for field in picks.FIELDS:
                self._unsaid.pop(field, None)
        return found

    def _expression(self, each: Argument) -> ExpressionBlank:
        scene, path = self.scene.within(each.within(self.scene.context)), (*self.path, each.key)
        default, types = each.default, each.types
        if isinstance(default, Default):
            default = None if each.required else ME if "me" in scene.context else ("boss",)
        if (slot := self._trees.get(self._first.field)) and self._first.kind is Kind.SLOT:
            held = scene.type_of(slot)
            if each.field == "candidates":
                types = (picks.SOURCES.get(held, held),)
            elif not types and each.kind is Kind.TREE:
                types = (held,)
        if each.kind is Kind.SLOT:
            kept = scene.read(self._written.get(each.key))
            named = USUAL["slots"].get(each.field)
            types = (Type(named),) if named else (kept.type,) if kept else ()
        blank = ExpressionBlank(scene, path, self._written.get(each.key), types, self._label(each))
        blank.default, blank.is_slot = default, each.kind is Kind.SLOT
        blank.is_optional = not isinstance(each.default, Default) and each.field not in picks.FIELDS
        if blank.is_slot:
            blank.more = partial(arguments.new_slots, scene, lambda draft, slot: draft.set(path, slot), types)
        self._trees[each.field] = blank.tree
        return blank

    @property
    def _is_assignment(self) -> bool:
        """A slot and its value under one key are written as a map."""
        return sum(each.key == self._first.key for each in self._arguments.values()) > 1

    def _lines(self) -> Iterator[tuple[Sentence, Steps | None]]:
        if self._first.kind is Kind.EVENT:
            del self._unsaid[self._first.field]
            yield self._blanks[self._first.field], None
        elif self._is_assignment:
            for line in arguments.assignments(self.scene, (*self.path, self._first.key), self._effect.name):
                yield line, None
        else:
            yield from self._phrase()

    def _phrase(self) -> Iterator[tuple[Sentence, Steps | None]]:
        parts = {field: self._stand_in(each) for field, each in self._arguments.items()}
        whole = term(f"effect.{self._effect.name}", **parts)
        self._pattern = phrase.text if (phrase := self.scene.book.phrase(whole)) else ""
        line: Sentence = []
        for at, words in enumerate(gaps(self.scene.say(whole))):
            if at % 2 == 0:
                line.append(words if line else words.lstrip(",;: "))
                continue
            self._unsaid.pop(words, None)
            if words in self._branches:
                yield [part for part in line if part != ", "], self._branches[words]
                line = []
            else:
                line += self._blanks[words]
        if any(line):
            yield line, None

    def _stand_in(self, each: Argument) -> Value:
        """A gap that has the type and number of what fills it, so that the words around it agree."""
        tree, is_written = self._trees.get(each.field), self._written.get(each.key) is not None
        if each.kind is Kind.FLAG:
            return flag(self._written.get(each.key))
        if each.kind is Kind.MOVE and not each.required:
            return None  # it is shown beneath the sentence
        if each.kind is Kind.SLOT and memories.home_of(self.scene, tree):
            return self.scene.terms.tree(tree) if tree and each is self._first else None
        if not is_written and each.default in (None, (), NOBODY, 1) and each.field != "candidates":
            return None if tree is None else self.scene.terms.tree(tree)
        return self._gap(each, None if each.field == "candidates" else tree)

    def _gap(self, each: Argument, tree: Tree | None) -> Value:
        if tree is None:
            return gap(each.field)
        said = self.scene.terms.tree(tree)
        tags: list[str] = [self.scene.type_of(tree)]
        if type(tree) is int:
            tags = ["digits", Type.PLAYERS]  # "up to 2 diamonds are"
        elif isinstance(said, Term) and (phrase := self.scene.book.phrase(said)) and "<one>" in phrase.text:
            tags = []
        return term("word.fact", gap(each.field)).tagged(*tags)

    def _extras(self) -> Iterator[Sentence]:
        for field, each in self._unsaid.items():
            value, label = self._written.get(each.key), self._label(each)
            if each.kind is Kind.FLAG and flag(value) and f"{{{field}?" not in self._pattern:
                yield [label]
            elif field in self._blanks and value is not None and each is not self._first:
                yield [f"{label}: ", *self._blanks[field]]

    def _choices(self) -> Iterator[MenuChoice]:
        for field, each in sorted(self._unsaid.items(), key=lambda entry: entry[1].kind is not Kind.FLAG):
            path, label, about = (*self.path, each.key), self._label(each), each.about.replace("`", "")
            if each.kind is Kind.FLAG:
                is_on = flag(self._written.get(each.key))
                if is_on or self.scene.compiled(self._written | {each.key: True}):
                    edit = setting(path, None if is_on else "yes")
                    yield MenuChoice(label, edit, hint=about, means=each.key, is_chosen=is_on)
            elif each.kind is Kind.EFFECTS:
                yield MenuChoice(f"{label}…", then=Cursor(self._branches[field].add.id), hint=about)
            elif field in self._blanks:
                yield MenuChoice(f"{label}…", then=Cursor(dotted(*path)), means=each.key)
        at = int(self.path[-1])
        for words, to in (("Move up", at - 1), ("Move down", at + 1)):
            if 0 <= to < self._siblings:
                yield MenuChoice(words, partial(Draft.move, path=self.path, index=to), group=TOOLS)
        yield removal("Remove this step", self._remove)

    def _remove(self, draft: Draft) -> Draft:
        """A branch that may be left out goes with its last step."""
        branches = (each for effect in EFFECTS.values() for each in effect.arguments())
        is_spare = any(each.key == self.path[-2] and each.default == () for each in branches)
        return draft.set(self.path[:-1] if is_spare and self._siblings == 1 else self.path, None)

    def _label(self, each: Argument) -> str:
        labels = WORDING["arguments"]
        own = labels.get(f"{self._effect.name}.{each.field}") or labels.get(each.field)
        return str(own or sentence(spaced(each.key)))
