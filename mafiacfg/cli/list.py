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

    listed = list_variants()
    if output_format == "json":
        say_json({"variants": [each.to_json() for each in listed]})
        return
    width = max(len(each.variant.id) for each in listed)
    for number, (kind, heading) in enumerate(_HEADINGS.items()):
        say(("\n" if number else "") + click.style(heading, bold=True))
        for variant in (each.variant for each in listed if each.kind == kind):
            say(wrapped(in_language(variant.text), f"  {variant.id:{width}}  {player_counts(variant):5}  "))
