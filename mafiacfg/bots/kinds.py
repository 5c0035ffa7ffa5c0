"""Roles that the rules cannot tell apart are one kind to the bots."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from mafiacfg.model.config import encode
from mafiacfg.model.variant import Variant


def kinds_of(variant: Variant, pieces: Collection[str], options: Mapping[str, Any]) -> dict[str, str]:
    """For each role and item, the first that plays just as it does in a game with these pieces."""
    rules = variant.rules_of([None, *pieces])
    parts = variant.theft, variant.events, variant.endings, variant.scoring, variant.memory, rules
    roles = tuple(role for id, role in variant.roles.items() if id in pieces)
    written = str(encode((*parts, roles), with_wording=False))
    named = {*variant.theft.tokenless_roles, *(role.passes_for for role in roles)}
    for id, value in options.items():
        if isinstance(value, tuple) and str(["option", id]) in written:
            named.update(value)
    firsts: dict[str, str] = {}
    kinds = {id: id for id in variant.items}
    for id in variant.roles:
        is_named = id in named or str(["role", id]) in written or str(["mix", id]) in written
        kinds[id] = id if is_named else firsts.setdefault(_behaviour(variant, id), id)
    return kinds


def _behaviour(variant: Variant, id: str) -> str:
    role = replace(variant.roles[id], replaces=None, token=None)
    rules = tuple(replace(rule, id="", owner=None) for rule in variant.rules_of([id]))
    return str(encode((role, rules), with_wording=False))
