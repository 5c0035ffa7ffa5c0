"""What differs between two variants."""

from __future__ import annotations

from pathlib import Path

from mafiacfg.analysis.diff import VariantDiff, compare_variants
from mafiacfg.compiler import Workspace, load_variant
from mafiacfg.model.variant import Variant


def diff_variants(
    a: Variant | str | Path, b: Variant | str | Path, *, workspace: Workspace | None = None
) -> VariantDiff:
    """What changed from `a` to `b`, after `extends`. Each is a built-in id, a path or a loaded variant."""
    return compare_variants(load_variant(a, workspace=workspace), load_variant(b, workspace=workspace))
