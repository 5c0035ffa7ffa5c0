"""Which rules a reader needs in order to understand one role or item."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.language.trees import Tree, nodes
from mafiacfg.language.vocabulary import MEMORIES
from mafiacfg.model.expressions import uses
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant


def rules_bearing_on(variant: Variant, piece: str) -> list[Rule]:
    """Its own, those that share a memory with it, the table's that name it, and those that prepare them."""
    named: dict[KeyPath, set[Tree]] = defaultdict(set)
    written: dict[KeyPath, set[Tree]] = defaultdict(set)
    for use in uses(variant):
        named[use.path[:2]] |= {node[:2] for node in nodes(use.tree)}
        if use.is_slot and isinstance(use.tree, tuple):
            written[use.path[:2]].add(use.tree[:2])

    def memories(places: Iterable[KeyPath]) -> set[Tree]:
        names = (name for place in places for name in named[place])
        return {name for name in names if isinstance(name, tuple) and name[0] in MEMORIES}

    def shares(rule: Rule, kept: set[Tree]) -> bool:
        """Another role's memory may go by the same name, and be another."""
        role = variant.roles.get(rule.owner or "")
        return bool(kept - {("memory_of", name) for name in (role.memory if role else ())})

    rules: dict[KeyPath, Rule] = {("rules", at): rule for at, rule in enumerate(variant.rules)}
    found = {("roles", piece), *(place for place, rule in rules.items() if rule.owner == piece)}
    own = memories(found)
    for place, rule in rules.items():
        if shares(rule, named[place] & own) or (
            rule.owner is None and named[place] & {("role", piece), ("item", piece)}
        ):
            found.add(place)
    needed = memories(found)
    return [rule for place, rule in rules.items() if place in found or shares(rule, written[place] & needed)]
