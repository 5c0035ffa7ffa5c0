"""`mafiacfg schema`: the JSON Schemas."""

from __future__ import annotations

import click

from mafiacfg.base.resources import SCHEMAS


@click.command("schema")
@click.argument("which", type=click.Choice(["variant", "engine"]), default="variant")
def command(which: str) -> None:
    """Print the JSON Schema of variant files, or of engine.json."""
    click.echo((SCHEMAS / f"{which}.schema.json").read_bytes(), nl=False)
