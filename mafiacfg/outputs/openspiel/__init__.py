"""A variant as an OpenSpiel game."""

from mafiacfg.outputs.openspiel.registration import register_openspiel

__all__ = ["register_openspiel"]
