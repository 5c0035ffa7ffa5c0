"""Some lists are sets to the engine: their order shows only in the wording."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import is_dataclass, replace
from typing import Any

from mafiacfg.analysis.diff.field_words import compared_fields, hints
from mafiacfg.model.options import OptionValue

_LISTS_OF_IDS = (tuple[str, ...], OptionValue)


def in_one_order(value: Any, hint: Any = None) -> Any:
    """Any part of the model, with each list of roles, teams or events sorted. `hint` is its type there."""
    if isinstance(value, tuple):
        if hint in _LISTS_OF_IDS:
            return tuple(sorted(value))
        parts = tuple(map(in_one_order, value))
        return ("roles", *sorted(parts[1:], key=repr)) if parts[:1] == ("roles",) else parts
    if isinstance(value, Mapping):
        return {key: in_one_order(part) for key, part in value.items()}
    if is_dataclass(value) and not isinstance(value, type):
        types, names = hints(type(value)), [field.name for field in compared_fields(value)]
        return replace(value, **{name: in_one_order(getattr(value, name), types[name]) for name in names})
    return value
