"""Any field of the model, compared and put in words. One that is not known here is still said, plainly."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache
from hashlib import sha256
from typing import Any, get_type_hints

from mafiacfg.base import limits
from mafiacfg.base.fields import Text, in_language
from mafiacfg.base.text import joined, sentence
from mafiacfg.i18n.nouns import without_article
from mafiacfg.i18n.readback import Reader, spaced
from mafiacfg.language.effects import Effect
from mafiacfg.language.trees import NOBODY, Tree, Type
from mafiacfg.mixes.verdict import player_counts
from mafiacfg.model.config import encode
from mafiacfg.model.options import OptionValue
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Icon, NamedMix, Variant

# Where a field's own name would not do.
_LABELS = {
    "ahead_of": "goes before",
    "applies": "applies if",
    "aside": "set aside at the start",
    "bag_size": "tokens that may go in the bag",
    "backwards": "the box goes to the right if",
    "between": "about",
    "boss_role": "role of the first boss",
    "box_shown_on_return": "the box is shown to all on its return",
    "bag": "a token may go in the bag",
    "certain": "certain in a secret mix",
    "diamonds_with_token": "diamonds that may be taken with the token",
    "each_turn": "it starts afresh for each accusation",
    "empty_role": "role for taking nothing",
    "expect": "expected verdict",
    "extra": "extra in every mix",
    "in_box_as": "in the box, looks like",
    "games": "number of games",
    "initial": "starts as",
    "loot_role": "role for taking diamonds",
    "max": "at most",
    "max_stash": "largest stash",
    "max_take": "largest take",
    "may_add": "on a later lap, loot may be added if",
    "may_put_back": "on a later lap, diamonds may be put back if",
    "may_swap": "on a later lap, a token may be swapped if",
    "may_take_from_bag": "a token may be taken from the bag if",
    "min": "at least",
    "min_stash": "smallest stash",
    "min_take": "smallest take",
    "next_boss": "the next game is led by",
    "only_with_diamonds": "can be taken only with diamonds",
    "otherwise": "a mix that fails it is marked",
    "require": "requires that",
    "skip_if": "a player is skipped if",
    "seen_as": "shows to a look as",
    "solo": "a lone win",
    "spare_card": "a spare card is drawn",
    "take_if": "may be taken if",
    "teams": "winning teams",
    "target": "points that end it",
    "token": "played with the token of",
    "token_with_diamonds": "a token may be taken with diamonds",
    "wins_late": "settled after the other winners",
    "wins_when_out": "can win when out",
}
_UNPLAYED = ("at", "additions", "spare_options", "totals")
_PIECES = ("replaces", "token", "passes_for", "seen_as", "in_box_as", "between", "value", "deck")

hints: Callable[[Any], dict[str, Any]] = cache(get_type_hints)
MIX = hints(NamedMix)["mix"]  # as `hints` gives it, without the bounds


def label(field: str) -> str:
    return _LABELS.get(field, spaced(field))


def piece_name(variant: Variant, id: str, count: int = 1) -> str:
    """A fragment may name a piece that it does not describe."""
    return variant.name_of(id, count) if id in variant.pieces else id


def say_value(variant: Variant, field: str, hint: Any, value: Any, path: tuple[str, ...] = ()) -> str:
    """`field` and `hint` are the name and the type under which the model holds the value, at `path`."""
    if isinstance(value, bool) and label(field).endswith(" if"):
        return "always" if value else "never"
    try:
        if field == "first_player" and value == NOBODY:
            return "the boss’s neighbour"
        if hint == Tree and path[:1] == ("roles",):
            return Reader(variant).tree(value, owner=path[1])
        return _say(variant, field, hint, value)
    except KeyError:  # a fragment's rules may name what only its children have
        return str(plain(value))


def _say(variant: Variant, field: str, hint: Any, value: Any) -> str:
    if isinstance(value, Rule):
        return Reader(variant).rule(value)
    if hint == tuple[Effect, ...]:
        return f"{sentence(Reader(variant).effects(value))}."
    if (field, value) in (("max_take", limits.DIAMONDS), ("games", 0), ("target", 0)):
        return "no limit"
    if hint == Tree or isinstance(value, bool):
        return Reader(variant).tree(value)
    if value is None or value in ((), {}, ""):
        return "none"
    if isinstance(value, Mapping) and hint in (MIX, MIX | None):
        return joined(f"{n} {without_article(piece_name(variant, id, n))}" for id, n in value.items())
    if hint in (Text, Text | None):
        return in_language(value)
    if isinstance(value, Type):
        return value.phrase
    if isinstance(value, tuple):
        if field == "players":
            return player_counts(variant)
        if field == "answers":
            return joined(f"“{spaced(answer)}”" for answer in value)
        return joined(_say(variant, field, None, part) for part in value)
    if field == "ahead_of":
        owner, _, name = value.rpartition(".")
        return f"the rule “{spaced(name)}”" + (f" of {piece_name(variant, owner)}" if owner else "")
    if isinstance(value, str) and (field in _PIECES or field.endswith("_role")):
        return piece_name(variant, value)
    return in_language(variant.teams[value].name) if field in ("team", "teams") else str(plain(value))


def plain(value: Any) -> Any:
    """As JSON data."""
    if isinstance(value, Icon):
        return f"{value.format.upper()} {sha256(value.data).hexdigest()[:8]}"
    return encode(value)


def fine_print(value: Any, other: Any) -> str:
    """The parts of a value that another lacks, for two that read the same in words."""
    theirs = dict(_leaves(plain(other), ()))
    own = [
        f"{'.'.join(path)}: {leaf}" if path else str(leaf)
        for path, leaf in _leaves(plain(value), ())
        if path not in theirs or theirs[path] != leaf
    ]
    return f" [{', '.join(own)}]" if own else ""


def _leaves(data: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(data, dict | list) and data:
        for key, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(part, (*path, str(key)))
    else:
        yield path, data


def is_record(value: Any) -> bool:
    """Whether it is compared field by field."""
    return is_dataclass(value) and not isinstance(value, Rule | Icon)


def compared_fields(record: Any) -> dict[str, Any]:
    """With their types. Not those that say where something was written, or that only `check` reads."""
    types = hints(type(record))
    return {field.name: types[field.name] for field in fields(record) if field.name not in _UNPLAYED}


def in_one_order(value: Any, hint: Any = None) -> Any:
    """Any part of the model, with the lists sorted that are sets to the engine. `hint` is its type."""
    if isinstance(value, tuple):
        if hint in (tuple[str, ...], OptionValue):
            return tuple(sorted(value))
        parts = tuple(map(in_one_order, value))
        return ("roles", *sorted(parts[1:], key=repr)) if parts[:1] == ("roles",) else parts
    if isinstance(value, Mapping):
        return {key: in_one_order(part) for key, part in value.items()}
    if is_dataclass(value) and not isinstance(value, type):
        compared = compared_fields(value).items()
        return replace(value, **{name: in_one_order(getattr(value, name), it) for name, it in compared})
    return value
