"""The words of the expressions, by subject. A new one is one call of `word` in any of these files."""

from mafiacfg.language.words import arithmetic, groups, places, player, table

__all__ = ["arithmetic", "groups", "places", "player", "table"]
