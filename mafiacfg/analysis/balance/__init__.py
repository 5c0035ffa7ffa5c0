"""How a change shifts who wins: bots play a variant and a baseline with the same luck, under many habits."""

from mafiacfg.analysis.balance.compare import compare_balance
from mafiacfg.analysis.balance.habits import SWEEP, Habits
from mafiacfg.analysis.balance.report import BalanceReport

__all__ = ["SWEEP", "BalanceReport", "Habits", "compare_balance"]
