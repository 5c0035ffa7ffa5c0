"""Yes-or-no memories that players need not hear of, since all that they do can be said outright."""

from __future__ import annotations

from typing import Any, NamedTuple

from mafiacfg.i18n.readback.shapes import simplified
from mafiacfg.language.effect import Effect, Kind, every_effect
from mafiacfg.language.trees import ME, Tree, conjuncts, nodes
from mafiacfg.language.vocabulary import MEMORIES
from mafiacfg.model.expressions import Use, uses
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

WAYS_TO_WIN = ("wins_if", "wins_when_out")


class WinMark(NamedTuple):
    role: str
    way: str  # the role's field that reads it
    setters: list[str | None]  # the owners of the rules that set it


def once_marks(variant: Variant, rule: Rule) -> dict[Tree, Effect]:
    """The test and the step of each mark that does nothing but stop this rule from acting twice."""
    whose, tests = (ME,) if rule.owner or rule.holders else (), map(simplified, conjuncts(rule.condition))
    marks = [(mark, it) for it in rule.effects if it.written is True for mark in it.values_of(Kind.SLOT)]
    return {
        test: step
        for test in tests
        for mark, step in marks
        if test == ("not", mark) and mark[2:] == whose and len(_mentions(variant, mark)) == 2
    }


def win_mark(variant: Variant, mark: Tree) -> WinMark | None:
    """If it does nothing but let one role win, and is never taken back."""
    ways = [(id, way) for id, it in variant.roles.items() for way in WAYS_TO_WIN if getattr(it, way) == mark]
    if not (ways and isinstance(mark, tuple) and mark[0] in MEMORIES and mark[2:] in ((), (ME,))):
        return None
    if sum(not it.is_slot for it in _mentions(variant, mark)) > 1:
        return None
    ((role, way),) = ways
    if {**variant.memory, **variant.player_memory, **variant.roles[role].memory}[
        mark[1]
    ].initial is not False:
        return None
    writes = [
        (owner, step, slot)
        for owner, step in variant.owned_effects()
        for slot in step.values_of(Kind.SLOT)
        if slot[:2] == mark[:2]
    ]
    single = (it for it in variant.rules if it.once or it.events == ("box_returns",))
    taken_once = [step for rule in single for step in every_effect(rule.effects)] if len(writes) == 1 else []
    is_plain = all(
        slot == mark
        and (owner == role or not mark[2:])
        and (step.written is True or (step in taken_once and not (step.asks or step.by_chance)))
        for owner, step, slot in writes
    )
    return WinMark(role, way, [owner for owner, *_ in writes]) if writes and is_plain else None


def _mentions(variant: Variant, memory: tuple[Any, ...]) -> list[Use]:
    return [use for use in uses(variant) for node in nodes(use.tree) if node[:2] == memory[:2]]
