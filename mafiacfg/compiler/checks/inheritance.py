"""Slips in how a file changes what it inherits. They show in its layer, and not in the model."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.text import normalized, suggest
from mafiacfg.compiler.layer import Layer
from mafiacfg.compiler.merging import OWN_KEYS, SHORT_FORMS, Data, merges_by_key, value_at, writes
from mafiacfg.compiler.piece_ids import piece_names
from mafiacfg.language.effect import Does, Kind
from mafiacfg.language.effects import EFFECTS
from mafiacfg.model.variant import USUAL_PATH

# Their keys are checked as names or against the schema.
_CLOSED_SECTIONS = ("box", "table", "deck", "options", "theft", "setup", "series", "players")
_MOST_COMPARISONS = 200_000
_ARGUMENTS = [argument for effect in EFFECTS.values() for argument in effect.arguments()]
_CAUSING = [argument.key for argument in _ARGUMENTS if argument.does is Does.CAUSE]
_ENDING = [argument.key for argument in _ARGUMENTS if argument.kind is Kind.ENDING]
_ANSWERS = ("rules", *SHORT_FORMS)
# For each section, the keys of an entry that its text speaks of.
_DESCRIBED = {
    "roles": (*_ANSWERS, "team", "wins_if", "wins_when_out", "take_if", "diamonds_with_token", "wealth"),
    "items": (*_ANSWERS, "worth", "wins_if", "wins_when_out", "take_if", "only_with_diamonds"),
    "endings": ("teams", "winners"),
    "legality": ("if", "require"),
    "scoring": ("who", "points"),
    "series_points": ("who", "points"),
}
_STEPS = ("order_of_play",)


def doubtful_removals(layer: Layer, data: Data) -> Iterator[Finding]:
    """A key that was left blank, or a `null` with nothing to remove."""
    for path, value in writes({key: value for key, value in data.items() if key not in OWN_KEYS}):
        if value is not None or path in layer.lost:
            continue
        siblings, key, spot = value_at(layer.inherited, path[:-1]) or {}, path[-1], (Spot(path, on_key=True),)
        is_blank = layer.document.is_blank(path)
        if is_blank and key in siblings:
            message = f"`{key}` has no value, which removes the inherited one."
            yield Finding("empty-value", message, spot, "Give it one, or write `null`.", "warning")
        elif is_blank:
            yield Finding("empty-value", f"`{key}` has no value.", spot, "Give it one.", "warning")
        elif key not in siblings and len(path) == 2 and path[0] not in ("box", "options"):
            message = f"There is no inherited `{key}` to remove."
            yield Finding("nothing-removed", message, spot, suggest(str(key), siblings), "warning")


def near_misses(layer: Layer, data: Data) -> Iterator[Finding]:
    """An entry that was meant to change an inherited one, and by a slip in its id adds another."""
    mentions = Counter(re.findall(r"\w+", re.sub("#.*", "", layer.document.text.lower())))
    names = cache(lambda: piece_names(layer.inherited))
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
                named = names().find(id) if path in (("roles",), ("items",)) else None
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


def stale_texts(layer: Layer) -> Iterator[Finding]:
    """A change to what the engine plays, which keeps the words that were written for the old rule."""
    rewritten = {(*path[:2], "text") for path in layer.changes if path[2:3] in (("text",), ("text_with",))}
    if any(path[0] in ("order_of_play", "table_rules") for path in layer.changes):
        rewritten.add(_STEPS)
    stale: dict[KeyPath, KeyPath] = {}  # a text, and the first change that it misses
    for change in layer.changes:
        for text in _texts_about(layer, change):
            stale.setdefault(text, change)
    for text, change in stale.items():
        if text not in rewritten and value_at(layer.inherited, text) and value_at(layer.merged, text):
            key = ".".join(map(str, text))
            spots = (Spot(change, on_key=True), Spot(text, "still printed", on_key=True))
            message = "This changes the rules, but the inherited words for them are still printed."
            yield Finding("stale-text", message, spots, f"If they no longer hold, rewrite `{key}`.", "note")


def _texts_about(layer: Layer, change: KeyPath) -> list[KeyPath]:
    old, new = value_at(layer.inherited, change), layer.changes[change]
    match change:
        case ("theft", key) if key in USUAL_PATH and key not in ("backwards", "first_player"):
            return []  # these are put in words for the print
        case ("theft", *_):
            return [_STEPS]
        case ("series", *_) if ("series", "text") not in layer.changes:
            return [("series", "text")]
        case ("events", _) if old is not None:
            return _ending_texts(layer, [old, new]) or [_STEPS]
        case ("rules", _):
            words = value_at(new, ("text",))
            if words and words != value_at(old, ("text",)):
                return _ending_texts(layer, old)  # a new rule that is put in words explains itself
            return [*([(*change, "text")] if words else []), *_ending_texts(layer, [old, new])]
        case (str(section), id, key, *_) if key in _DESCRIBED.get(section, ()):
            return [(section, id, "text")]
    return []


def _ending_texts(layer: Layer, effects: object) -> list[KeyPath]:
    """Those of the endings that some effects lead to, at once or through the events that they cause."""
    events: Data = dict(layer.merged.get("events", {}))
    texts: list[KeyPath] = []
    pending = [effects]
    while pending:
        part = pending.pop()
        if isinstance(part, list):
            pending += part
        elif isinstance(part, dict):
            pending += [*part.values(), *(events.pop(str(part.get(key)), None) for key in _CAUSING)]
            texts += [("endings", str(part[key]), "text") for key in _ENDING if key in part]
    return texts
