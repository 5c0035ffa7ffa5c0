"""Which parts of a variant matter for one mix."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from mafiacfg.language.effects import Cause, Effect, End, Set, every_effect
from mafiacfg.language.trees import Tree, ids_after
from mafiacfg.language.vocabulary import ENGINE_EVENTS
from mafiacfg.model.variant import DIAMOND, JOKER, Mix, Ruling, Variant


def pieces_in_play(variant: Variant, mix: Mix | None = None) -> tuple[str, ...]:
    """The roles, items and supplies that a game with this mix, or with any mix, can hold."""
    counts = variant.box if mix is None else mix
    present = {*variant.theft.tokenless_roles, DIAMOND, *variant.deck.values()}
    present |= {id for id, count in counts.items() if count > 0}
    while given := _roles_given(variant, present) - present:
        present |= given
    return tuple(id for id in (*variant.roles, *variant.items, DIAMOND, JOKER) if id in present)


def endings_in_play(variant: Variant, pieces: Collection[str]) -> tuple[str, ...]:
    """The endings that the rules of these pieces, and those of the table, can lead to."""
    reached = {effect.ending for effect in _effects_in_play(variant, pieces) if isinstance(effect, End)}
    return tuple(id for id in variant.endings if id in reached)


def rulings_in_play(variant: Variant, pieces: Collection[str]) -> dict[str, Ruling]:
    return {id: ruling for id, ruling in variant.rulings.items() if all(p in pieces for p in ruling.between)}


def _effects_in_play(variant: Variant, pieces: Collection[str | None]) -> Iterator[Effect]:
    rules = variant.rules_of([None, *pieces])
    pending, seen = list(ENGINE_EVENTS), set(ENGINE_EVENTS)
    while pending:
        event = pending.pop()
        answers = [effect for rule in rules if event in rule.events for effect in rule.effects]
        for effect in every_effect([*variant.events.get(event, ()), *answers]):
            yield effect
            if isinstance(effect, Cause) and effect.event not in seen:
                seen.add(effect.event)
                pending.append(effect.event)


def _roles_given(variant: Variant, pieces: Collection[str | None]) -> set[str]:
    """The roles that a rule in play can give to a player."""
    changes = [effect for effect in _effects_in_play(variant, pieces) if isinstance(effect, Set)]
    roles = [role for id, role in variant.roles.items() if id in pieces]

    def can_be(value: Tree) -> list[str]:
        match value:
            case ("role", str(id)):
                return [id]
            case ("if", _, then, otherwise):
                return can_be(then) + can_be(otherwise)
            case ("seen_as", _):
                return [role.passes_for for role in roles if role.passes_for]
            case ("memory" | "memory_of", str(name), *_):
                memories = (variant.memory, *(role.memory for role in variant.roles.values()))
                held = [memory[name].initial for memory in memories if name in memory]
                held += [change.value for change in changes if _starts(change.slot, value[:2])]
                return [id for tree in held for id in ids_after("role", tree)]
        return []

    return {id for change in changes if _starts(change.slot, ("role_of",)) for id in can_be(change.value)}


def _starts(tree: Tree, head: tuple[str, ...]) -> bool:
    return isinstance(tree, tuple) and tree[: len(head)] == head
