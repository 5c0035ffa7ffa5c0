"""`mafiacfg new`: a starter file."""

from __future__ import annotations

import click

from mafiacfg.cli.common import complete_piece, complete_variant, format_option
from mafiacfg.cli.diagnostics import printable
from mafiacfg.cli.output import say, say_json


@click.command("new")
@click.argument("id")
@click.option(
    "--extends",
    "parents",
    multiple=True,
    metavar="VARIANT",
    shell_complete=complete_variant,
    help="What to build on; else the base game.",
)
@click.option("--like", metavar="ROLE", shell_complete=complete_piece, help="Start with a copy of this role.")
@click.option("--as", "called", metavar="ID", help="The id of that copy; else my_ROLE.")
@format_option()
def command(
    id: str, parents: tuple[str, ...], like: str | None, called: str | None, output_format: str
) -> None:
    """Start a variant of your own in the file ID.yaml.

    Beside it goes mafiacfg.schema.json, from which editors complete and explain every key.
    """
    from mafiacfg.service.new import write_starter

    if called is not None and like is None:
        raise click.UsageError("--as names the copy that --like makes.")
    if len(parents) > 1:
        raise click.UsageError("Give one parent here, and list the others under `extends` in the new file.")
    file, extends = write_starter(id, next(iter(parents), None), like, called)
    if output_format == "json":
        say_json({"file": str(file), "extends": extends})
    else:
        say(printable(f"Wrote {file}, which extends {extends}. Edit it, then run: mafiacfg check {file}"))
