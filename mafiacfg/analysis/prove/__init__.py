"""Searches all legal play of a variant for holes in its rules. docs/prove.md tells how."""

from mafiacfg.analysis.prove.proof import Proof, Searched
from mafiacfg.analysis.prove.prover import Prover, prove_variant

__all__ = ["Proof", "Prover", "Searched", "prove_variant"]
