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
    """Its own, those of the table that name it or share a memory with it, and those that prepare for them."""
    named: dict[KeyPath, set[Tree]] = defaultdict(set)
    written: dict[KeyPath, set[Tree]] = defaultdict(set)
    for use in uses(variant):
        named[use.path[:2]] |= {node[:2] for node in nodes(use.tree)}
        if use.is_slot and isinstance(use.tree, tuple):
            written[use.path[:2]].add(use.tree[:2])

    def memories(places: Iterable[KeyPath]) -> set[Tree]:
        names = (name for place in places for name in named[place])
        return {name for name in names if isinstance(name, tuple) and name[0] in MEMORIES}

    rules: dict[KeyPath, Rule] = {("rules", at): rule for at, rule in enumerate(variant.rules)}
    of_table = [place for place, rule in rules.items() if rule.owner is None]
    found = {("roles", piece), *(place for place, rule in rules.items() if rule.owner == piece)}
    signs = {("role", piece), ("item", piece), *memories(found)}
    found |= {place for place in of_table if named[place] & signs}
    needed = memories(found)
    return [
        rule
        for place, rule in rules.items()
        if place in found or (place in of_table and written[place] & needed)
    ]
