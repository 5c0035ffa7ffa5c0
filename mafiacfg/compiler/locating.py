"""The one place that turns the key paths of findings into files, lines and columns."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import replace

from mafiacfg.base.diagnostics import Diagnostic, Finding, KeyPath, Place, Spot
from mafiacfg.compiler.layer import Layer
from mafiacfg.compiler.merging import OWN_KEYS, unit_of, value_at
from mafiacfg.syntax.document import Document

_DECLARING_SECTIONS = ("roles", "items", "teams", "endings", "events", "settings", "memory")


def writer_of(target: Layer, path: KeyPath) -> tuple[Layer, bool]:
    """The file whose value is the variant's at a path, and whether it has that very entry."""
    unit = unit_of(path)
    layers = [target] if not path or path[0] in OWN_KEYS else target.lineage[::-1]
    writer = max(layers, key=lambda layer: layer.document.depth_of(unit))
    return writer, writer.document.depth_of(unit) == len(unit)


def locate(target: Layer, findings: Iterable[Finding]) -> list[Diagnostic]:
    """Each finding at the place that the target's author can act on, with the others as related."""
    located = []
    for finding in _one_for_each_slip(findings):
        spots = [*finding.spots, *_removals(target, finding.unknown)]
        writers = [(spot, *writer_of(target, spot.path)) for spot in spots]
        written = [(spot, writer) for spot, writer, is_exact in writers if is_exact] or [writers[0][:2]]
        places: dict[Place, KeyPath] = {}
        for spot, writer in written:
            places.setdefault(writer.document.place(spot), spot.path)
        own = [place for place in places if place.file == target.document.file]
        if not own and finding.severity != "error":
            continue  # the parent's own business
        main = next(iter(own or places))
        if places[main] != ("extends",):  # that stands in only when nothing else is the file's own
            places = {place: path for place, path in places.items() if path != ("extends",)}
        related: list[Place] = [place for place in places if place is not main]
        if not own:
            related.append(target.document.place(Spot(("extends",), "inherited here")))
        located.append(finding.at(places[main], main, related))
    return located


def with_paths(document: Document, diagnostics: Sequence[Diagnostic]) -> list[Diagnostic]:
    """The parser knows only positions. Each belongs to the entry that starts last before it."""
    if not diagnostics:
        return []
    paths: dict[tuple[int, int], KeyPath] = {(0, 0): ()}
    for path, (key, value) in document.events.items():
        start = (key or value).start_mark
        is_renamed = key and isinstance(path[-1], str)  # as the second of two equal keys is
        written = (*path[:-1], getattr(key, "value", "")) if is_renamed else path
        paths[start.line + 1, start.column + 1] = written
    starts = sorted(paths)
    nearest = (starts[bisect(starts, (found.place.line, found.place.column)) - 1] for found in diagnostics)
    return [replace(it, path=it.path or paths[at]) for it, at in zip(diagnostics, nearest, strict=True)]


def _one_for_each_slip(findings: Iterable[Finding]) -> Iterable[Finding]:
    """A name that is missing is one problem, however many places use it."""
    distinct: dict[object, Finding] = {}
    for finding in findings:
        if first := distinct.get(finding.unknown or finding):
            again = replace(finding.spots[0], label="also used here")
            distinct[finding.unknown or finding] = replace(first, spots=(*first.spots, again)[:20])
        else:
            distinct[finding.unknown or finding] = finding
    return distinct.values()


def _removals(target: Layer, name: str) -> list[Spot]:
    return [
        Spot((section, name), "removed here", on_key=True)
        for section in _DECLARING_SECTIONS
        if name and value_at(target.merged, (section, name)) is None
        for layer in target.lineage
        if name in (value_at(layer.data, (section,)) or ()) and value_at(layer.data, (section, name)) is None
    ]
