"""A built-in role says what happens when it meets another built-in's. That counts only if both are there."""

from __future__ import annotations

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.resources import VARIANTS
from mafiacfg.compiler.layer import Layer
from mafiacfg.compiler.merging import PIECE_SECTIONS, Data, nested, overlay, value_at


def without_strangers(layer: Layer) -> Data:
    """The merged data. A user's own piece of the same name, or his rewriting of a rule, is a stranger too."""
    merged = layer.merged
    built_in = [file.data or {} for file in layer.lineage if file.path.is_relative_to(VARIANTS)]
    pieces = {id for data in built_in for key in PIECE_SECTIONS for id in data.get(key) or ()}

    def is_ours(*path: str) -> bool:
        value = value_at(merged, path)
        return value is not None and any(value_at(data, path) is value for data in built_in)

    def is_our_rule(id: str) -> bool:
        *owner, name = id.split(".")
        homes = [(key, *owner, *inner) for key in PIECE_SECTIONS for inner in ([], ["rules"])]
        return any(is_ours(*home, name) for home in (homes if owner else [("rules",)]))

    changes: dict[KeyPath, object] = {}
    for id, ruling in merged.get("rulings", {}).items():
        if not pieces.issuperset(ruling.get("between", ())) and is_ours("rulings", id, "between"):
            changes["rulings", id] = None
    for id, later in merged.get("goes_before", {}).items():
        if is_ours("goes_before", id):
            changes["goes_before", id] = (is_our_rule(id) and [*filter(is_our_rule, later)]) or None
    for id in merged.get("never_silenced", ()):
        if any(id in data.get("never_silenced", ()) for data in built_in) and not is_our_rule(id):
            changes["never_silenced", id] = None
    if value_at(merged, ("series", "next_boss")) and is_ours("order_of_play", "next_game", "text"):
        changes["order_of_play", "next_game"] = None  # the series says who leads it
    return overlay(merged, nested(changes))
