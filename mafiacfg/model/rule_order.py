"""The order in which rules answer an event, and the pairs for which the file leaves that open."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from graphlib import TopologicalSorter
from itertools import combinations, count, dropwhile
from typing import NamedTuple

from mafiacfg.language.effects import every_effect
from mafiacfg.model.footprint import Footprint
from mafiacfg.model.logic import Premises, can_hold
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

_MOST_PAIRS = 5_000  # that are weighed; any further pair is taken to compete


class Rivals(NamedTuple):
    first: Rule
    second: Rule
    event: str


class Rivalry:
    """Says of two rules of one variant whether their order can make a difference."""

    def __init__(self, variant: Variant) -> None:
        rules, premises = {rule.id: rule for rule in variant.rules}, cache(lambda: Premises(variant))
        self._asked = count()
        self._footprint = cache(lambda id: Footprint(variant, rules[id]))
        self._conditions = cache(lambda id: premises().of(rules[id]))

    def matters(self, one: Rule, other: Rule) -> bool:
        """For two that answer one event in the same way. Errs only by saying yes."""
        if next(self._asked) > _MOST_PAIRS:
            return True
        tests = [*self._conditions(one.id), *self._conditions(other.id)]
        if not one.instead:  # then both run, and the first may make the second apply
            mine, theirs = self._footprint(one.id), self._footprint(other.id)
            if not (mine.disturbs(theirs) or theirs.disturbs(mine)):
                return False
            tests = [test for test in tests if not (mine.changes(test) or theirs.changes(test))]
        return can_hold(tests)


def competing_rules(variant: Variant) -> Iterator[Rivals]:
    """The pairs whose order matters, and rests on nothing but the alphabet."""
    rivalry = Rivalry(variant)
    return (pair for pair in _unordered(variant) if rivalry.matters(pair.first, pair.second))


def owners_displaced_by(variant: Variant, id: str) -> list[str]:
    """The other pieces whose rule could have replaced the same event, had this one not come first."""
    rule, *later = dropwhile(lambda rule: rule.id != id, variant.rules)
    rivalry, events = Rivalry(variant), set(rule.events)
    rivals = (it for it in later if it.instead and events & {*it.events} and rivalry.matters(rule, it))
    return list(dict.fromkeys(it.owner for it in rivals if it.owner and it.owner != rule.owner))


def in_order(variant: Variant, said: Mapping[str, set[str]]) -> Variant:
    """`said` has, by rule, those that it goes before, with no circle. An item's rule precedes a role's.

    The rules come sorted by priority and id. One moves only if it must, so a released variant keeps its hash.
    """
    variant = _with_order(variant, said)
    if not variant.rules_of(variant.items):
        return variant
    rivalry, ahead = Rivalry(variant), {rule.id: set(rule.ahead_of) for rule in variant.rules}
    for first, second, _ in _unordered(variant):
        item, role = (first, second) if first.owner in variant.items else (second, first)
        is_due = item.owner in variant.items and role.owner in variant.roles and item.id not in ahead[role.id]
        if is_due and rivalry.matters(item, role):
            for id in [id for id in ahead if id == item.id or item.id in ahead[id]]:
                ahead[id] |= {role.id, *ahead[role.id]}
    return _with_order(variant, ahead)


def in_former_order(variant: Variant) -> Variant | None:
    """For records saved when a role's rule could ask for its move before an item's; None if it never did."""
    asking = [
        rule
        for rule in variant.rules
        if not rule.instead
        and (rule.may or any(it.asks or it.by_chance for it in every_effect(rule.effects)))
    ]
    moved = ((item, role) for item in asking if item.owner in variant.items for role in asking)
    if not any(role.id in item.ahead_of and role.id < item.id for item, role in moved):
        return None
    rules = sorted(variant.rules, key=lambda rule: (1,) if rule.instead else (0, -rule.priority, rule.id))
    return None if tuple(rules) == variant.rules else replace(variant, rules=tuple(rules))


def _unordered(variant: Variant) -> Iterator[Rivals]:
    for first, second in combinations(variant.rules, 2):
        for event in first.events if first.instead == second.instead else ():
            if event in second.events and not first.goes_before(second):
                yield Rivals(first, second, event)
                break


def _with_order(variant: Variant, said: Mapping[str, set[str]]) -> Variant:
    """A rule takes the priority of one that it goes before, if that is higher."""
    if not any(said.values()):
        return variant
    priorities = {rule.id: rule.priority for rule in variant.rules}
    followers: dict[str, frozenset[str]] = {}
    for id in TopologicalSorter({id: said.get(id, ()) for id in priorities}).static_order():
        followers[id] = frozenset(said.get(id, ())).union(*(followers[other] for other in said.get(id, ())))
        priorities[id] = max(priorities[other] for other in (id, *followers[id]))
    rules = [
        replace(rule, priority=priorities[rule.id], ahead_of=tuple(sorted(followers[rule.id])))
        for rule in variant.rules
    ]
    rules.sort(key=lambda rule: (-rule.priority, rule.id))
    placed: dict[str, Rule] = {}
    for rule in rules:
        due = [other for other in rules if other is rule or rule.id in other.ahead_of]
        placed |= {other.id: other for other in sorted(due, key=lambda other: -len(other.ahead_of))}
    return replace(variant, rules=tuple(placed.values()))
