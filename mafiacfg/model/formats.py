"""The format of `engine.json` that a variant needs: the oldest that has all that it uses.

A field that came later has a default, and is left out while it has that value. So a variant that uses nothing
new keeps its format and its hash, and an older engine refuses only what it would misplay.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from typing import Any

from mafiacfg.language.events import engine_events
from mafiacfg.language.trees import nodes
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.model.expressions import uses
from mafiacfg.model.variant import Variant

FORMATS = (1, 2)


def format_of(variant: Variant) -> int:
    return max(_needs(variant))


@cache
def stored_fields(model: Any) -> list[Field[Any]]:
    return [field for field in fields(model) if not field.metadata.get("source_only")]


def written_fields(part: Any) -> list[Field[Any]]:
    model: Any = type(part)
    return [field for field in stored_fields(model) if getattr(part, field.name) != default_of(field)]


def default_of(field: Field[Any]) -> Any:
    return field.default if field.default_factory is MISSING else field.default_factory()


def _needs(variant: Variant) -> Iterator[int]:
    yield FORMATS[-1] if _has_later_field(variant) or variant.scoring_reads_winners else FORMATS[0]
    yield from (effect.needs_format(variant.type_of) for effect in variant.every_effect())
    yield from (
        WORDS[node[0]].format for use in uses(variant) for node in nodes(use.tree) if node[0] in WORDS
    )
    events = engine_events(variant.events)
    yield from (events[event].format for rule in variant.rules for event in rule.events if event in events)


def _has_later_field(part: Any) -> bool:
    if is_dataclass(part):
        return any(
            default_of(field) is not MISSING or _has_later_field(getattr(part, field.name))
            for field in written_fields(part)
        )
    inner = part.values() if isinstance(part, Mapping) else part if isinstance(part, tuple) else ()
    return any(map(_has_later_field, inner))
