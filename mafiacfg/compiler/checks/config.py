"""What the compiler guarantees of its output, checked again of a config that anyone may have edited."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.language import scope as contexts
from mafiacfg.language.effects import Choose, Effect, If, Set, Tell
from mafiacfg.language.scope import Context, ExpressionError, Scope, answering, type_of
from mafiacfg.language.trees import Tree, Type
from mafiacfg.language.vocabulary import SLOTS
from mafiacfg.model.variant import Variant

_Use = tuple[KeyPath, Tree, Context, Type | None]  # a tree, where it is used, and the type needed there

_NUMBER, _YES_NO, _PLAYERS = Type.NUMBER, Type.YES_NO, Type.PLAYERS
_EFFECT_TYPES = {
    "winners": _PLAYERS,
    "who": _PLAYERS,
    "candidates": _PLAYERS,
    "by": Type.PLAYER,
    "item": Type.ITEM,
    "condition": _YES_NO,
}
_OPTION_TYPES = {bool: _YES_NO, int: _NUMBER, tuple: Type.ROLES}


def verify(variant: Variant) -> Iterator[Finding]:
    for path, holds, problem in _invariants(variant):
        if not holds:
            yield Finding("bad-value", problem, (Spot(path),))
    scope = variant.scope
    for path, tree, context, wanted in _uses(variant, scope):
        try:
            found = type_of(tree, scope, context)
            if wanted and not found.fits(wanted):
                yield Finding("wrong-type", f"This needs {wanted.phrase}, not {found.phrase}.", (Spot(path),))
        except ExpressionError as error:
            yield Finding(error.code, str(error), (Spot(path),), error.fix)


def _invariants(variant: Variant) -> Iterator[tuple[KeyPath, bool, str]]:
    counts = variant.players
    yield ("players",), list(counts) == sorted(set(counts)), "The player counts must rise."
    rows = set() if variant.deck else set(counts)
    yield ("table",), set(variant.table) == rows, "The table must match `players`."
    yield ("box",), all(id in variant.box for id in variant.extras), "The box must list every extra item."
    for id, option in variant.options.items():
        yield (
            ("options", id),
            _OPTION_TYPES[type(option.value)] is option.type,
            "The value is not of this type.",
        )
    for index, rule in enumerate(variant.rules):
        is_known = rule.owner is None or rule.owner in variant.roles or rule.owner in variant.items
        yield ("rules", index, "owner"), is_known, "The owner must be a role or an item."
        yield ("rules", index, "targets"), rule.targets is None or bool(rule.may), "`targets` needs `may`."


def _uses(variant: Variant, scope: Scope) -> Iterator[_Use]:
    def each(section: str, key: str, context: Context, wanted: Type) -> Iterator[_Use]:
        for id, entry in getattr(variant, section).items():
            yield (section, id, key), getattr(entry, key), context, wanted

    yield from each("roles", "wins_if", contexts.WINS_IF, _YES_NO)
    yield from each("roles", "wins_when_out", contexts.OWN_OUTCOME, _YES_NO)
    yield from each("roles", "take_if", contexts.THEFT, _YES_NO)
    yield from each("endings", "winners", contexts.OUTCOME, _PLAYERS)
    yield from each("scoring", "who", contexts.OUTCOME, _PLAYERS)
    yield from each("scoring", "points", contexts.OWN_OUTCOME, _NUMBER)
    yield from each("legality", "require", contexts.SETUP, _YES_NO)
    for section in ("legality", "advised_jokers", "order_of_play"):
        yield from each(section, "applies", contexts.SETUP, _YES_NO)
    theft = variant.theft
    yield ("theft", "min_stash"), theft.min_stash, contexts.PLAY, _NUMBER
    yield ("theft", "max_stash"), theft.max_stash, contexts.PLAY, _NUMBER
    yield ("theft", "min_take"), theft.min_take, contexts.THEFT, _NUMBER
    yield ("theft", "max_take"), theft.max_take, contexts.THEFT, _NUMBER
    yield ("theft", "may_take_nothing"), theft.may_take_nothing, contexts.THEFT, _YES_NO
    owners = [((), variant.memory), *((("roles", id), role.memory) for id, role in variant.roles.items())]
    for path, memories in owners:
        for name, memory in memories.items():
            yield (*path, "memory", name, "initial"), memory.initial, contexts.SETUP, memory.type
    for event, effects in variant.events.items():
        yield from _effect_uses(effects, ("events", event), answering([event]), scope)
    for index, rule in enumerate(variant.rules):
        context = answering(rule.events, has_owner=rule.owner is not None)
        yield ("rules", index, "condition"), rule.condition, context, _YES_NO
        if rule.targets is not None:
            yield ("rules", index, "targets"), rule.targets, context, _PLAYERS
            context |= {"target"}
        yield from _effect_uses(rule.effects, ("rules", index, "effects"), context, scope)


def _effect_uses(effects: Iterable[Effect], at: KeyPath, context: Context, scope: Scope) -> Iterator[_Use]:
    for index, effect in enumerate(effects):
        path = (*at, index)
        for key, wanted in _EFFECT_TYPES.items():
            if hasattr(effect, key):
                yield (*path, key), getattr(effect, key), context, wanted
        match effect:
            case Set(slot=slot, value=value):
                yield (*path, "value"), value, context, _slot_type(slot, scope, context)
                yield (*path, "slot"), slot if _is_slot(slot) else ("not a slot",), context, None
            case Choose(slot=slot):
                yield (*path, "slot"), slot if _is_slot(slot) else ("not a slot",), context, _PLAYERS
            case Tell(facts=facts, types=types):
                for name, fact in facts.items():
                    tree = fact if name in types else ("has no type",)
                    yield (*path, "facts", name), tree, context, types.get(name)
            case If(then=then, otherwise=otherwise):
                yield from _effect_uses(then, (*path, "then"), context, scope)
                yield from _effect_uses(otherwise, (*path, "otherwise"), context, scope)


def _is_slot(tree: Tree) -> bool:
    return isinstance(tree, tuple) and bool(tree) and tree[0] in SLOTS


def _slot_type(slot: Tree, scope: Scope, context: Context) -> Type | None:
    try:
        return type_of(slot, scope, context)
    except ExpressionError:
        return None  # reported when the slot itself is checked
