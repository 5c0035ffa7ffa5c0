"""Which parts of a variant matter for one mix."""

from __future__ import annotations

from collections.abc import Collection

from mafiacfg.language.vocabulary import ENGINE_EVENTS
from mafiacfg.model.rules import Cause, End, every_effect
from mafiacfg.model.variant import DIAMOND, JOKER, Mix, Ruling, Variant


def pieces_in_play(variant: Variant, mix: Mix | None = None) -> tuple[str, ...]:
    """The roles, items and supplies that a game with this mix, or with any mix, can hold."""
    counts = variant.box if mix is None else mix
    present = {*variant.theft.tokenless_roles, DIAMOND, *variant.deck.values()}
    present |= {id for id, count in counts.items() if count > 0}
    # A role that has no token and no card can only come from a rule that gives it.
    if not variant.deck:
        present |= {id for id in variant.roles if id not in variant.box}
    return tuple(id for id in (*variant.roles, *variant.items, DIAMOND, JOKER) if id in present)


def endings_in_play(variant: Variant, pieces: Collection[str]) -> tuple[str, ...]:
    """The endings that the rules of these pieces, and those of the table, can lead to."""
    rules = variant.rules_of([None, *pieces])
    pending, seen, reached = list(ENGINE_EVENTS), set(ENGINE_EVENTS), set()
    while pending:
        event = pending.pop()
        answers = [effect for rule in rules if event in rule.events for effect in rule.effects]
        for effect in every_effect([*variant.events.get(event, ()), *answers]):
            if isinstance(effect, End):
                reached.add(effect.ending)
            elif isinstance(effect, Cause) and effect.event not in seen:
                seen.add(effect.event)
                pending.append(effect.event)
    return tuple(id for id in variant.endings if id in reached)


def rulings_in_play(variant: Variant, pieces: Collection[str]) -> dict[str, Ruling]:
    return {id: ruling for id, ruling in variant.rulings.items() if all(p in pieces for p in ruling.between)}
