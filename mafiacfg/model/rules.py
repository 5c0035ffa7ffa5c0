"""A rule: when it applies, and its effects."""

from __future__ import annotations

from dataclasses import dataclass

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.fields import Text, source_only, wording
from mafiacfg.language.effects import Effect
from mafiacfg.language.trees import Tree


@dataclass(frozen=True, kw_only=True)
class Rule:
    id: str  # `owner.name`, or the bare name for a rule of the whole table
    owner: str | None  # the role or item whose holder is `me`
    events: tuple[str, ...]
    instead: bool  # replaces what the event does by default
    priority: int
    condition: Tree
    may: str | None  # the move that accepts an optional rule
    targets: Tree | None  # whom that move may name
    secret: bool
    even_when_out: bool
    effects: tuple[Effect, ...]
    text: Text = wording()
    at: KeyPath = source_only(())
