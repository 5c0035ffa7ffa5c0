"""The part of a variant that can act in games of one setup. Fouls are left out."""

from __future__ import annotations

from collections.abc import Collection
from copy import copy

from mafiacfg.language.events import engine_events
from mafiacfg.language.parts import Part
from mafiacfg.language.state import Setup
from mafiacfg.language.trees import Type
from mafiacfg.mixes.conditions import setup_facts
from mafiacfg.model.in_play import InPlay
from mafiacfg.model.variant import Variant


class LiveRules(InPlay):
    def __init__(self, variant: Variant, setup: Setup) -> None:
        facts = setup_facts(variant, setup.players, setup.mix, setup.options)
        super().__init__(variant, (id for id, count in setup.mix.items() if count), facts, fouls=False)
        self.setup = setup
        self._take_stock()
        # Of the whole game, for these leave their marks after the rules are spent.
        self.deceivers = [effect for effect in self.effects if Part.BELIEFS in effect.parts_written()]
        self.can_be_idle = bool(self.deceivers) or Part.SILENCE in self.written
        self._tokens_stray = bool(self.copied) and Part.TOKENS in self.written
        of_the_theft = {id for id, event in engine_events(variant.events).items() if "theft" in event.binds}
        self.acts_in_theft = any(of_the_theft.intersection(rule.events) for rule in self.rules)
        caused = {event for effect in self.effects for event in effect.causes}
        self.opening = {
            *of_the_theft,
            "box_returns",
        } - caused  # the events that are over by the first accusation

    @property
    def roles_change(self) -> bool:
        """Whoever believes that he has a role answers its rules too."""
        return Part.ROLES in self.written or bool(self.deceivers)

    def without(self, spent: Collection[str]) -> LiveRules:
        """What can still act once these rules cannot."""
        rest = copy(self)
        rest.rules = [rule for rule in self.rules if rule.id not in spent]
        rest.effects = [effect for event in self.events for effect in rest.effects_on(event)]
        rest._take_stock()
        return rest

    def can_gain_holders(self, piece: str) -> bool:
        """After the theft."""
        theft, type_of = self.variant.theft, self.variant.type_of
        is_role = piece in self.variant.roles
        kind = Type.ROLE if is_role else Type.ITEM
        return (
            piece in (theft.loot_role, theft.empty_role, *self.copied)
            or bool(self.deceivers)
            or any(kind in effect.hands_out(type_of) for effect in self.effects)
        )

    def _take_stock(self) -> None:
        self.written = {part for effect in self.effects for part in effect.parts_written()}

    def has_one_holder_at_most(self, piece: str) -> bool:
        variant, theft = self.variant, self.variant.theft
        if piece in (theft.loot_role, theft.empty_role, *self.copied):
            return False
        if variant.deck and piece in variant.roles:
            return list(variant.deck.values()).count(piece) <= 1
        if self._tokens_stray:  # a role may have left its token behind
            return False
        aside = variant.items[piece].aside if piece in variant.items else 0
        return self.setup.mix.get(piece, 0) + aside + (piece == theft.boss_role) <= 1
