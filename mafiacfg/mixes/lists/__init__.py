"""Lists of mixes as hosts keep them: pasted charts, and spreadsheets."""

from mafiacfg.mixes.lists.listed import ListedMix, MixList
from mafiacfg.mixes.lists.reading import read_mixes

__all__ = ["ListedMix", "MixList", "read_mixes"]
