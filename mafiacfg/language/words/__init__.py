"""The words of the expressions, by subject. A new one is one call of `word` in any of these files.

`_first` and `_second` are `word` for those that came with formats 1 and 2.
"""

from mafiacfg.language.words import arithmetic, groups, player, series, table, theft

__all__ = ["arithmetic", "groups", "player", "series", "table", "theft"]
