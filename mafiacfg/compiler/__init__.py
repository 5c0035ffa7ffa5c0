"""From variant files to the model: following `extends`, merging, parsing, checking and locating."""

from mafiacfg.compiler.loader import Loaded, Loader, load_variant
from mafiacfg.compiler.workspace import Workspace

__all__ = ["Loaded", "Loader", "Workspace", "load_variant"]
