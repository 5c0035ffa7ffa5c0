"""What differs between two variants."""

from __future__ import annotations

from pathlib import Path

from mafiacfg.analysis.diff.changes import list_changes
from mafiacfg.analysis.diff.report import VariantDiff
from mafiacfg.analysis.diff.shifts import list_shifts
from mafiacfg.compiler import Workspace, load_variant
from mafiacfg.model.variant import Variant


def diff_variants(
    a: Variant | str | Path, b: Variant | str | Path, *, workspace: Workspace | None = None
) -> VariantDiff:
    """What changed from `a` to `b`, after `extends`. Each is a built-in id, a path or a loaded variant."""
    old, new = (load_variant(it, workspace=workspace) for it in (a, b))
    not_compared = None
    if old.fragment or new.fragment:
        not_compared = "A fragment is not a whole game, so no mixes were compared."
    elif old.deck or new.deck:
        not_compared = "A variant that deals cards has no mixes, so none were compared."
    shifts = () if not_compared else tuple(list_shifts(old, new))
    return VariantDiff(old, new, tuple(list_changes(old, new)), shifts, not_compared)
