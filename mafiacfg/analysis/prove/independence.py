"""Tells from their declarations alone that two rules cannot affect each other, in either order."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from mafiacfg.language.effect import Kind
from mafiacfg.language.effects import every_effect
from mafiacfg.language.parts import Part
from mafiacfg.language.trees import Tree, nodes
from mafiacfg.language.vocabulary import MEMORIES, WORDS
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

# It makes no difference who adds to these first.
_ONLY_GROW = {Part.REVEALED, Part.OUT, Part.KNOWLEDGE, Part.SILENCE, Part.PROTECTION}
_FAR_REACHING = {Part.COURSE, Part.ROLES, Part.BELIEFS, Part.OTHER}


class Footprint(NamedTuple):
    """Parts of the state, with each memory as one of its own."""

    reads: set[str]
    writes: set[str]

    def is_independent_of(self, other: Footprint) -> bool:
        """Errs only by saying no."""
        shared = self.writes & other.reads | other.writes & self.reads
        shared |= (self.writes & other.writes) - _ONLY_GROW
        return not shared and _FAR_REACHING.isdisjoint(self.writes | other.writes)


def footprint(variant: Variant, rule: Rule) -> Footprint:
    reads: set[str] = {Part.SILENCE}
    writes: set[str] = set()
    trees = [rule.condition, rule.targets or False, rule.holders or False]
    for effect in every_effect(rule.effects):
        trees += effect.trees()
        reads |= effect.parts_read(variant.type_of)
        writes |= effect.parts_written() - ({Part.MEMORY} - effect.writes)
        writes |= {f"memory {slot[1]}" for slot in effect.values_of(Kind.SLOT) if slot[0] in MEMORIES}
        if any(_is_answered(variant, event) for event in effect.causes):
            writes.add(Part.COURSE)
    reads.update(part for tree in trees for part in _read_by(tree))
    if (rule.owner or rule.holders) and not rule.even_when_out:
        reads.add(Part.OUT)
    if rule.owner in variant.items:
        reads.add(Part.POCKETS)
    if not rule.owner:
        reads.update([Part.BOSS] if rule.may or variant.can_be_idle else [])
    if variant.can_be_idle:  # a player who shows or loses something finds out what he really has
        reads |= {Part.REVEALED, Part.POCKETS}
    for touched in (reads, writes):
        if Part.MEMORY in touched:
            touched.update(f"memory {name}" for memories in variant.memories for name in memories)
    return Footprint(reads, writes)


def _read_by(tree: Tree) -> Iterator[str]:
    for operator, *arguments in nodes(tree):
        if operator in MEMORIES:
            yield f"memory {arguments[0]}"
        elif operator in WORDS:
            yield from WORDS[operator].reads


def _is_answered(variant: Variant, event: str) -> bool:
    is_ruled = event in variant.events or any(event in rule.events for rule in variant.rules)
    return is_ruled or event in variant.awaited_events
