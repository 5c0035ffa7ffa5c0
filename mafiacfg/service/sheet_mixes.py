"""The mixes of a spreadsheet, as a kit prints them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace

from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.errors import SetupError, refuse_errors
from mafiacfg.base.text import as_id, counted
from mafiacfg.mixes import judge
from mafiacfg.mixes.filters import read_missing
from mafiacfg.mixes.search import without_pieces
from mafiacfg.model.variant import NamedMix, Variant
from mafiacfg.outputs.plan import KitOptions

_LONGEST_ID = 56


@dataclass
class SheetMixes:
    mixes: dict[str, NamedMix] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)  # on all that was left out


def sheet_mixes(variant: Variant, data: bytes, file: str, options: KitOptions) -> SheetMixes:
    """Those for the chosen player counts that the box can make. An illegal one is an error at its cell."""
    from mafiacfg.mixes.lists.reading import read_mixes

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
            chosen.places[id] = listed.place
            chosen.mixes[id] = replace(listed, name=listed.name or f"#{number}", mix=verdict.mix).named()
    refuse_errors(chosen.diagnostics)
    if not chosen.mixes:
        raise SetupError(f"{file} has no mix that these players can play with this box. Nothing was built.")
    return chosen
