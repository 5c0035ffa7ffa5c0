"""Roles that the rules cannot tell apart are one kind to the bots."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from mafiacfg.model.config import encode
from mafiacfg.model.variant import Variant


def kinds_of(variant: Variant, pieces: Collection[str], options: Mapping[str, Any]) -> dict[str, str]:
    """For each role and item, the first that plays just as it does in a game with these pieces."""
    written = _written(variant, pieces)
    listed = _listed(variant, pieces, options, written)
    firsts: dict[str, str] = {}
    kinds = {id: id for id in variant.items}
    for id in variant.roles:
        is_special = id in listed or _mentions(written, id)
        kinds[id] = id if is_special else firsts.setdefault(_behaviour(variant, id), id)
    return kinds


def is_named(variant: Variant, id: str) -> bool:
    """Whether anything that is played, in any mix, singles out this role or item."""
    written = _written(variant, variant.pieces)
    return id in _listed(variant, variant.pieces, variant.option_values, written) or _mentions(written, id)


def _written(variant: Variant, pieces: Collection[str]) -> str:
    """All that is played in a game with these pieces."""
    roles = {id: role for id, role in variant.roles.items() if id in pieces}
    played = replace(
        variant, roles=roles, rules=variant.rules_of([None, *pieces]), legality={}, advised_jokers={}
    )
    return str(encode(played, with_wording=False))


def _listed(
    variant: Variant, pieces: Collection[str], options: Mapping[str, Any], written: str
) -> set[str | None]:
    listed = {
        *variant.theft.tokenless_roles,
        *(role.passes_for for id, role in variant.roles.items() if id in pieces),
    }
    for id, value in options.items():
        if isinstance(value, tuple) and str(["option", id]) in written:
            listed.update(value)
    return listed


def _mentions(written: str, id: str) -> bool:
    return any(str([word, id]) in written for word in ("role", "item", "mix"))


def _behaviour(variant: Variant, id: str) -> str:
    role = replace(variant.roles[id], replaces=None, token=None)
    rules = tuple(replace(rule, id="", owner=None) for rule in variant.rules_of([id]))
    return str(encode((role, rules), with_wording=False))
