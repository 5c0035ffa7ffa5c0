"""The part of a variant that can act in games of one setup. Fouls are left out."""

from __future__ import annotations

from mafiacfg.engine.state import Setup
from mafiacfg.language.events import engine_events
from mafiacfg.language.parts import Part
from mafiacfg.mixes.conditions import setup_facts
from mafiacfg.model.in_play import InPlay
from mafiacfg.model.variant import Variant


class LiveRules(InPlay):
    def __init__(self, variant: Variant, setup: Setup) -> None:
        facts = setup_facts(variant, setup.players, setup.mix, setup.options)
        super().__init__(variant, (id for id, count in setup.mix.items() if count), facts, fouls=False)
        self.setup = setup
        self.written = {part for effect in self.effects for part in effect.parts_written()}
        # Whoever believes that he has a role answers its rules too.
        self.roles_change = not self.written.isdisjoint({Part.ROLES, Part.BELIEFS})
        of_the_theft = {id for id, event in engine_events(variant.events).items() if "theft" in event.binds}
        self.acts_in_theft = any(of_the_theft.intersection(rule.events) for rule in self.rules)

    def has_one_holder_at_most(self, piece: str) -> bool:
        variant, theft = self.variant, self.variant.theft
        if piece in (theft.loot_role, theft.empty_role, *self.copied) or Part.BELIEFS in self.written:
            return False
        if variant.deck and piece in variant.roles:
            return list(variant.deck.values()).count(piece) <= 1
        if self.copied and Part.TOKENS in self.written:  # a role may have left its token behind
            return False
        aside = variant.items[piece].aside if piece in variant.items else 0
        return self.setup.mix.get(piece, 0) + aside + (piece == theft.boss_role) <= 1
