"""`mafiacfg list`: the built-in variants."""

from __future__ import annotations

import click

from mafiacfg.cli.common import format_option
from mafiacfg.cli.output import say, say_json, wrapped
from mafiacfg.resources import VARIANTS, builtin_variants

_HEADINGS = {"game": "Games", "house": "House variants", "fragment": "Fragments, for others to extend"}


@click.command("list")
@format_option()
def command(output_format: str) -> None:
    """List the built-in variants."""
    from mafiacfg.loading import Loader
    from mafiacfg.mixes.verdict import player_counts
    from mafiacfg.model.fields import in_language

    loader = Loader()
    variants = [loader.load(id).require() for id in builtin_variants()]
    kinds = {
        v.id: "fragment" if v.fragment else "game" if builtin_variants()[v.id].parent == VARIANTS else "house"
        for v in variants
    }
    if output_format == "json":
        texts = [
            {
                "id": v.id,
                "name": in_language(v.name),
                "text": in_language(v.text),
                "kind": kinds[v.id],
                "players": v.players,
            }
            for v in variants
        ]
        say_json({"variants": texts})
        return
    width = max(map(len, kinds))
    for number, (kind, heading) in enumerate(_HEADINGS.items()):
        say("\n" * (number > 0) + click.style(heading, bold=True))
        for variant in (variant for variant in variants if kinds[variant.id] == kind):
            say(wrapped(in_language(variant.text), f"  {variant.id:{width}}  {player_counts(variant):5}  "))
