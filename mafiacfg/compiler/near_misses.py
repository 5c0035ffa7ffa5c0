"""Finds an entry that was meant to change an inherited one, and by a slip in its id adds another."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.text import normalized
from mafiacfg.compiler.layer import Layer
from mafiacfg.compiler.merging import Data, merges_by_key
from mafiacfg.compiler.tidying import piece_names

# Their keys are checked as names or against the schema.
_CLOSED_SECTIONS = ("box", "table", "deck", "options", "theft", "players")
_MOST_COMPARISONS = 200_000


def near_misses(layer: Layer, data: Data) -> Iterator[Finding]:
    mentions = Counter(re.findall(r"\w+", re.sub("#.*", "", layer.document.text.lower())))
    names = piece_names(layer.inherited)
    for path, own, inherited in _sections(data, layer.inherited):
        untouched = {normalized(id).replace(" ", ""): id for id in inherited if id not in own}
        for id, entry in own.items():
            if id in inherited or entry is None:
                continue
            letters = normalized(id).replace(" ", "")
            meant = untouched.get(letters)
            # One that is used elsewhere in the file, or says what it replaces, is new on purpose.
            is_new = mentions[id] > 1 or (isinstance(entry, dict) and "replaces" in entry)
            if not (meant or is_new) and len(own) * len(untouched) < _MOST_COMPARISONS:
                named = names.find(id) if path in (("roles",), ("items",)) else None
                near = (old for plain, old in untouched.items() if old == named or _is_slip(letters, plain))
                meant = next(near, None)
            if meant:
                message = f"`{id}` is a new entry: it does not change the inherited `{meant}`."
                fix = f"Did you mean `{meant}`? If not, choose an id that is less like it."
                yield Finding("similar-id", message, (Spot((*path, id), on_key=True),), fix, "warning")


def _sections(own: Data, inherited: Data, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Data, Data]]:
    """Each map whose keys are ids, with the one that it merges into."""
    for key, entries in own.items():
        inner, old = (*path, key), inherited.get(key)
        is_open = inner[0] not in _CLOSED_SECTIONS and merges_by_key(inner)
        if is_open and isinstance(entries, dict) and isinstance(old, dict):
            if len(inner) % 2:
                yield inner, entries, old
            yield from _sections(entries, old, inner)


def _is_slip(one: str, other: str) -> bool:
    """One letter more, fewer or different, or two swapped. Ids with digits come in series, so they pass."""
    if min(len(one), len(other)) < 4 or not (one + other).isalpha():
        return False
    while one and one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    return one[1:] in (other, other[1:]) or one == other[1:] or one == other[1::-1] + other[2:]
