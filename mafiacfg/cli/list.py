"""`mafiacfg list`: the built-in variants."""

from __future__ import annotations

import click

from mafiacfg.base.fields import in_language
from mafiacfg.cli.common import format_option
from mafiacfg.cli.output import say, say_json, wrapped

_HEADINGS = {"game": "Games", "house": "House variants", "fragment": "Fragments, for others to extend"}


@click.command("list")
@format_option()
def command(output_format: str) -> None:
    """List the built-in variants."""
    from mafiacfg.mixes.verdict import player_counts
    from mafiacfg.service.list import list_variants

    listed = [
        ({"id": it.id, "name": in_language(it.name), "text": in_language(it.text), "kind": kind}, it)
        for kind, it in list_variants()
    ]
    if output_format == "json":
        say_json({"variants": [{**told, "players": variant.players} for told, variant in listed]})
        return
    width = max(len(variant.id) for _, variant in listed)
    for number, (kind, heading) in enumerate(_HEADINGS.items()):
        say(("\n" if number else "") + click.style(heading, bold=True))
        for told, variant in listed:
            if told["kind"] == kind:
                say(wrapped(told["text"], f"  {variant.id:{width}}  {player_counts(variant):5}  "))
