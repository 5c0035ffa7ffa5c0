"""What goes in the box: reading a typed mix, judging it, listing, drawing and repairing mixes.

Only what `check` needs is re-exported here, since all of it is imported at every start.
"""

from mafiacfg.mixes.typed import UnknownPiece, choose_mix, parse_mix, read_mix, require_mixes
from mafiacfg.mixes.verdict import Judgement, Reason, describe, judge, whole_mix

__all__ = [
    "Judgement",
    "Reason",
    "UnknownPiece",
    "choose_mix",
    "describe",
    "judge",
    "parse_mix",
    "read_mix",
    "require_mixes",
    "whole_mix",
]
