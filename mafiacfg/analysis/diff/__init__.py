"""What differs between two variants, in the terms of the game."""

from mafiacfg.analysis.diff.changes import Change
from mafiacfg.analysis.diff.report import VariantDiff, diff_variants

__all__ = ["Change", "VariantDiff", "diff_variants"]
