"""What differs between two variants, in the terms of the game."""

from mafiacfg.analysis.diff.changes import Change
from mafiacfg.analysis.diff.report import VariantDiff, compare_variants

__all__ = ["Change", "VariantDiff", "compare_variants"]
