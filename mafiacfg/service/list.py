"""The built-in variants."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from mafiacfg.base.fields import in_language
from mafiacfg.base.resources import VARIANTS, builtin_variants
from mafiacfg.compiler import load_variant
from mafiacfg.model.variant import Variant


@dataclass(frozen=True)
class Listed:
    variant: Variant

    @property
    def kind(self) -> Literal["game", "house", "fragment"]:
        if self.variant.fragment:
            return "fragment"
        return "game" if builtin_variants()[self.variant.id].parent == VARIANTS else "house"

    def to_json(self) -> dict[str, Any]:
        variant = self.variant
        words = {"name": in_language(variant.name), "text": in_language(variant.text)}
        return {"id": variant.id, **words, "kind": self.kind, "players": variant.players}


def list_variants() -> list[Listed]:
    return [Listed(load_variant(id)) for id in builtin_variants()]
