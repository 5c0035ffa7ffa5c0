"""The format of `engine.json` that a variant needs: the oldest that has all that it uses.

A field that came later (`since`) has a default, and is left out while it has that value.
So a variant that uses nothing new keeps its format and its hash, and an older engine refuses only what
it would misplay.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, Field, fields, is_dataclass, replace
from functools import cache
from typing import Any

from mafiacfg.language.parts import Part
from mafiacfg.language.rulebook import NEWEST_FORMAT
from mafiacfg.language.trees import mentions, nodes, substituted
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.model.expressions import uses
from mafiacfg.model.variant import Variant

FORMATS = tuple(range(1, NEWEST_FORMAT + 1))
_STANDING = ("subtract", ("accusations",), ("cancelled_accusations",))


def format_of(variant: Variant) -> int:
    return max(_needs(variant))


def in_oldest_form(variant: Variant) -> Variant:
    """Without the later words and keys that make no difference until a rule cancels, or a role misleads."""
    if any(rule.by_looks for rule in variant.rules) and not variant.can_mislead_a_look:
        variant = replace(variant, rules=tuple(replace(rule, by_looks=False) for rule in variant.rules))
    if any(Part.CANCELLED in effect.parts_written() for effect in variant.every_effect()):
        return variant
    rules = (
        replace(rule, condition=substituted(rule.condition, {_STANDING: _STANDING[1]}))
        if mentions(rule.condition, _STANDING)
        else rule
        for rule in variant.rules
    )
    return replace(variant, rules=tuple(rules))


@cache
def stored_fields(model: Any) -> list[Field[Any]]:
    return [field for field in fields(model) if not field.metadata.get("source_only")]


def written_fields(part: Any) -> list[Field[Any]]:
    model: Any = type(part)
    return [field for field in stored_fields(model) if getattr(part, field.name) != default_of(field)]


def default_of(field: Field[Any]) -> Any:
    return field.default if field.default_factory is MISSING else field.default_factory()


def _needs(variant: Variant) -> Iterator[int]:
    yield 2 if variant.scoring_reads_winners else 1
    yield from _formats_of_fields(variant)
    yield from (effect.needs_format(variant.type_of) for effect in variant.every_effect())
    operators = {node[0] for use in uses(variant) for node in nodes(use.tree)}
    yield from (WORDS[operator].format for operator in operators if operator in WORDS)
    yield 3 if operators & {"teams", "endings"} or variant.can_frame else 1
    events = variant.engine_events
    yield from (events[event].format for rule in variant.rules for event in rule.events if event in events)


def _formats_of_fields(part: Any) -> Iterator[int]:
    if is_dataclass(part):
        for field in written_fields(part):
            if default_of(field) is not MISSING:
                yield field.metadata.get("format", NEWEST_FORMAT)
            yield from _formats_of_fields(getattr(part, field.name))
    elif isinstance(part, Mapping | tuple):
        for inner in part.values() if isinstance(part, Mapping) else part:
            yield from _formats_of_fields(inner)
