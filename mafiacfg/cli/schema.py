"""`mafiacfg schema`: the JSON Schemas."""

from __future__ import annotations

import click

from mafiacfg.cli.common import output_option
from mafiacfg.service.schema import KINDS, schema_file


@click.command("schema")
@click.argument("which", type=click.Choice(KINDS), default=KINDS[0])
@output_option
def command(which: str) -> None:
    """Print the JSON Schema of variant files, or of engine.json."""
    click.echo(schema_file(which), nl=False)
