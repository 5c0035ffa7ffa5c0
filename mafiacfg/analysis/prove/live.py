"""The part of a variant that can act in games of one setup. Fouls are left out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from mafiacfg.engine.state import Setup
from mafiacfg.language.effects import Cause, Effect, End, If, Set
from mafiacfg.language.folding import fold
from mafiacfg.language.trees import Tree
from mafiacfg.language.vocabulary import ENGINE_EVENTS
from mafiacfg.mixes.conditions import setup_facts
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

FOUL = "foul"


class LiveRules:
    """Errs only by including too much: a rule that is not here cannot fire."""

    def __init__(self, variant: Variant, setup: Setup) -> None:
        self.variant, self.setup = variant, setup
        self._facts = setup_facts(variant, setup.players, setup.mix, setup.options)
        theft = variant.theft
        self.unlimited = {theft.loot_role, theft.empty_role}  # any number may have these roles
        self.pieces = {*theft.tokenless_roles, *variant.deck.values()}
        self.pieces |= {id for id, count in setup.mix.items() if count}
        self.events = set(ENGINE_EVENTS) - {FOUL}
        self.endings: set[str] = set()
        self.roles_change = False
        size = 0
        while size < len(self.pieces) + len(self.events):  # until no rule brings in anything new
            size = len(self.pieces) + len(self.events)
            self.rules = [rule for rule in variant.rules if self._is_live(rule)]
            for event in list(self.events):
                for effect in self.effects_on(event):
                    self._follow(effect)
        self.roles = {id: role for id, role in variant.roles.items() if id in self.pieces}

    def folded(self, tree: Tree) -> Tree:
        return fold(tree, self._facts)

    def effects_on(self, event: str) -> Iterator[Effect]:
        """Those of an event's own course, and of the rules that answer it."""
        yield from self._reachable(self.variant.events.get(event, ()))
        for rule in self.rules:
            if event in rule.events:
                yield from self._reachable(rule.effects)

    def branches(self, effect: If) -> tuple[tuple[Effect, ...], ...]:
        """Those that the setup leaves possible."""
        holds = self.folded(effect.condition)
        if isinstance(holds, bool):
            return (effect.then if holds else effect.otherwise,)
        return effect.then, effect.otherwise

    def has_one_holder_at_most(self, piece: str) -> bool:
        variant = self.variant
        if piece in self.unlimited or (self.roles_change and piece in variant.roles):
            return False
        if variant.deck and piece in variant.roles:
            return list(variant.deck.values()).count(piece) <= 1
        return self.setup.mix.get(piece, 0) + (piece == variant.theft.boss_role) <= 1

    def _is_live(self, rule: Rule) -> bool:
        return (
            (rule.owner is None or rule.owner in self.pieces)
            and not self.events.isdisjoint(rule.events)
            and self.folded(rule.condition) is not False
        )

    def _reachable(self, effects: Iterable[Effect]) -> Iterator[Effect]:
        for effect in effects:
            yield effect
            for branch in self.branches(effect) if isinstance(effect, If) else ():
                yield from self._reachable(branch)

    def _follow(self, effect: Effect) -> None:
        match effect:
            case Cause():
                self.events.add(effect.event)
            case End():
                self.endings.add(effect.ending)
            case Set(slot=("role_of", _), value=("role", role)):
                self.roles_change = True
                self.pieces.add(role)
            case Set(slot=("role_of", _)):
                self.roles_change = True
                self.pieces.update(self.variant.roles)
