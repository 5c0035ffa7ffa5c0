"""A rule: when it applies, and its effects."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import field
from typing import Annotated

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.fields import Text, source_only, wording
from mafiacfg.base.frozen import Frozen
from mafiacfg.language.effects import Effect
from mafiacfg.language.scope import Context, answering
from mafiacfg.language.trees import Tree
from mafiacfg.model.declaring import Id, since


class Rule(Frozen, kw_only=True):
    id: Annotated[str, "rule_id"]  # `owner.name`, or the bare name for a rule of the whole table
    owner: Id | None  # the role or item whose holder is `me`
    events: tuple[Id, ...]  # that it answers
    instead: bool  # it replaces the event's usual course
    priority: Annotated[int, range(-1000, 1001)]  # already applied to the order of the rules
    condition: Tree
    may: Id | None  # the move that accepts an optional rule
    targets: Tree | None  # whom that move may name
    secret: bool  # the others do not see that move
    even_when_out: bool
    effects: tuple[Effect, ...]
    text: Text = wording()
    holders: Tree | None = field(default=None, metadata=since(2))  # of a rule of the table
    once: bool = field(default=False, metadata=since(2))  # it fires once a game for each player
    never_silenced: bool = field(default=False, metadata=since(3))  # unless a silence names it
    script: Text | None = source_only(None)  # read aloud in place of the words that are derived
    by_looks: bool = field(default=False, metadata=since(3))  # it reads roles as a look shows them
    ahead_of: tuple[str, ...] = source_only(())  # the rules that it must precede, by their ids
    at: KeyPath = source_only(())

    def goes_before(self, other: Rule) -> bool:
        """Whether it does so for a better reason than the alphabet."""
        return self.priority > other.priority or other.id in self.ahead_of

    @property
    def spent(self) -> str:
        """Under this name, which no memory can have, a player's memory notes that the rule has fired."""
        return f"once {self.id}"

    def contexts(self, declared_events: Collection[str]) -> dict[str, Context]:
        """Which names have a meaning in each of its fields."""
        inside = answering(
            self.events, declared_events, has_holder=bool(self.owner) or self.holders is not None
        )
        return {
            "holders": answering(self.events, declared_events),
            "condition": inside,
            "targets": inside,
            "effects": inside if self.targets is None else inside | {"target"},
        }
