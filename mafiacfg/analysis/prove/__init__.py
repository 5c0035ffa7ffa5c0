"""Searches all legal play of a variant for holes in its rules. docs/search.md tells how."""

from mafiacfg.analysis.prove.meetings import Meeting
from mafiacfg.analysis.prove.proof import Hole, Mend, Proof, Searched
from mafiacfg.analysis.prove.watch import How

__all__ = ["Hole", "How", "Meeting", "Mend", "Proof", "Searched"]
