"""From variant files to the model: following `extends`, merging, parsing, checking and locating."""

from mafiacfg.compiler.loader import Loaded, Loader, load_variant

__all__ = ["Loaded", "Loader", "load_variant"]
