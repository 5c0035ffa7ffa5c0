"""`mafiacfg schema`: the JSON Schemas."""

from __future__ import annotations

import click

from mafiacfg.base.resources import schema_file
from mafiacfg.cli.common import output_option


@click.command("schema")
@click.argument("which", type=click.Choice(["variant", "engine"]), default="variant")
@output_option
def command(which: str) -> None:
    """Print the JSON Schema of variant files, or of engine.json."""
    click.echo(schema_file(which), nl=False)
