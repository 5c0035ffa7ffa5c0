"""Writes variant files: a starter for a new one, and a whole one with `extends` resolved."""
