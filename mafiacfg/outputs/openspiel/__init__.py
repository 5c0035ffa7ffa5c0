"""A variant as an OpenSpiel game."""
