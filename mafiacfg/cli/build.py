"""`mafiacfg build`: writes the table kit."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mafiacfg.base.diagnostics import Diagnostic
from mafiacfg.base.errors import refuse_errors
from mafiacfg.base.resources import builtin_variants
from mafiacfg.base.text import counted, quoted
from mafiacfg.cli.common import (
    format_option,
    missing_option,
    mix_option,
    players_option,
    strict_option,
    variant_argument,
)
from mafiacfg.cli.output import exit_status, say, say_diagnostics, say_json, wrapped

if TYPE_CHECKING:
    from mafiacfg.compiler import Loaded

_PATH = click.Path(path_type=Path)


def _listed(ctx: click.Context, param: click.Parameter, values: Iterable[str]) -> tuple[str, ...]:
    words = tuple(word.strip() for value in values for word in value.split(","))
    if not all(words):
        raise click.BadParameter("a name in the list is empty.")
    return words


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
@click.option("-o", "--output", "folder", type=_PATH, metavar="DIR", help="Where to write; else build/<id>.")
@players_option
@mix_option
@missing_option
@click.option(
    "--only",
    multiple=True,
    callback=_listed,
    metavar="PARTS",
    help="Some of sheet, cards, setup-cards, role-cards, tokens, page, engine, png, svg and traces.",
)
@click.option(
    "--lang",
    "languages",
    multiple=True,
    callback=_listed,
    metavar="L",
    help="en, es, fr, de, or as in es,en; else the file's own.",
)
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), help="A4 unless given.")
@click.option(
    "--card-size", type=click.Choice(["poker", "a6"], case_sensitive=False), help="Poker size unless given."
)
@click.option("--bleed", type=float, metavar="MM", help="Background beyond each card's cut edge.")
@click.option("--backs", "--duplex", is_flag=True, help="Add the cards' backs, for two-sided printing.")
@click.option("--back-offset", callback=_offset, metavar="X,Y", help="Move the backs right and down, in mm.")
@click.option("--token-size", type=float, metavar="MM", help="The stickers' diameter; 25 unless given.")
@click.option("--ink-saving", "--bw", is_flag=True, help="Black on white.")
@click.option("--dpi", type=int, metavar="N", help="The resolution of png; 300 unless given.")
@click.option("--font-dir", "font_dirs", multiple=True, type=_PATH, metavar="DIR", help="More fonts.")
@click.option("--locale", "locales", multiple=True, type=_PATH, metavar="DIR", help="More translations.")
@click.option("--games", type=click.IntRange(min=1), metavar="N", help="Games in traces; 100 unless given.")
@click.option("--seed", type=int, metavar="S", help="Which games are in traces.")
@strict_option
@format_option()
def command(
    variant: str,
    folder: Path | None,
    players: int | None,
    mix: str | None,
    missing: tuple[str, ...],
    only: tuple[str, ...],
    games: int | None,
    seed: int | None,
    strict: bool,
    output_format: str,
    **printing: Any,
) -> None:
    """Write the sheet, cards, stickers, phone page and engine.json.

    With -p or --mix, the sheet is one page for tonight, and the cards and stickers are for that mix.
    """
    from mafiacfg.outputs.kit import KitOptions, left_over, make_kit, write_kit
    from mafiacfg.outputs.print.options import PrintOptions

    printing["backs"] |= printing["back_offset"] is not None
    options = KitOptions(
        printing=PrintOptions(**_given(**printing)),
        **_given(parts=only, players=players, mix=mix, missing=", ".join(missing), games=games, seed=seed),
    )
    loaded, diagnostics = _checked(variant, options.printing.locales)
    model = loaded.require()
    if output_format == "text":
        say_diagnostics(diagnostics, output_format, err=True)
    if not printing["languages"] and (language := _own_language(loaded, options.printing.locales)):
        options = replace(options, printing=replace(options.printing, languages=(language,)))
    kit = make_kit(model, replace(options, named_by_id=loaded.named_by_id))
    if players is not None and mix is None:
        kit = replace(kit, notes=(*kit.notes, *_left_out(loaded, players)))
    folder = folder or Path("build", model.id)
    refused = strict and bool(kit.warnings or exit_status(diagnostics, strict=True))
    files = [] if refused else write_kit(kit, folder)
    if files:
        kit = replace(kit, notes=(*kit.notes, *left_over(kit, folder)))

    if output_format == "json":
        written = {"variant": model.id, "folder": str(folder), "files": [str(file) for file in files]}
        remarks = {"warnings": kit.warnings, "notes": kit.notes}
        say_json({**written, **remarks, "diagnostics": [found.to_json() for found in diagnostics]})
    else:
        _report(files, folder, kit.warnings, kit.notes)
    if refused:
        raise click.exceptions.Exit(1)


def _checked(target: str, locales: Sequence[Path]) -> tuple[Loaded, list[Diagnostic]]:
    """The variant with its warnings and notes. What fails `check`, even by an example, is not built."""
    from mafiacfg.compiler import Loader
    from mafiacfg.service.check import diagnose

    loaded = Loader(locales).load(target)
    diagnostics = diagnose(loaded)
    refuse_errors(diagnostics)
    return loaded, diagnostics


def _own_language(loaded: Loaded, locales: Sequence[Path]) -> str | None:
    """The file's `language`, if there is fixed wording for it."""
    from mafiacfg.i18n.catalogue import languages
    from mafiacfg.outputs.kit import known_languages

    code, worded = loaded.layer.language, languages(locales)
    if code not in worded and code.partition("-")[0] not in worded:
        return None
    return code if code in known_languages(loaded.require(), locales) else code.partition("-")[0]


def _left_out(loaded: Loaded, players: int) -> list[str]:
    """A designer who prints for tonight expects to see the new role."""
    variant = loaded.require()
    new = [
        id for id in loaded.new_pieces if id in variant.counted_pieces and not variant.table[players].get(id)
    ]
    if not new or variant.id in builtin_variants():
        return []
    return [f"This is the table's row, which has no {quoted(new, 'or')}. Give `--mix` for another mix."]


def _given(**options: Any) -> dict[str, Any]:
    """Only what was typed, so that each default is written once, in its dataclass."""
    return {name: value for name, value in options.items() if value not in (None, ())}


def _report(files: Sequence[Path], folder: Path, warnings: Iterable[str], notes: Iterable[str]) -> None:
    for warning in warnings:
        say(wrapped(warning, "warning: ", "  "), err=True)
    if not files:
        say("Nothing was written, because --strict allows no warnings.", err=True)
        return
    for parent, group in groupby(files, key=lambda file: file.parent):
        if parent == folder:
            for file in group:
                say(f"Wrote {file}")
        else:
            say(f"Wrote {counted(len(list(group)), 'picture')} in {parent}")
    for note in notes:
        say(wrapped(note, "note: ", "  "))
