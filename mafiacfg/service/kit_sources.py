"""Goes once the Studio reads `Variant.additions`."""

from mafiacfg.compiler.additions import additions_of

__all__ = ["additions_of"]
