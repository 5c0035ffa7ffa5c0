"""Tells a variant's own entries from those that it inherits."""

from __future__ import annotations

from collections.abc import Iterable

from mafiacfg.base.resources import VARIANTS
from mafiacfg.compiler.layer import Layer
from mafiacfg.compiler.tidying import PIECE_SECTIONS
from mafiacfg.compiler.values import flag
from mafiacfg.model.additions import Additions


def additions_of(layer: Layer) -> Additions:
    published = [file for file in layer.lineage if file.path.parent == VARIANTS]
    known = {ancestor for file in published for ancestor in file.lineage}
    others = [file for file in layer.lineage if file not in known]
    # A row counts as written even if it repeats the parent's.
    house = _changed(others) | {
        f"table.{row}" for file in others for row in (file.data or {}).get("table") or ()
    }
    # To reword or recolour a published piece does not make it a new one.
    old = {f"{key}.{id}" for file in published for key in PIECE_SECTIONS for id in file.merged.get(key, ())}
    # A fragment is no game to add to, so what it brings counts as the variant's own.
    games = [parent for parent in layer.parents if not flag((parent.data or {}).get("fragment"))]
    inherited = {ancestor for game in games for ancestor in game.lineage}
    own = _changed(file for file in layer.lineage if file not in inherited) if games else frozenset()
    return Additions(house - old, own)


def _changed(layers: Iterable[Layer]) -> frozenset[str]:
    """The entries that these files set, by the keys under which they are printed."""
    keys = set()
    for layer in layers:
        for section, id, *_ in (path for path in layer.changes if len(path) > 1):
            printed = {"options": ("settings",), "box": PIECE_SECTIONS}.get(str(section), (section,))
            keys |= {f"{key}.{id}" for key in printed}
    return frozenset(keys)
