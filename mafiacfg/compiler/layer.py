"""One file among those that make up a variant."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from pathlib import Path
from typing import Any

from mafiacfg.base.diagnostics import Diagnostic, Finding, KeyPath, Spot
from mafiacfg.base.fields import ENGLISH
from mafiacfg.base.resources import VARIANTS
from mafiacfg.compiler.merging import (
    OWN_KEYS,
    PIECE_SECTIONS,
    Data,
    merges_by_key,
    nested,
    overlay,
    value_at,
    writes,
)
from mafiacfg.model.additions import Additions
from mafiacfg.syntax.document import Document


@dataclass(eq=False)
class Layer:
    path: Path
    document: Document
    source: bytes = b""
    data: Data | None = None  # None if this file, or one that it extends, could not be made sense of
    language: str = ""  # of its plain texts, if it names one
    parents: list[Layer] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    lost: set[KeyPath] = field(default_factory=set)  # already reported, and taken out of `data`

    def report(self, finding: Finding) -> None:
        """Note a problem that lies in this file alone."""
        main, *related = map(self.document.place, finding.spots)
        self.diagnostics.append(finding.at(finding.spots[0].path, main, related))

    @property
    def lineage(self) -> list[Layer]:
        """This file and all that it extends, each once and after its own parents."""
        return [*self._ancestors, self]  # not kept: a layer that held itself would outlive its use

    @cached_property
    def _ancestors(self) -> list[Layer]:
        return list(dict.fromkeys(layer for parent in self.parents for layer in parent.lineage))

    @cached_property
    def depth(self) -> int:
        return max((parent.depth + 1 for parent in self.parents), default=0)

    @cached_property
    def inherited(self) -> Data:
        if not self.parents:
            return {}
        first = self.parents[0]
        data = first.merged
        for layer in self.lineage[len(first.lineage) : -1]:
            data = overlay(data, nested(layer.changes))
        return data

    @cached_property
    def merged(self) -> Data:
        """All that a child of this file inherits."""
        return overlay(self.inherited, self._heritable)

    @cached_property
    def changes(self) -> dict[KeyPath, Any]:
        """What this file sets, without what it only repeats from its parents."""
        return {
            path: value
            for path, value in writes(self._heritable)
            if not self.parents or any(value_at(parent.merged, path) != value for parent in self.parents)
        }

    @cached_property
    def changed_entries(self) -> set[str]:
        """By the keys under which they are printed."""
        printed: dict[Any, tuple[str, ...]] = {"options": ("settings",), "box": PIECE_SECTIONS}
        entries = {path[:2] for path in self.changes if len(path) > 1}
        return {f"{key}.{id}" for section, id in entries for key in printed.get(section, (section,))}

    @property
    def _heritable(self) -> Data:
        return {key: value for key, value in (self.data or {}).items() if key not in OWN_KEYS}

    def retired(self) -> list[str]:
        """The roles and items that an earlier file had and this variant does not."""
        present = {*self.merged.get("roles", ()), *self.merged.get("items", ())}
        sections = ("retired", "roles", "items")
        once = (id for layer in self.lineage for key in sections for id in _standing(layer, key))
        return [id for id in dict.fromkeys(once) if id not in present]

    def additions(self) -> Additions:
        published = [file for file in self.lineage if file.path.parent == VARIANTS]
        known = {ancestor for file in published for ancestor in file.lineage}
        others = [file for file in self.lineage if file not in known]
        # A row counts as written even if it repeats the parent's.
        house = _changed(others) | {
            f"table.{row}" for file in others for row in (file.data or {}).get("table") or ()
        }
        # To reword or recolour a published piece does not make it a new one.
        old = {
            f"{key}.{id}": piece.get("name", id)
            for file in published
            for key in PIECE_SECTIONS
            for id, piece in file.merged.get(key, {}).items()
        }
        # A fragment is no game to add to, so what it brings counts as the variant's own.
        games = [parent for parent in self.parents if not parent.is_fragment]
        inherited = {ancestor for game in games for ancestor in game.lineage}
        own = (
            _changed(file for file in self.lineage if file not in inherited & known) if games else frozenset()
        )
        gone = own & {f"{key}.{id}" for key in PIECE_SECTIONS for id in self.retired()}
        names = tuple(it if isinstance(it, dict) else {ENGLISH: it} for key, it in old.items() if key in gone)
        return Additions(house.difference(old), own, names)

    @property
    def is_fragment(self) -> bool:
        return (self.data or {}).get("fragment") in (True, "yes")

    @cached_property
    def conflicts(self) -> list[Diagnostic]:
        """Entries that two unrelated files change differently, and that no child of both settles."""
        if all(len(layer.parents) < 2 for layer in self.lineage):
            return []
        if len(self.parents) == 1 and not self.parents[0].conflicts:
            return []
        # Removing a role clashes with each of its keys, but is one conflict.
        clashes = {(clash[0], clash[1], clash[3]): clash for clash in reversed(list(self._clashes()))}
        return [self._conflict(*clash) for clash in reversed(clashes.values())]

    def _clashes(self) -> Iterator[tuple[KeyPath, Layer, KeyPath, Layer]]:
        claims: dict[KeyPath, list[Layer]] = {}
        for layer in self.lineage:
            for path, value in layer.changes.items():
                if value != {} or not merges_by_key(path):
                    claims.setdefault(path, []).append(layer)

        def stands(path: KeyPath, layer: Layer) -> bool:
            above = (later for depth in range(1, len(path) + 1) for later in claims.get(path[:depth], ()))
            return not any(later is not layer and layer in later.lineage for later in above)

        for path, layers in claims.items():
            removals = [(path[:n], other) for n in range(1, len(path)) for other in claims.get(path[:n], ())]
            if len(layers) == 1 and not removals:
                continue
            standing = [it for it in (*removals, *((path, layer) for layer in layers)) if stands(*it)]
            for (one_path, one), (other_path, other) in combinations(standing, 2):
                if other_path != path:  # two removals agree
                    continue
                settled = any(one in later.lineage and other in later.lineage for later in layers)
                values = one.changes[one_path], other.changes[path]
                is_written = path[-1] not in ("plural", "gender") or None not in values
                if is_written and _plain(values[0]) != _plain(values[1]) and not settled:
                    yield one_path, one, other_path, other
                    break

    def _conflict(self, one_path: KeyPath, one: Layer, other_path: KeyPath, other: Layer) -> Diagnostic:
        entry = ".".join(map(str, one_path))
        joining = next(layer for layer in self.lineage if one in layer.lineage and other in layer.lineage)
        return Diagnostic(
            "error",
            "parents-disagree",
            f"{one.path.name} and {other.path.name} each change `{entry}`, and differently.",
            joining.document.place(Spot(("extends",))),
            f"Set `{entry}` in this file to settle it, or let one of the two extend the other.",
            (
                one.document.place(Spot(one_path, "one sets it here")),
                other.document.place(Spot(other_path, "the other sets it here")),
            ),
            path=one_path,
        )


def _changed(layers: Iterable[Layer]) -> frozenset[str]:
    return frozenset().union(*(layer.changed_entries for layer in layers))


def _plain(value: Any) -> Any:
    """Without the differences that are only in the spelling."""
    if isinstance(value, dict):
        return _plain(value[ENGLISH]) if [*value] == [ENGLISH] else {k: _plain(v) for k, v in value.items()}
    if isinstance(value, str):
        return {"yes": True, "no": False}.get(value, value)
    return [_plain(part) for part in value] if isinstance(value, list) else value


def _standing(layer: Layer, section: str) -> list[str]:
    entries = (layer.data or {}).get(section) or ()
    return [id for id in entries if isinstance(entries, list) or entries[id] is not None]
