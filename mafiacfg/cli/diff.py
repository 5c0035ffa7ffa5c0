"""`mafiacfg diff`: what differs between two variants."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import click

from mafiacfg.cli.common import complete_variant, format_option, output_option
from mafiacfg.cli.diagnostics import printable
from mafiacfg.cli.output import say, say_heading, say_json, say_table, wrapped

_SIGNS = {"added": ("+", "green"), "removed": ("-", "red"), "changed": ("~", "yellow")}


@click.command("diff")
@click.argument("a", shell_complete=complete_variant)
@click.argument("b", shell_complete=complete_variant)
@format_option("markdown")
@output_option
def command(a: str, b: str, output_format: str) -> None:
    """Show what changed from variant A to variant B.

    Both are taken with all that they extend. The exit status is 0 whether or not they differ.
    """
    from mafiacfg.analysis.diff import outline
    from mafiacfg.service.diff import diff_variants

    diff = diff_variants(a, b)
    if output_format == "json":
        say_json(diff.to_json())
    elif output_format == "markdown":
        say(printable(outline.as_markdown(diff), lines=True).rstrip("\n"))
    else:
        say(wrapped(f"{outline.heading(diff)}: {outline.summary(diff)}"))
        for part in outline.parts(diff):
            _say_part(*part)


def _say_part(title: str, points: Sequence[Any], table: Sequence[Sequence[str]], remark: str) -> None:
    say_heading(title)
    say_table(table, "  ")
    if remark:
        say(wrapped(remark, "  "))
    for verb, words, details in points:
        sign, colour = _SIGNS.get(verb, (f"{verb},", "cyan"))
        say(wrapped(words, f"  {sign} ", "    ").replace(sign, click.style(sign, fg=colour, bold=True), 1))
        for detail in details:
            say(wrapped(detail, "      ", "        "))
