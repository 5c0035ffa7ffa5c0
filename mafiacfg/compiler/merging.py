"""How a file changes what it inherits, and when two parents disagree."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.syntax.document import value_at as value_at

Data = dict[str, Any]

PIECE_SECTIONS = ("roles", "items", "supplies")
# The rules that a piece may write with only their steps, each with its other keys.
SHORT_FORMS: dict[str, Data] = {
    "if_accused": {"instead_of": "reveal", "if": "accused == me"},
    "also_if_accused": {"when": "reveal", "if": "accused == me"},
    "if_eliminated": {"when": "eliminated", "if": "victim == me", "even_when_out": True},
    "if_taken": {"when": "takes", "if": "taker == me"},
}
# These describe one file, so they are not inherited.
OWN_KEYS = frozenset(
    {"mafiacfg", "id", "name", "text", "author", "version", "license", "language"}
    | {"extends", "fragment", "examples", "retired"}
)
# In these sections an entry merges by key too. In the others it is replaced whole.
_MERGED_ENTRIES = frozenset(
    {"roles", "items", "supplies", "teams", "settings", "endings", "legality", "advised_jokers"}
    | {"rulings", "order_of_play", "scoring", "series_points"}
)


def merges_by_key(path: KeyPath) -> bool:
    match path:
        case () | ("roles" | "items", _, "rules" | "memory") | (_, _, "text_with") | ("series", "options"):
            return True
        case (section,):
            return section not in OWN_KEYS
        case (section, _):
            return section in _MERGED_ENTRIES
    return False


def unit_of(path: KeyPath) -> KeyPath:
    """The part of a path that comes from one file as a whole."""
    return next((path[:depth] for depth in range(len(path)) if not merges_by_key(path[:depth])), path)


def overlay(base: Mapping[str, Any], changes: Mapping[str, Any], path: KeyPath = ()) -> Data:
    """`base` with `changes` made to it. Neither is altered; the result shares their values."""
    merged = dict(base)
    for key, value in changes.items():
        if value is None:
            merged.pop(key, None)
        elif isinstance(value, dict) and merges_by_key((*path, key)):
            merged[key] = overlay(base.get(key, {}), value, (*path, key))
        else:
            merged[key] = value
    return merged


def writes(data: Mapping[str, Any], path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Each value that a file sets, or removes with None, as a whole."""
    for key, value in data.items():
        if value and isinstance(value, dict) and merges_by_key((*path, key)):
            yield from writes(value, (*path, key))
        else:
            yield (*path, key), value


def nested(changes: Mapping[KeyPath, Any]) -> Data:
    """The opposite of `writes`."""
    data: Data = {}
    for path, value in changes.items():
        inner: dict[Any, Any] = data
        for key in path[:-1]:
            inner = inner.setdefault(key, {})
        inner[path[-1]] = value
    return data
