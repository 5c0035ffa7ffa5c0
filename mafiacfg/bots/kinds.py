"""Roles that the rules cannot tell apart are one kind to the bots."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from mafiacfg.model.config import encode
from mafiacfg.model.variant import Variant


def kinds_of(variant: Variant, pieces: Collection[str], options: Mapping[str, Any]) -> dict[str, str]:
    """For each role and item, the first that plays just as it does in a game with these pieces."""
    special = singled_out(variant, pieces, options)
    plain = {id: _behaviour(variant, id) for id in variant.roles if id not in special}
    firsts = {id: next(other for other in plain if plain[other] == plain[id]) for id in plain}
    return {id: firsts.get(id, id) for id in (*variant.items, *variant.roles)}


def singled_out(variant: Variant, pieces: Collection[str], options: Mapping[str, Any]) -> set[str | None]:
    """The roles and items that are named by anything that is played in a game with these pieces."""
    roles = {id: role for id, role in variant.roles.items() if id in pieces}
    rules = variant.rules_of([None, *pieces])
    played = replace(variant, roles=roles, rules=rules, legality={}, advised_jokers={})
    named = {
        *variant.theft.tokenless_roles,
        *(role.seen_as for role in roles.values()),
        *(role.passes_for for role in roles.values()),
    }
    named.update(role.in_box_as for role in roles.values())
    for word, id in references(encode(played, with_wording=False)):
        if word in ("role", "item", "mix"):
            named.add(id)
        elif word == "option" and isinstance(listed := options.get(id), tuple):
            named.update(listed)
    return named


def references(encoded: Any) -> Iterator[tuple[str, str]]:
    """The nodes such as `["role", id]` in a part of a config."""
    match encoded:
        case [str(word), str(id)]:
            yield word, id
        case list() | dict():
            for part in encoded.values() if isinstance(encoded, dict) else encoded:
                yield from references(part)


def _behaviour(variant: Variant, id: str) -> Any:
    role = replace(variant.roles[id], replaces=None, token=None)
    rules = tuple(replace(rule, id="", owner=None) for rule in variant.rules_of([id]))
    return encode((role, rules), with_wording=False)
