from mafiacfg.i18n.patterns import spaced

__all__ = ["spaced"]
