"""The part of a variant that can act in games of one setup, and what it declares that it reads."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import Any

from mafiacfg.analysis.prove.lazy.guesses import EVERYTHING, ROLES, SEATS, Detail, Holder
from mafiacfg.analysis.prove.lazy.words import ABOUT_SEATS
from mafiacfg.language.parts import Part
from mafiacfg.language.state import Setup
from mafiacfg.language.trees import Type, mentions, nodes
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.mixes.conditions import setup_facts
from mafiacfg.model.expressions import uses
from mafiacfg.model.in_play import InPlay
from mafiacfg.model.rule_order import competing_rules
from mafiacfg.model.variant import Variant


class LiveRules(InPlay):
    """Fouls are left out."""

    def __init__(self, variant: Variant, setup: Setup) -> None:
        facts = setup_facts(variant, setup.players, setup.mix, setup.options)
        super().__init__(variant, (id for id, count in setup.mix.items() if count), facts, fouls=False)
        self.setup = setup

    @cached_property
    def alone(self) -> Variant:
        """The variant without the rules that cannot fire. It plays this setup alike, and faster."""
        return replace(self.variant, rules=tuple(self.rules))

    @cached_property
    def _nodes(self) -> list[tuple[Any, ...]]:
        used = (use for use in uses(self.alone) if use.path[0] != "roles" or use.path[1] in self.roles)
        return [node for use in used if "series" not in use.context for node in nodes(use.tree)]

    @cached_property
    def words(self) -> set[str]:
        return {node[0] for node in self._nodes} & WORDS.keys()

    @cached_property
    def numbers(self) -> set[int]:
        """Those that the count of accusations is compared to. Where that varies, a long game's."""
        compared = [part for node in self._nodes if mentions(node, ("accusations",)) for part in node[1:]]
        fixed = {number for part in compared if type(number := self.folded(part)) is int}
        return fixed or {2 * self.setup.players}

    @cached_property
    def read(self) -> set[Part]:
        return self._read_by_effects.union(*(WORDS[name].reads for name in self.words))

    @cached_property
    def names_tokens(self) -> bool:
        """Whether a rule can ask which tokens lie in a place."""
        moves_tokens = any(
            Type.ROLE in effect.hands_out(self.variant.type_of)
            for effect in self.effects
            if Part.BOX in effect.writes
        )
        return moves_tokens or any(Part.TOKENS in WORDS[name].reads for name in self.words)

    def unforgettable(self) -> set[Detail]:
        """The details that it reads in some way that the search cannot watch."""
        watched = {*ABOUT_SEATS, "box_empty", *(name for name in WORDS if WORDS[name].gives is Type.PLACE)}
        unwatched = self._read_by_effects.union(*(WORDS[name].reads for name in self.words - watched))
        unwatched.update(part for effect in self.effects for part in effect.writes if part is Part.OTHER)
        needs = {Part.OTHER: EVERYTHING, Part.SEATS: SEATS, Part.BOX: ROLES, Part.RESERVES: ROLES}
        kept: set[Detail] = {detail for part, detail in needs.items() if part in unwatched}
        # The theft's own instructions look at these tokens by name.
        for id, role in self.roles.items():
            if role.in_box_as or role.take_if is not True:
                kept |= {Holder(id), Holder(role.in_box_as or id)}
        kept.update(["bag"] if self.variant.theft.may_take_from_bag else ())
        kept.update([ROLES] if self._hangs_on("saw_tokens") else ())
        return kept | ({EVERYTHING} if self.variant.deck and self.alone.has_own_path else set())

    def _hangs_on(self, word: str) -> bool:
        """What is only told changes no game, and counts only where two orders of rules are compared."""
        facts = (fact for effect in self.alone.every_effect() for fact in effect.told_facts.values())
        told = sum(node[0] == word for fact in facts for node in nodes(fact))
        used = sum(node[0] == word for node in self._nodes)
        return used > told or (used > 0 and any(competing_rules(self.alone)))

    @cached_property
    def _read_by_effects(self) -> set[Part]:
        return {part for effect in self.effects for part in effect.parts_read(self.variant.type_of)}
