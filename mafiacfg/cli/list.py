"""`mafiacfg list`: the built-in variants."""

from __future__ import annotations

from typing import Any

import click

from mafiacfg.base.fields import in_language
from mafiacfg.base.resources import VARIANTS, builtin_variants
from mafiacfg.cli.common import format_option
from mafiacfg.cli.output import say, say_json, wrapped
from mafiacfg.compiler import Loader
from mafiacfg.mixes.verdict import player_counts
from mafiacfg.model.variant import Variant

_HEADINGS = {"game": "Games", "house": "House variants", "fragment": "Fragments, for others to extend"}


@click.command("list")
@format_option()
def command(output_format: str) -> None:
    """List the built-in variants."""
    loader = Loader()
    variants = [loader.load(id).require() for id in builtin_variants()]
    if output_format == "json":
        say_json({"variants": [_as_json(variant) for variant in variants]})
        return
    width = max(len(variant.id) for variant in variants)
    for number, (kind, heading) in enumerate(_HEADINGS.items()):
        if number:
            say()
        say(click.style(heading, bold=True))
        for variant in variants:
            if _kind(variant) == kind:
                label = f"  {variant.id:{width}}  {player_counts(variant):5}  "
                say(wrapped(in_language(variant.text), label))


def _kind(variant: Variant) -> str:
    if variant.fragment:
        return "fragment"
    return "game" if builtin_variants()[variant.id].parent == VARIANTS else "house"


def _as_json(variant: Variant) -> dict[str, Any]:
    return {
        "id": variant.id,
        "name": in_language(variant.name),
        "text": in_language(variant.text),
        "kind": _kind(variant),
        "players": variant.players,
    }
