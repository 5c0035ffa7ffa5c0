"""A structure editor for one expression: pick out a part of it, and a menu offers what may take its place."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.errors import UsageError
from mafiacfg.base.text import joined
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.menus import offers
from mafiacfg.editing.menus.blanks import (
    TOOLS,
    Blank,
    Cursor,
    Menu,
    MenuChoice,
    MenuQuestion,
    Outline,
    TreePath,
    Write,
    called,
    dotted,
    removal,
)
from mafiacfg.editing.menus.offers import Compound, Types
from mafiacfg.editing.menus.scene import EditorScene, as_typed
from mafiacfg.i18n.patterns import spaced, term
from mafiacfg.i18n.readback.reader import gap, gaps
from mafiacfg.language.parser import parse
from mafiacfg.language.scope import ExpressionError, is_slot
from mafiacfg.language.trees import NOBODY, Tree, Type, ids_after
from mafiacfg.language.unparser import unparse
from mafiacfg.language.vocabulary import LISTS, WORDS

_USUAL, _PLAIN, _BUILT = "", "More choices", "Put together from parts"


@dataclass
class ExpressionBlank:
    scene: EditorScene
    path: KeyPath
    written: Any
    types: Types
    title: str
    is_optional: bool = False
    is_slot: bool = False
    write: Write | None = None  # unless it is just set at its path
    id: str = ""  # unless it is its path
    default: Tree | None = None  # what holds while nothing is written
    more: Callable[[], Iterable[MenuChoice | MenuQuestion]] = tuple

    @cached_property
    def tree(self) -> Tree | None:
        if self.written is None:
            return self.default
        typed = self.scene.read(self.written, *self.types)
        return typed.tree if typed else None

    def blank(self) -> Blank:
        self.id = self.id or dotted(*self.path)
        unread = "" if self.written is None else f"`{as_typed(self.written)}`"
        words = unread if self.tree is None else self.scene.words(self.tree)
        return self.scene.add(Blank(self.id, self.path, words, self.title, self._menu))

    def _menu(self, spot: TreePath) -> Menu:
        scene, types, part = self.scene, self.types, self.tree
        for at in spot:
            if not isinstance(part, tuple) or at not in offers.places_of(part):
                return self._menu(())
            types = offers.types_at(scene, part, at, types)
            scene, part = offers.scene_of(scene, part[0], at), part[at]
        entries = [*self._offers(scene, types, spot, part), *self._removals(spot)]
        if not spot:
            entries += self.more()
        typed = "" if self.written is None else as_typed(self.written)
        entries.append(MenuQuestion("Type it instead", "The whole expression", self._typed, typed, "code"))
        has_parts = self.tree is not None and offers.places_of(self.tree)
        outline = self._phrase(self.tree, ()) if has_parts else None
        return Menu(entries, outline, joined(map(called, types), "or"))

    def _offers(
        self, scene: EditorScene, types: Types, spot: TreePath, old: Tree | None
    ) -> Iterator[MenuChoice | MenuQuestion]:
        only_slots = self.is_slot and not spot

        def put_number(draft: Draft, typed: str) -> Draft:
            return self._put(spot, self._parsed(typed, [Type.NUMBER]), draft)

        if Type.NUMBER in types and not only_slots:
            number, then = str(old) if type(old) is int else "", self._after(spot, 0)
            yield MenuQuestion("A number", "A number", put_number, number, "number", is_open=True, then=then)
        usual = [tree for tree in offers.usual(scene, types) if type(tree) is not int]  # 1 would pass for yes
        groups = dict.fromkeys([*offers.remembered(scene, types), *usual], _USUAL)
        is_short = len(simple := offers.simple(scene, types)) + len(groups) < 16
        for tree in simple:
            groups.setdefault(tree, _USUAL if is_short else _PLAIN)
        said = {tree: scene.words(tree) for tree in groups}
        for tree, group in groups.items():
            if (is_slot(tree) or not only_slots) and self._can_be_written(spot, tree):
                choice = self._choice(said[tree], spot, tree, self._after(spot, tree))
                notes = ids_after("memory_of", tree) if list(said.values()).count(said[tree]) > 1 else []
                hint = f"Noted as “{spaced(notes[0])}”." if notes else ""
                yield choice._replace(group=group, hint=hint, is_chosen=repr(tree) == repr(old))
        for tree, takes in offers.compounds(scene, types, old):
            if is_slot(tree) or not only_slots:
                yield self._compound(spot, old, tree, takes)

    def _can_be_written(self, spot: TreePath, tree: Tree) -> bool:
        """`nobody` takes its type from the other side of a comparison, which a bare id cannot give."""
        is_none = isinstance(tree, tuple) and tree[-1] is None
        return not is_none or bool(self.scene.read(unparse(_replaced(self.tree, spot, tree)), *self.types))

    def _compound(self, spot: TreePath, old: Any, tree: Compound, takes: Types) -> MenuChoice:
        """The old tree stays as a part, and the first part that is new is picked out next."""
        places, word = offers.places_of(tree), WORDS.get(tree[0])
        names = {at: gap(called(type)) for at, type in zip(places, takes, strict=True)}
        pattern, means = self._pattern(tree), (tree[: places.start], tuple(takes))
        new = next(((at,) for at in places if tree[at] != old), ())
        is_again = isinstance(old, tuple) and old[0] == tree[0]
        adds = word and word.form == "operator" and word.gives is takes[0] and tree[1] == old
        if adds:
            names = {1: "this", 2: "…"}
        if tree == ("not", old):
            pattern, tree = ["the opposite"], old[1] if is_again else tree
        elif is_again and offers.is_chain(tree):
            pattern = pattern if adds else ["this or …"]
            adds, tree, new = True, (*old, tree[-1]), (len(old),)
        words = "".join(names[part] if isinstance(part, int) else part for part in pattern)
        choice = self._choice(words, spot, tree, Cursor(self.id, (*spot, *new)))
        choice = choice._replace(group=TOOLS if adds else _BUILT, means=means)
        return self._told_apart(choice, tree[1]) if tree[0] == "memory_of" else choice

    def _told_apart(self, choice: MenuChoice, note: str) -> MenuChoice:
        """The picks of several roles have the same words."""
        variant = self.scene.variant
        keepers = joined((variant.name_of(id) for id, it in variant.roles.items() if note in it.memory), "or")
        words = f"{choice.words} (as {keepers})" if keepers else choice.words
        return choice._replace(words=words, hint=f"Noted as “{spaced(note)}”.")

    def _removals(self, spot: TreePath) -> Iterator[MenuChoice]:
        """Of a part, or of the words around it."""
        if not spot:
            if self.is_optional and self.written is not None:
                yield removal("Remove", lambda draft: self._write(draft, None))
            return
        outer, at = _part(self.tree, spot[:-1]), spot[-1]
        rest = (*outer[:at], *outer[at + 1 :])
        if len(rest) == 2 and outer[0] not in LISTS:
            rest = rest[1]
        for words, tree in (("Leave this part out", rest), ("Keep only this part", outer[at])):
            whole = _replaced(self.tree, spot[:-1], tree)
            if offers.fits(self.scene, whole, self.types) and tree != outer[:1]:
                yield self._choice(words, spot[:-1], tree, Cursor(self.id, spot[:-1]))._replace(group=TOOLS)

    def _after(self, spot: TreePath, tree: Tree) -> Cursor | None:
        """A menu stays open for the next part, and for a condition, whose parts are seldom all as wanted."""
        if not spot:
            is_condition = offers.places_of(tree) and self.scene.type_of(tree) is Type.YES_NO
            return Cursor(self.id) if is_condition else None
        is_last = spot[-1] + 1 == len(_part(self.tree, spot[:-1]))
        return Cursor(self.id, spot if is_last else (*spot[:-1], spot[-1] + 1))

    def _choice(self, words: str, spot: TreePath, tree: Tree, then: Cursor | None) -> MenuChoice:
        return MenuChoice(words, partial(self._put, spot, tree), then, means=tree)

    def _put(self, spot: TreePath, tree: Tree, draft: Draft) -> Draft:
        whole = _replaced(self.tree, spot, tree)
        is_same = repr(whole) == repr(self.tree) and self.written is not None
        return draft if is_same else self._write(draft, as_written(whole))

    def _typed(self, draft: Draft, typed: str) -> Draft:
        tree = self._parsed(typed, self.types)
        if self.is_slot and not is_slot(tree):
            raise UsageError("No rule can change that.")
        return self._write(draft, tree if type(tree) is int else typed)

    def _parsed(self, typed: str, types: Types) -> Tree:
        try:
            return parse(typed, self.scene.scope, self.scene.context, *types).tree
        except ExpressionError as error:
            raise UsageError(f"{error} {error.fix}".strip()) from None

    def _write(self, draft: Draft, value: Any) -> Draft:
        return self.write(draft, value) if self.write else draft.set(self.path, value)

    def _phrase(self, tree: Any, spot: TreePath) -> Outline:
        if not offers.places_of(tree):
            return Outline(spot, [self.scene.words(tree)])
        pattern = self._pattern(tree)
        return Outline(
            spot, [self._phrase(tree[p], (*spot, p)) if isinstance(p, int) else p for p in pattern]
        )

    def _pattern(self, tree: Compound) -> list[str | int]:
        """Its fixed words, and between them the place of each part."""
        operator = tree[0]
        if operator == "memory_of":
            terms = self.scene.terms.knowing({NOBODY: gap("")})
            before, *after = gaps(self.scene.say(terms.tree((*tree[:2], NOBODY))))
            return [before, 2, after[1]] if after else [f"{before} for ", 2]
        pattern: list[str | int] = ["any of ", 1, " or ", 2]
        if operator not in LISTS:
            places = range(1, len(WORDS[operator].takes) + 1 if operator in WORDS else len(tree))
            said = gaps(self.scene.say(term(f"word.{operator}", *map(gap, map(str, places)))))
            pattern = [int(part) if at % 2 else part for at, part in enumerate(said) if part]
        if not offers.is_chain(tree):
            return pattern
        first = pattern.index(1) + 1
        return [*pattern[:first], *(part for at in range(2, len(tree)) for part in (pattern[first], at))]


def as_written(tree: Tree) -> int | str:
    return tree if type(tree) is int else unparse(tree)


def _part(tree: Any, spot: TreePath) -> Any:
    return _part(tree[spot[0]], spot[1:]) if spot else tree


def _replaced(tree: Any, spot: TreePath, new: Tree) -> Tree:
    if not spot:
        return new
    return (*tree[: spot[0]], _replaced(tree[spot[0]], spot[1:], new), *tree[spot[0] + 1 :])
