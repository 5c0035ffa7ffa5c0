"""The effects of rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.fields import source_only
from mafiacfg.language.trees import Tree, Type


@dataclass(frozen=True, kw_only=True)
class _Step:
    at: KeyPath = source_only(())


@dataclass(frozen=True, kw_only=True)
class Cause(_Step):
    event: str


@dataclass(frozen=True, kw_only=True)
class End(_Step):
    ending: str
    winners: Tree


@dataclass(frozen=True, kw_only=True)
class Eliminate(_Step):
    who: Tree


@dataclass(frozen=True, kw_only=True)
class Reveal(_Step):
    who: Tree


@dataclass(frozen=True, kw_only=True)
class Recover(_Step):
    who: Tree


@dataclass(frozen=True, kw_only=True)
class Discard(_Step):
    item: Tree
    who: Tree


@dataclass(frozen=True, kw_only=True)
class Set(_Step):
    slot: Tree
    value: Tree


@dataclass(frozen=True, kw_only=True)
class Choose(_Step):
    slot: Tree
    candidates: Tree
    by: Tree
    move: str
    secret: bool


@dataclass(frozen=True, kw_only=True)
class Tell(_Step):
    who: Tree
    facts: Mapping[str, Tree]
    types: Mapping[str, Type]  # of each fact, so that an engine need not work them out


@dataclass(frozen=True, kw_only=True)
class If(_Step):
    condition: Tree
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...]


Effect = Cause | End | Eliminate | Reveal | Recover | Discard | Set | Choose | Tell | If


def every_effect(effects: Iterable[Effect]) -> Iterator[Effect]:
    """The effects of a list, with those in the branches of each `if`."""
    for effect in effects:
        yield effect
        if isinstance(effect, If):
            yield from every_effect(effect.then + effect.otherwise)
