"""The built-in variants."""

from __future__ import annotations

from typing import Literal

from mafiacfg.base.resources import VARIANTS, builtin_variants
from mafiacfg.compiler import load_variant
from mafiacfg.model.variant import Variant


def list_variants() -> list[tuple[Literal["game", "house", "fragment"], Variant]]:
    loaded = {file: load_variant(file) for file in builtin_variants().values()}
    return [
        ("fragment" if variant.fragment else "game" if file.parent == VARIANTS else "house", variant)
        for file, variant in loaded.items()
    ]
