"""Tells from their text alone that two rules cannot affect each other, so that no order need be tried."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields
from typing import NamedTuple

from mafiacfg.language.effects import (
    Choose,
    Discard,
    Effect,
    Eliminate,
    If,
    Recover,
    Reveal,
    Set,
    Tell,
    every_effect,
)
from mafiacfg.language.trees import Tree, nodes
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

_ANYTHING = "anything"
# What a step can change, with the operators whose value depends on it.
_READERS = {
    "jokers": {"jokers"},
    "boss": {"boss", "suspects"},
    "revealed": {"revealed", "is_revealed"},
    "team_of": {"team_of", "all_of_team"},
    "out": {"in_play", "suspects", "is_in_play", "all_of_role", "all_of_roles", "all_of_team", "holders"},
    "loot": {"missing", "loot_of", "wealth_of", "total_wealth", "richest", "poorest", "holds", "holders"},
}
_ONLY_GROW = {"revealed", "out"}  # so it makes no difference who adds to them first


class _Footprint(NamedTuple):
    reads: set[str]
    writes: set[str]


def are_independent(variant: Variant, one: Rule, other: Rule) -> bool:
    """Errs only by saying no."""
    a, b = _footprint(variant, one), _footprint(variant, other)
    shared = a.writes & b.reads | b.writes & a.reads | (a.writes & b.writes) - _ONLY_GROW
    return not shared and _ANYTHING not in a.writes | b.writes


def _footprint(variant: Variant, rule: Rule) -> _Footprint:
    effects = list(every_effect(rule.effects))
    trees = [rule.condition, rule.targets or False, *(tree for effect in effects for tree in _trees(effect))]
    reads = {part for tree in trees for part in _read_by(tree)}
    if rule.owner and not rule.even_when_out:
        reads.add("out")
    if rule.owner in variant.items:
        reads.add("loot")
    if (rule.may and not rule.owner) or any(isinstance(effect, Recover) for effect in effects):
        reads.add("boss")
    return _Footprint(reads, {part for effect in effects for part in _written_by(variant, effect)})


def _trees(effect: Effect) -> Iterator[Tree]:
    yield from (getattr(effect, field.name) for field in fields(effect) if field.type == "Tree")
    if isinstance(effect, Tell):
        yield from effect.facts.values()


def _read_by(tree: Tree) -> Iterator[str]:
    for operator, *arguments in nodes(tree):
        if operator in ("memory", "memory_of"):
            yield f"memory {arguments[0]}"
        yield from (part for part, readers in _READERS.items() if operator in readers)


def _written_by(variant: Variant, effect: Effect) -> Iterator[str]:
    match effect:
        case Tell() | If():
            pass
        case Reveal():
            yield "revealed"
        case Recover() | Discard():
            yield "loot"
        case Eliminate() if not _is_answered(variant, "eliminated"):
            yield "out"
        case Set(slot=(kind, *arguments)) | Choose(slot=(kind, *arguments)) if kind != "role_of":
            yield kind if kind in _READERS else f"memory {arguments[0]}"
        case _:
            yield _ANYTHING


def _is_answered(variant: Variant, event: str) -> bool:
    return event in variant.events or any(event in rule.events for rule in variant.rules)
