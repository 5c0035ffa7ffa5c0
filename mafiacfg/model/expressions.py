"""Every expression and effect of a variant, each with its place and context."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, NamedTuple

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.language.effect import Effect, Kind
from mafiacfg.language.scope import BEFORE_A_GAME, SETUP, Context, answering
from mafiacfg.language.trees import Tree, Type
from mafiacfg.model.declaring import Expression, expression_in
from mafiacfg.model.variant import Memory, Variant

_OF_A_RULE = {"holders": Type.PLAYERS, "condition": Type.YES_NO, "targets": Type.PLAYERS}
_SECTIONS = ("roles", "items", "endings", "scoring", "legality", "advised_jokers", "order_of_play", "theft")


class Use(NamedTuple):
    path: KeyPath  # in `engine.json`
    tree: Tree
    context: Context
    types: tuple[Type, ...]  # any of which it may have; none stands for all
    is_slot: bool = False


def placed_effects(variant: Variant) -> Iterator[tuple[KeyPath, Effect, Context]]:
    for event, effects in variant.events.items():
        yield from _placed(effects, ("events", event), answering([event], variant.events))
    for index, rule in enumerate(variant.rules):
        yield from _placed(
            rule.effects, ("rules", index, "effects"), rule.contexts(variant.events)["effects"]
        )


def series_uses(variant: Variant) -> Iterator[Use]:
    for section in ("series", "series_points") if variant.series_points else ():
        yield from _declared(getattr(variant, section), (section,))
    for id, tree in variant.series.options.items():
        types = (variant.options[id].type,) if id in variant.options else ()
        yield Use(("series", "options", id), tree, BEFORE_A_GAME, types)


def uses(variant: Variant) -> Iterator[Use]:
    yield from series_uses(variant)
    for section in (*_SECTIONS, "clock", "memory", "player_memory"):
        yield from _declared(getattr(variant, section), (section,))
    for index, rule in enumerate(variant.rules):
        contexts = rule.contexts(variant.events)
        for name, type in _OF_A_RULE.items():
            if (tree := getattr(rule, name)) is not None:
                yield Use(("rules", index, name), tree, contexts[name], (type,))
    for path, effect, context in placed_effects(variant):
        for argument in effect.arguments():
            at, value = (*path, argument.field), getattr(effect, argument.field)
            if argument.kind is Kind.FACTS:
                yield from (Use((*at, name), tree, context, ()) for name, tree in value.items())
            elif argument.kind in (Kind.TREE, Kind.SLOT) and value is not None:
                yield Use(at, value, argument.within(context), argument.types, argument.kind is Kind.SLOT)


def _placed(
    effects: Iterable[Effect], at: KeyPath, context: Context
) -> Iterator[tuple[KeyPath, Effect, Context]]:
    for index, effect in enumerate(effects):
        yield (*at, index), effect, context
        for argument in effect.arguments():
            if argument.kind is Kind.EFFECTS:
                inner = getattr(effect, argument.field)
                yield from _placed(inner, (*at, index, argument.field), argument.within(context))


@cache
def _holding_trees(model: Any) -> list[tuple[str, Expression | None]]:
    """The fields that are expressions, and `memory`."""
    declared = ((field.name, expression_in(model, field.name)) for field in fields(model))
    return [(name, expression) for name, expression in declared if expression or name == "memory"]


def _declared(part: Any, path: KeyPath) -> Iterator[Use]:
    if isinstance(part, Memory):
        yield Use((*path, "initial"), part.initial, SETUP, (part.type,))
    elif is_dataclass(part):
        model: Any = type(part)
        for name, declared in _holding_trees(model):
            if declared:
                yield Use((*path, name), getattr(part, name), declared.context, (declared.type,))
            else:
                yield from _declared(getattr(part, name), (*path, name))
    elif isinstance(part, Mapping):
        for key, entry in part.items():
            yield from _declared(entry, (*path, key))
