"""Adding up games that were played: standings, and how each mix and role did."""

from mafiacfg.analysis.stats.report import StatsReport, add_up

__all__ = ["StatsReport", "add_up"]
