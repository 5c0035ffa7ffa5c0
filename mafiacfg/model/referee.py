"""The rules that a real table cannot play without a referee, or an app: secret picks and private facts."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from mafiacfg.language.effects import every_effect
from mafiacfg.language.events import engine_events
from mafiacfg.model.in_play import InPlay
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant


def needs_referee(rule: Rule) -> bool:
    return rule.secret or any(effect.needs_referee for effect in every_effect(rule.effects))


def refereed_rules(variant: Variant, pieces: Collection[str]) -> list[Rule]:
    """Those that can act among these pieces, in the order in which they do."""
    return list(filter(needs_referee, in_order_of_play(variant, InPlay(variant, pieces).rules)))


def in_order_of_play(variant: Variant, rules: Iterable[Rule]) -> list[Rule]:
    """Those that nothing here leads to come last."""
    rules = sorted(rules, key=lambda rule: rule.instead)
    visited: set[str] = set()

    def acting_on(event: str) -> Iterator[Rule]:
        if event in visited:
            return
        visited.add(event)
        answers = [rule for rule in rules if event in rule.events]
        yield from answers
        for effects in (*(rule.effects for rule in answers), variant.events.get(event, ())):
            for caused in (caused for effect in every_effect(effects) for caused in effect.causes):
                yield from () if caused in engine_events(variant.events) else acting_on(caused)

    acting = [rule for event in engine_events(variant.events) for rule in acting_on(event)]
    return list({rule.id: rule for rule in (*acting, *rules)}.values())
