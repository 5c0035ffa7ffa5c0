"""What a kit needs to know of files: what a variant adds to its parents, and the mixes of a spreadsheet."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.errors import SetupError, refuse_errors
from mafiacfg.base.fields import ENGLISH
from mafiacfg.base.resources import VARIANTS
from mafiacfg.base.text import as_id, counted
from mafiacfg.compiler.layer import Layer
from mafiacfg.compiler.values import flag
from mafiacfg.mixes import judge, read_missing, require_mixes, without_pieces
from mafiacfg.model.variant import NamedMix, Variant
from mafiacfg.outputs.plan import KitOptions
from mafiacfg.outputs.print.selection import Additions

_PIECES = ("roles", "items", "supplies")
_LONGEST_ID = 56


@dataclass
class SheetMixes:
    mixes: dict[str, NamedMix] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)  # on all that was left out


def additions_of(layer: Layer) -> Additions:
    published = [file for file in layer.lineage if file.path.parent == VARIANTS]
    known = {ancestor for file in published for ancestor in file.lineage}
    others = [file for file in layer.lineage if file not in known]
    # A row counts as written even if it repeats the parent's.
    house = _changed(others) | {
        f"table.{row}" for file in others for row in (file.data or {}).get("table") or ()
    }
    # To reword or recolour a published piece does not make it a new one.
    old = {f"{key}.{id}" for file in published for key in _PIECES for id in file.merged.get(key, ())}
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
            printed = {"options": ("settings",), "box": _PIECES}.get(str(section), (section,))
            keys |= {f"{key}.{id}" for key in printed}
    return frozenset(keys)


def sheet_mixes(variant: Variant, data: bytes, file: str, options: KitOptions) -> SheetMixes:
    """Those for the chosen player counts that the box can make. An illegal one is an error at its cell."""
    from mafiacfg.mixes.lists import read_mixes

    require_mixes(variant)
    counts = options.counts
    found = read_mixes(variant, data, file, counts[0] if len(counts) == 1 else None)
    wanted = [listed for listed in found.require() if not counts or listed.players in counts]
    chosen = SheetMixes(diagnostics=list(found.diagnostics))
    if others := len(found.mixes) - len(wanted):
        message = f"Left out: {counted(others, 'mix', 'mixes')} for other numbers of players."
        chosen.diagnostics.append(Diagnostic("note", "skipped", message, Place(file)))

    reduced = without_pieces(variant, read_missing(variant, filter(None, [options.missing])))
    taken = Counter(variant.mixes.keys())
    for number, listed in enumerate(wanted, 1):
        subject = f"The mix in {listed.place.label}" if listed.place.label else "This mix"
        if (verdict := judge(variant, listed.players, listed.mix)).verdict == "illegal":
            message = f"{subject} is illegal. {verdict.why(variant)}"
            fix = "`mafiacfg mix check --file` shows the nearest legal mixes."
            chosen.diagnostics.append(Diagnostic("error", "illegal-mix", message, listed.place, fix))
        elif options.missing and judge(reduced, listed.players, verdict.mix).verdict == "illegal":
            message = f"{subject} needs a missing piece, and is left out."
            chosen.diagnostics.append(Diagnostic("note", "skipped", message, listed.place))
        else:
            id = as_id(listed.name)[:_LONGEST_ID] or str(number)
            taken[id] += 1
            id += f"-{taken[id]}" if taken[id] > 1 else ""
            name, text = {ENGLISH: listed.name or f"#{number}"}, {ENGLISH: listed.text} if listed.text else {}
            chosen.places[id] = listed.place
            chosen.mixes[id] = NamedMix(
                name=name, text=text, players=listed.players, mix=verdict.mix, expect=None, repair=None
            )
    refuse_errors(chosen.diagnostics)
    if not chosen.mixes:
        raise SetupError(
            f"{file} has no mix that these players can play with this box, so nothing was built."
        )
    return chosen
