"""What the compiler guarantees of its output, checked again of a config that anyone may have edited."""

from __future__ import annotations

from collections.abc import Iterator

from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.text import joined
from mafiacfg.language.scope import ExpressionError, is_slot, type_of
from mafiacfg.language.trees import Type
from mafiacfg.model.expressions import placed_effects, uses
from mafiacfg.model.variant import DIAMOND, JOKER, Variant

_OPTION_TYPES = {bool: Type.YES_NO, int: Type.NUMBER, tuple: Type.ROLES}


def verify(variant: Variant) -> Iterator[Finding]:
    for path, holds, problem in _invariants(variant):
        if not holds:
            yield Finding("bad-value", problem, (Spot(path),))
    if findings := list(_ill_typed(variant)):
        yield from findings
        return
    for path, effect, _ in placed_effects(variant):
        for field, message, _ in effect.problems(variant.type_of):
            yield Finding("wrong-type", message, (Spot((*path, field)),))


def _ill_typed(variant: Variant) -> Iterator[Finding]:
    for path, tree, context, wanted, needs_slot in uses(variant):
        try:
            is_misused = needs_slot and not is_slot(tree)
            found = type_of(("not a slot",) if is_misused else tree, variant.scope, context)
            if wanted and not any(map(found.fits, wanted)):
                needed = joined((type.phrase for type in wanted), "or")
                yield Finding("wrong-type", f"This needs {needed}, not {found.phrase}.", (Spot(path),))
        except ExpressionError as error:
            yield error.finding(Spot(path))


def _invariants(variant: Variant) -> Iterator[tuple[KeyPath, bool, str]]:
    counts = variant.players
    yield ("players",), list(counts) == sorted(set(counts)), "The player counts must rise."
    rows = set() if variant.deck else set(counts)
    yield ("table",), set(variant.table) == rows, "The table must match `players`."
    is_whole = variant.box.keys() >= {DIAMOND, JOKER, *variant.extras}
    yield ("box",), is_whole, "The box must list the diamonds, the Jokers and every extra item."
    is_supplied = variant.supplies.keys() == {DIAMOND, JOKER}
    yield ("supplies",), is_supplied, "These must be the diamond and the Joker."
    for id, option in variant.options.items():
        is_typed = _OPTION_TYPES.get(type(option.value)) is option.type
        yield ("options", id), is_typed, "The value is not of this type."
    for index, rule in enumerate(variant.rules):
        is_known = rule.owner is None or rule.owner in variant.roles or rule.owner in variant.items
        yield ("rules", index, "owner"), is_known, "The owner must be a role or an item."
        yield ("rules", index, "targets"), rule.targets is None or bool(rule.may), "`targets` needs `may`."
        yield ("rules", index, "holders"), rule.holders is None or not rule.owner, "It has an owner already."
        yield ("rules", index, "events"), bool(rule.events), "A rule must answer an event."
