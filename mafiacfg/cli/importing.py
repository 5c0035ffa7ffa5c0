"""`mafiacfg import`: a spreadsheet of mixes as a variant."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from mafiacfg.base.files import require_writable, write_whole
from mafiacfg.base.text import counted
from mafiacfg.cli.common import (
    complete_variant,
    format_option,
    players_option,
    strict_option,
    variant_output_option,
)
from mafiacfg.cli.output import exit_status, say, say_json
from mafiacfg.cli.sheets import SHEET, read_sheet_file, say_remarks


@click.command("import")
@click.argument("file", type=SHEET)
@variant_output_option("The variant to write.", required=True)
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
def command(file: Path, output: Path, force: bool, strict: bool, output_format: str, **request: Any) -> None:
    """Make a variant of a spreadsheet of mixes.

    FILE is CSV, TSV, XLSX, ODS or a chart; - is standard input.
    """
    from mafiacfg.service.importing import import_mixes

    imported = import_mixes(*read_sheet_file(file), output, **request)
    require_writable(output, force=force)
    write_whole(output, imported.text.encode())
    if output_format == "json":
        say_json({"file": str(output), **imported.to_json()})
    else:
        say_remarks(imported.diagnostics)
        words = ("named mix", "named mixes") if imported.section == "mixes" else ("table row",)
        what = counted(len(imported.entries), *words)
        say(f"Wrote {output}, which extends {imported.extends} with {what}.")
    raise click.exceptions.Exit(exit_status(imported.diagnostics, strict=strict))
