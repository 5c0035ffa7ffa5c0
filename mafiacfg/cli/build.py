"""`mafiacfg build`: writes the table kit."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mafiacfg.base.text import counted, joined
from mafiacfg.cli.common import (
    PATH,
    comma_list,
    complete_mix,
    format_option,
    missing_option,
    player_counts_option,
    strict_option,
    variant_argument,
)
from mafiacfg.cli.long_runs import shown_progress
from mafiacfg.cli.output import say, say_diagnostics, say_result, wrapped
from mafiacfg.cli.sheets import SHEET, read_sheet_file, say_remarks
from mafiacfg.outputs.parts import PARTS
from mafiacfg.outputs.print.geometry import CARDS, PAPERS

if TYPE_CHECKING:
    from mafiacfg.service.build import Built


def _offset(ctx: click.Context, param: click.Parameter, value: str | None) -> tuple[float, float] | None:
    if value is None:
        return None
    try:
        right, down = map(float, value.split(","))
    except ValueError:
        raise click.BadParameter("give two lengths in millimetres, right and down, as in 1,-0.5.") from None
    return right, down


@click.command("build")
@variant_argument
@click.option("-o", "--output", "folder", type=PATH, metavar="DIR", help="Where to write; else build/<id>.")
@click.option(
    "--only", "parts", multiple=True, callback=comma_list, metavar="PARTS", help=f"Of {joined(PARTS)}."
)
@player_counts_option
@click.option(
    "--mix",
    "mixes",
    multiple=True,
    metavar="MIX",
    shell_complete=complete_mix,
    help='A named mix, or one such as "3 loyal, agent, driver". May be repeated.',
)
@click.option("--file", type=SHEET, metavar="FILE", help="The mixes of a spreadsheet or a chart.")
@missing_option
@click.option("--only-new", is_flag=True, help="Only what the variant adds to the boxed game, or changes.")
@click.option("--own-mixes", is_flag=True, help="Only the mixes that the variant itself names.")
@click.option("--all-mixes", is_flag=True, help="The named mixes that it inherits, too.")
@click.option(
    "--lang",
    "languages",
    multiple=True,
    callback=comma_list,
    metavar="L",
    help="en, es, fr, de, or as in es,en; else the file's own.",
)
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), help="A4 unless given.")
@click.option("--card-size", type=click.Choice(list(CARDS), case_sensitive=False), help="Poker unless given.")
@click.option("--bleed", type=float, metavar="MM", help="Background beyond each card's cut edge.")
@click.option("--backs", "--duplex", is_flag=True, help="Add the cards' backs, for two-sided printing.")
@click.option("--back-offset", callback=_offset, metavar="X,Y", help="Move the backs right and down, in mm.")
@click.option("--token-size", type=float, metavar="MM", help="The stickers' diameter; 25 unless given.")
@click.option("--ink-saving", "--bw", is_flag=True, help="Black on white.")
@click.option("--dpi", type=int, metavar="N", help="The resolution of png; 300 unless given.")
@click.option("--base-url", metavar="URL", help="Where the pictures of tts will be hosted.")
@click.option("--studio", metavar="URL", help="The published Studio that referees for page.")
@click.option("--font-dir", "font_dirs", multiple=True, type=PATH, metavar="DIR", help="More fonts.")
@click.option("--locale", "locales", multiple=True, type=PATH, metavar="DIR", help="More translations.")
@click.option("--games", type=click.IntRange(min=1), metavar="N", help="Games in traces; 100 unless given.")
@click.option("--seed", type=int, metavar="S", help="Which games are in traces.")
@click.option("--force", is_flag=True, help="Replace files in that folder that are not as we wrote them.")
@strict_option
@format_option()
def command(variant: str, file: Path | None, output_format: str, **choices: Any) -> None:
    """Write the sheet, cards, stickers, phone page and engine.json.

    With -p, --mix or --file, only those setups are printed. For a single one, the sheet is one page.
    """
    from mafiacfg.outputs.plan import KitOptions
    from mafiacfg.outputs.print.options import PrintOptions
    from mafiacfg.service.build import build

    # Only what was typed, so that each default is written once, in its dataclass.
    given = {name: value for name, value in choices.items() if value not in (None, ()) and value is not False}
    if "missing" in given:
        given["missing"] = ", ".join(given["missing"]) or ","
    if "back_offset" in given:
        given["backs"] = True
    writing = {name: given.pop(name) for name in ("folder", "strict", "force") if name in given}
    printing = {name: given.pop(name) for name in vars(PrintOptions()) if name in given}
    options = KitOptions(printing=PrintOptions(**printing), **given)
    sheet = read_sheet_file(file) if file else None
    with shown_progress() as progress:
        built = build(variant, options, sheet=sheet, progress=progress, **writing)
    say_result(built, output_format, _report)
    if not built.files:
        raise click.exceptions.Exit(1)


def _report(built: Built) -> None:
    say_diagnostics(built.diagnostics, "text", err=True)
    say_remarks(built.sheet_diagnostics, err=True)
    for warning in built.warnings:
        say(wrapped(warning, "warning: ", "  "), err=True)
    if not built.files:
        say("Nothing was written, because --strict allows no warnings.", err=True)
        return
    pictures = [file for file in built.files if file.suffix in (".png", ".svg")]
    for file in built.files:
        if file not in pictures:
            say(f"Wrote {file}")
    for folder, count in Counter(file.parent for file in pictures).items():
        say(f"Wrote {counted(count, 'picture')} in {folder}")
    for note in built.notes:
        say(wrapped(note, "note: ", "  "))
