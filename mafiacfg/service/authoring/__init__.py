"""Writes variant data: a copy of a piece, a sample game, and one file with `extends` resolved."""
