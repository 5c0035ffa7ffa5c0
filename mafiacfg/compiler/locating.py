"""The one place that turns the key paths of findings into files, lines and columns."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from mafiacfg.base.diagnostics import Diagnostic, Finding, KeyPath, Place, Spot
from mafiacfg.compiler.layer import Layer
from mafiacfg.compiler.merging import OWN_KEYS, unit_of, value_at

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
        places = list(dict.fromkeys(writer.document.place(spot) for spot, writer in written))
        own = [place for place in places if place.file == target.document.file]
        if not own and finding.severity != "error":
            continue  # the parent's own business
        main = (own or places)[0]
        related: list[Place] = [place for place in places if place is not main]
        if not own:
            related.append(target.document.place(Spot(("extends",), "inherited here")))
        located.append(
            Diagnostic(finding.severity, finding.code, finding.message, main, finding.fix, tuple(related))
        )
    return located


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
