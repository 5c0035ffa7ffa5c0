"""Where a file changes what the engine plays, but keeps the words that were written for the old rule."""

from __future__ import annotations

from collections.abc import Iterator

from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.compiler.layer import Layer
from mafiacfg.compiler.merging import Data, value_at

_ANSWERS = ("rules", "if_accused", "if_eliminated")
# For each section, the keys of an entry that its text speaks of.
_DESCRIBED = {
    "roles": (*_ANSWERS, "team", "wins_if", "wins_when_out", "take_if", "diamonds_with_token", "wealth"),
    "items": (*_ANSWERS, "worth"),
    "endings": ("teams", "winners"),
    "legality": ("if", "require"),
    "scoring": ("who", "points"),
}
_STEPS = ("order_of_play",)


def stale_texts(layer: Layer) -> Iterator[Finding]:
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
        case ("theft", *_):
            return [_STEPS]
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
            pending += [*part.values(), events.pop(str(part.get("cause")), None)]
            if isinstance(ending := part.get("end"), str):
                texts.append(("endings", ending, "text"))
    return texts
