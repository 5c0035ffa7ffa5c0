"""How a change shifts who wins: bots play a variant and a baseline with the same luck, under many habits."""

from mafiacfg.analysis.balance.comparison import compare
from mafiacfg.analysis.balance.report import BalanceReport
from mafiacfg.bots.habits import SWEEP

__all__ = ["SWEEP", "BalanceReport", "compare"]
