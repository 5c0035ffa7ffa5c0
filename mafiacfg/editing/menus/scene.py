"""Where a sentence stands: in which design, whose rule it is, and which names have a meaning there."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from keyword import kwlist
from typing import Any

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.fields import ENGLISH
from mafiacfg.compiler.build_rules import StepReader
from mafiacfg.compiler.merging import Data
from mafiacfg.compiler.values import Values
from mafiacfg.editing.draft import Draft, free_id
from mafiacfg.editing.menus.blanks import Blank, Menu, MenuChoice, MenuQuestion, dotted
from mafiacfg.i18n.catalogue import Catalogue
from mafiacfg.i18n.patterns import Value
from mafiacfg.i18n.phrasebook import Phrasebook
from mafiacfg.i18n.readback.terms import Terms
from mafiacfg.language.effect import Effect
from mafiacfg.language.events import EVENTS
from mafiacfg.language.parser import Typed, parse
from mafiacfg.language.scope import ANYWHERE, SETUP, Context, ExpressionError, Scope, type_of
from mafiacfg.language.trees import Tree, Type
from mafiacfg.language.vocabulary import CONSTANTS, ENGINE_MOVES, NAMES, NOTHING, PROPERTIES
from mafiacfg.model.variant import Variant

_RESERVED = {*NAMES, *PROPERTIES, *CONSTANTS, *ENGINE_MOVES, *EVENTS, *kwlist, NOTHING, "options", "mix"}


@dataclass(frozen=True)
class EditorScene:
    draft: Draft
    owner: str | None = None
    context: Context = SETUP
    events: tuple[str, ...] = ()  # that its rule answers
    blanks: dict[str, Blank] = field(default_factory=dict)  # of the whole page, on show or not

    @property
    def variant(self) -> Variant:
        return self.draft.variant

    @cached_property
    def scope(self) -> Scope:
        return self.variant.scope._replace(retired=self.draft.loaded.layer.retired())

    @cached_property
    def terms(self) -> Terms:
        return Terms(self.variant, ENGLISH).of_holder(self.owner)

    @cached_property
    def book(self) -> Phrasebook:
        return Phrasebook(ENGLISH, (), self.variant)

    def within(self, context: Context) -> EditorScene:
        return self if context == self.context else replace(self, context=context)

    def say(self, value: Value) -> str:
        return self.book.say(value)

    def words(self, tree: Tree) -> str:
        return self.say(self.terms.tree(tree))

    def type_of(self, tree: Tree) -> Type:
        return type_of(tree, self.scope, ANYWHERE)

    def read(self, written: Any, *wanted: Type) -> Typed | None:
        """None if it is missing or means nothing here."""
        try:
            return None if written is None else parse(as_typed(written), self.scope, self.context, *wanted)
        except ExpressionError:
            return None

    def compiled(self, step: Data) -> list[Effect]:
        """What a step would do here, or nothing if the compiler would refuse it."""
        values = self._values
        values.findings.clear()
        effects = list(StepReader(values, step, ("", 0), self.context).effects())
        return [] if values.findings else effects

    @cached_property
    def _values(self) -> Values:
        return Values(self.draft.data, self.scope.retired, {ENGLISH: Catalogue(ENGLISH, "options")})

    def blank(
        self,
        path: KeyPath,
        words: str,
        title: str,
        entries: Callable[[], Iterable[MenuChoice | MenuQuestion]],
    ) -> Blank:
        return self.add(Blank(dotted(*path), path, words, title, lambda spot: Menu(list(entries()))))

    def add(self, blank: Blank) -> Blank:
        self.blanks[blank.id] = blank
        return blank

    def new_id(self, name: str, otherwise: str, also_taken: Container[str] = ()) -> str:
        """One that no expression could take for anything else."""
        scope, variant = self.scope, self.variant
        taken = _RESERVED.union(variant.pieces, variant.events, scope.retired, scope.options)
        taken = taken.union(scope.memory, scope.player_memory, *scope.ids.values())
        while (id := free_id(name, taken, otherwise)) in also_taken:
            taken.add(id)
        return id


def as_typed(written: Any) -> str:
    """An expression that YAML has read as a list, a number or a flag."""
    if isinstance(written, list):
        return f"[{', '.join(map(str, written))}]"
    if isinstance(written, bool):
        return "yes" if written else "no"
    return str(int(written) if isinstance(written, float) else written)
