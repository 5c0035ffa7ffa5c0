"""`mafiacfg import`: a spreadsheet of mixes as a variant."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

import click

from mafiacfg.base.files import require_writable, write_whole
from mafiacfg.base.resources import SUFFIXES
from mafiacfg.base.text import counted
from mafiacfg.cli.common import complete_variant, format_option, players_option, strict_option
from mafiacfg.cli.output import exit_status, say, say_json
from mafiacfg.cli.sheets import SHEET, read_sheet_file, say_remarks


@click.command("import")
@click.argument("file", type=SHEET)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    required=True,
    metavar="FILE",
    help="The variant to write.",
)
@click.option(
    "--extends",
    metavar="VARIANT",
    shell_complete=complete_variant,
    help="What to build on; else the built-in variant that has these pieces.",
)
@click.option(
    "--as", "section", type=click.Choice(["mixes", "table"]), help="Named mixes, or the setup table."
)
@players_option
@click.option("--force", is_flag=True, help="Replace the variant if it exists.")
@strict_option
@format_option()
def command(
    file: Path,
    output: Path,
    extends: str | None,
    section: Literal["mixes", "table"] | None,
    players: int | None,
    force: bool,
    strict: bool,
    output_format: str,
) -> None:
    """Make a variant of a spreadsheet of mixes.

    FILE is CSV, TSV, XLSX, ODS or a chart; - is standard input.
    """
    from mafiacfg.compiler import load_variant
    from mafiacfg.service.importing import import_mixes

    if output.suffix.lower() not in SUFFIXES:
        raise click.UsageError(f"A variant is a YAML file: write -o {output.stem or 'club'}.yaml.")
    if extends:
        load_variant(extends)  # so that its files count as read
    require_writable(output, force=force)
    imported = import_mixes(*read_sheet_file(file), output, extends, section, players)
    write_whole(output, imported.text.encode())
    if output_format == "json":
        say_json({"file": str(output), **imported.to_json()})
    else:
        say_remarks(imported.diagnostics)
        count = len(imported.entries)
        what = (
            counted(count, "named mix", "named mixes")
            if imported.section == "mixes"
            else counted(count, "table row")
        )
        say(f"Wrote {output}, which extends {imported.extends} with {what}.")
    raise click.exceptions.Exit(exit_status(imported.diagnostics, strict=strict))
