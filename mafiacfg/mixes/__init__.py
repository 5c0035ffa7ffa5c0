"""What goes in the box: reading a typed mix, judging it, listing, drawing and repairing mixes."""

from mafiacfg.mixes.filters import read_missing
from mafiacfg.mixes.repair import Repairs, repair
from mafiacfg.mixes.search import Filters, MixSearch, without_pieces
from mafiacfg.mixes.typed import UnknownPiece, choose_mix, parse_mix, read_mix, require_mixes
from mafiacfg.mixes.verdict import Judgement, Reason, describe, judge, whole_mix

__all__ = [
    "Filters",
    "Judgement",
    "MixSearch",
    "Reason",
    "Repairs",
    "UnknownPiece",
    "choose_mix",
    "describe",
    "judge",
    "parse_mix",
    "read_missing",
    "read_mix",
    "repair",
    "require_mixes",
    "whole_mix",
    "without_pieces",
]
