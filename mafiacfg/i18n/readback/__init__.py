"""Reads compiled rules back in plain words, so that a designer or a player sees what the engine will do."""

from mafiacfg.i18n.patterns import spaced
from mafiacfg.i18n.readback.reader import Line, Reader, series_in_words

__all__ = ["Line", "Reader", "series_in_words", "spaced"]
