"""Where a file changes what the engine plays, but keeps the words that were written for the old rule."""

from __future__ import annotations

from collections.abc import Iterator

from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.compiler.layer import Layer
from mafiacfg.compiler.merging import value_at

_ANSWERS = ("rules", "if_accused", "if_eliminated")
# For each section, the keys of an entry that its text speaks of.
_DESCRIBED = {
    "roles": (*_ANSWERS, "team", "wins_if", "wins_when_out", "take_if", "diamonds_with_token", "wealth"),
    "items": (*_ANSWERS, "worth"),
    "endings": ("teams", "winners"),
    "legality": ("if", "require"),
    "scoring": ("who", "points"),
}


def stale_texts(layer: Layer) -> Iterator[Finding]:
    rewritten = {path[:2] for path in layer.changes if path[2:3] == ("text",)}
    explained = any(path[0] in ("order_of_play", "table_rules") for path in layer.changes)
    stale: dict[KeyPath, KeyPath] = {}  # a text, and the first change that it misses
    for path in layer.changes:
        if path[0] == "theft" and not explained and layer.inherited.get("order_of_play"):
            stale.setdefault(("order_of_play",), path)
        elif len(path) > 2 and path[2] in _DESCRIBED.get(str(path[0]), ()) and path[:2] not in rewritten:
            stale.setdefault((*path[:2], "text"), path)
    for text, change in stale.items():
        if value_at(layer.inherited, text):
            key = ".".join(map(str, text))
            spots = (Spot(change, on_key=True), Spot(text, "still printed", on_key=True))
            message = "This changes the rules, but the inherited words for them are still printed."
            yield Finding("stale-text", message, spots, f"If they no longer hold, rewrite `{key}`.", "note")
