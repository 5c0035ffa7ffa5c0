"""Plays the real engine on a game in which all that no rule has read is left open: see docs/search.md."""
