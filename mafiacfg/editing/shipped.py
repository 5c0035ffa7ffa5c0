"""The pieces that we ship, as recipes or in built-in variants, and which words of a design are still ours."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from mafiacfg.base.fields import ENGLISH
from mafiacfg.base.resources import VARIANTS, builtin_variants
from mafiacfg.compiler import Loaded, Loader, Workspace
from mafiacfg.compiler.merging import writes
from mafiacfg.compiler.texts import as_text

_TEXTS = ("name", "plural", "text")


@cache
def recipes() -> Loaded:
    file = Path(__file__).with_name("recipes.yaml")
    return Loader(workspace=Workspace.in_memory({file.name: file.read_bytes()})).load(file.name)


@cache
def games() -> tuple[Loaded, ...]:
    """The built-in ones: first those that are published, and last those that deal cards."""
    loaded = [it for it in map(Loader().load, builtin_variants().values()) if not it.require().fragment]
    return tuple(sorted(loaded, key=lambda it: (bool(it.require().deck), it.layer.path.parent != VARIANTS)))


def is_ours(words: str) -> bool:
    """Whether a text, in any language, is one of those that a copied piece comes with."""
    return without_ids(words) in _our_words()


def without_ids(words: str) -> str:
    """What stays the same in a copy, whose pieces may have other ids and a number after their names."""
    return re.sub(r"@\w+|\{[\w.]+\}| \d+$", "", words)


@cache
def _our_words() -> frozenset[str]:
    return frozenset(without_ids(words) for source in (recipes(), *games()) for words in _texts_of(source))


def _texts_of(source: Loaded) -> Iterator[str]:
    for path, value in writes(source.layer.merged):
        if path[-2:-1] == ("rules",):
            yield from as_text(value.get("text")).values()
        elif path[-1] in _TEXTS or "text_with" in path or path[0] == "table_rules":
            yield from as_text(value).values()
    # Designs from an earlier release have these with the names spelt out.
    yield from (piece.text.get(ENGLISH, "") for piece in source.require().pieces.values() if piece.text)
