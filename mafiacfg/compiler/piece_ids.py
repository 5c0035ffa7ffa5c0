"""Turns the names of pieces in one file into ids, while the names are still those that its author knew.

A child may rename or remove a piece. What is not understood stays as typed, for a check to report.
"""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.errors import SetupError
from mafiacfg.compiler.layer import Layer
from mafiacfg.compiler.merging import PIECE_SECTIONS, Data, overlay
from mafiacfg.compiler.texts import CONDITIONAL_SECTIONS, as_text
from mafiacfg.mixes.typed import parse_mix
from mafiacfg.model.names import Names, labels
from mafiacfg.model.variant import DIAMOND, JOKER

WHOLE_BOX, ROWS = "all", "table"  # as the pool of a secret mix
_NAMING_KEYS = {
    "roles": ("replaces", "token", "passes_for", "seen_as", "in_box_as"),
    "items": ("replaces", "token"),
    "rulings": ("between",),
    "settings": ("default",),
}


def pieces_in(data: Data) -> Data:
    written = {id: it for section in PIECE_SECTIONS for id, it in (data.get(section) or {}).items()}
    return {DIAMOND: {}, JOKER: {}} | {id: piece for id, piece in written.items() if piece is not None}


def piece_names(data: Data) -> Names:
    return Names({
        id: labels(as_text(piece.get("name")), as_text(piece.get("plural")), piece.get("aliases", ()))
        for id, piece in pieces_in(data).items()
    })  # fmt: skip


def use_ids(layer: Layer, data: Data) -> None:
    own = {key: data[key] for key in PIECE_SECTIONS if key in data}
    names = piece_names(overlay({key: layer.inherited.get(key, {}) for key in PIECE_SECTIONS}, own))

    def section(key: str) -> Data:
        return {id: entry for id, entry in (data.get(key) or {}).items() if entry is not None}

    def named(value: Any) -> Any:
        if isinstance(value, list):
            return [named(part) for part in value]
        return (names.find(value) or value) if isinstance(value, str) else value

    def counts(value: Any, path: KeyPath) -> Any:
        if isinstance(value, dict):
            return _keyed_by_id(layer, value, path, names)
        with suppress(SetupError):
            return parse_mix(names, value)
        return value

    if data.get("box"):
        # Removing a count leaves none, not the one token of a new role.
        data["box"] = {id: count or 0 for id, count in counts(data["box"], ("box",)).items()}
    for players, row in section("table").items():
        data["table"][players] = counts(row, ("table", players))
    for key, pieces in section("setup").items():
        if key != "total" and pieces not in (WHOLE_BOX, ROWS):
            data["setup"][key] = counts(pieces, ("setup", key))
    for id, mix in section("mixes").items():
        mix |= {key: counts(mix[key], ("mixes", id, key)) for key in ("mix", "repair") if key in mix}
    for key, keys in _NAMING_KEYS.items():
        for entry in section(key).values():
            entry |= {inner: named(entry[inner]) for inner in keys if inner in entry}
    for key in CONDITIONAL_SECTIONS:
        for id, entry in section(key).items():
            if entry.get("text_with"):
                entry["text_with"] = _keyed_by_id(layer, entry["text_with"], (key, id, "text_with"), names)
    for key in ("deck", "options", "theft"):
        for inner, value in section(key).items():
            if key != "theft" or inner.endswith("_role"):
                data[key][inner] = named(value)


def _keyed_by_id(layer: Layer, counts: Data, path: KeyPath, names: Names) -> Data:
    by_id: Data = {}
    for typed, count in counts.items():
        id = names.find(typed) or typed
        if id in by_id:
            spots = (Spot((*path, typed), on_key=True), Spot((*path, id), "first given here", on_key=True))
            layer.report(Finding("duplicate-key", f"`{id}` is given twice.", spots, "Keep one of them."))
            continue
        if id != typed:
            layer.document.also_known_as((*path, typed), id, inside=False)
        by_id[id] = count
    return by_id
