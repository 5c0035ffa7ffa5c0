"""`mafiacfg show`: one variant, with `extends` resolved."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import click

from mafiacfg.base.errors import SetupError
from mafiacfg.base.fields import ENGLISH, Text, in_language
from mafiacfg.base.text import joined, sentence, shortened
from mafiacfg.cli.common import complete_piece, format_option, players_option, variant_argument
from mafiacfg.cli.output import say, say_heading, say_json, say_table, wrapped
from mafiacfg.compiler import Loader
from mafiacfg.i18n.catalogue import Catalogue
from mafiacfg.i18n.readback import Line, role_lines, table_lines
from mafiacfg.mixes import describe, read_mix, whole_mix
from mafiacfg.model.variant import JOKER, NamedMix, Variant


@click.command("show")
@variant_argument
@players_option
@click.option(
    "--role", metavar="ROLE", shell_complete=complete_piece, help="Read this role's rules back in English."
)
@click.option("--rules", is_flag=True, help="Read back the events, and the rules that belong to no role.")
@format_option("yaml")
def command(variant: str, players: int | None, role: str | None, rules: bool, output_format: str) -> None:
    """Describe a variant, its setup for N players, or one role.

    With --format yaml, print it as one self-contained file to send to another group.
    """
    loaded = Loader().load(variant)
    model = loaded.require()
    if output_format == "yaml":
        from mafiacfg.service.authoring.flatten import flat_yaml

        if players is not None or role or rules:
            raise click.UsageError("--format yaml prints the whole variant: leave out the other options.")
        click.echo(flat_yaml(loaded).encode(), nl=False)  # a file's bytes, whatever the terminal's encoding
    elif role:
        _show_role(model, role, output_format)
    elif rules and output_format == "json":
        say_json({"rules": _indented(table_lines(model))})
    elif rules:
        _say_lines(table_lines(model))
    elif output_format == "json":
        from mafiacfg.model.config import to_config

        say_json({**to_config(model), **({} if players is None else {"setup": _setup(model, players)})})
    else:
        _show_variant(model, players)


def _setup(variant: Variant, players: int) -> dict[str, Any]:
    _, row = read_mix(variant, players, None)
    return {"players": players, "mix": whole_mix(variant, players, {JOKER: 0, **row})}


def _entries(heading: str, entries: Iterable[tuple[str, str]]) -> None:
    if listed := list(entries):
        say_heading(heading)
        for label, words in listed:
            say(wrapped(f"{label}: {words}" if label and words else label or words, "  ", "      "))


def _titled(name: Text, id: str) -> str:
    return f"{in_language(name)} ({id})"


def _show_variant(variant: Variant, players: int | None) -> None:
    setup = (
        None if players is None else _setup(variant, players)
    )  # a wrong count is refused before any output
    say(click.style(wrapped(_titled(variant.name, variant.id)), bold=True))
    credits = {"by": variant.author, "version": variant.version, "under the licence": variant.license}
    credited = sentence(", ".join(f"{word} {value}" for word, value in credits.items() if value))
    for line in filter(None, (in_language(variant.text), credited)):
        say(wrapped(line))
    _show_setup(variant, setup)
    _show_rules(variant)
    named_mixes = (
        (_mix_label(id, named), describe(variant, whole_mix(variant, named.players, named.mix)))
        for id, named in variant.mixes.items()
        if players in (None, named.players)
    )
    _entries("Named mixes", named_mixes)


def _show_setup(variant: Variant, setup: dict[str, Any] | None) -> None:
    say_heading("In the box")
    say(wrapped(describe(variant, {id: n for id, n in variant.box.items() if n}), "  "))
    if variant.deck:
        cards: dict[str, list[str]] = {}
        for card, role in variant.deck.items():
            cards.setdefault(role, []).append(card)
        _entries("The deck", ((variant.name_of(role), joined(own)) for role, own in cards.items()))
    elif setup:
        _entries(f"Setup for {setup['players']} players", [("", describe(variant, setup["mix"]))])
    elif variant.table:
        say_heading("Setup")
        rows = [
            [variant.name_of(id), *(row.get(id, 0) for row in variant.table.values())]
            for id in variant.mix_pieces
        ]
        say_table([["Players", *variant.table], *(row for row in rows if any(row[1:]))], "  ")


def _show_rules(variant: Variant) -> None:
    pieces, endings = {**variant.roles, **variant.items}.items(), variant.endings.items()
    options, conditions = variant.options.items(), variant.legality.items()
    wording = Catalogue(ENGLISH, "options")
    _entries("Roles and items", ((_titled(piece.name, id), _about(variant, id)) for id, piece in pieces))
    _entries("Endings", ((_titled(ending.name, id), in_language(ending.text)) for id, ending in endings))
    _entries("Scoring", (("", in_language(score.text) or id) for id, score in variant.scoring.items()))
    _entries("Options", ((_titled(it.name, id), it.say(wording, variant.name_of)) for id, it in options))
    _entries("Conditions on mixes", ((it.otherwise, in_language(it.text) or id) for id, it in conditions))
    _entries("Table rules", (("", in_language(text)) for text in variant.table_rules.values()))


def _mix_label(id: str, named: NamedMix) -> str:
    label = f"{id}, for {named.players}"
    return f"{label} ({named.expect})" if named.expect else label


def _about(variant: Variant, id: str) -> str:
    piece = variant.pieces[id]
    parts = [in_language(piece.text)]
    if piece.replaces and piece.replaces in variant.pieces and not variant.deck:
        parts.append(f"Replaces: {variant.name_of(piece.replaces)}.")
    if piece.token and piece.token in variant.pieces:
        parts.append(f"Played with the token: {variant.name_of(piece.token)}.")
    return " ".join(parts).strip()


def _show_role(variant: Variant, typed: str, output_format: str) -> None:
    if not (id := variant.names.find(typed)):
        raise SetupError(f"`{variant.id}` has no role `{shortened(typed)}`. {variant.names.hint(typed)}")
    piece, lines = variant.pieces[id], list(role_lines(variant, id))
    rulings = [in_language(ruling.text) for ruling in variant.rulings.values() if id in ruling.between]
    if output_format == "json":
        say_json(
            {
                "id": id,
                "name": in_language(piece.name),
                "text": in_language(piece.text),
                "rules": _indented(lines),
                "rulings": rulings,
            }
        )
        return
    say(click.style(wrapped(_titled(piece.name, id)), bold=True))
    say(wrapped(_about(variant, id)))
    say_heading("What the engine plays")
    _say_lines(lines or [Line(0, "It has no rules of its own.")])
    _entries("Rulings", (("", ruling) for ruling in rulings))


def _say_lines(lines: Iterable[Line]) -> None:
    for depth, words in lines:
        say(wrapped(words, "  " * depth + ("  - " if depth else "  ")))


def _indented(lines: Iterable[Line]) -> list[str]:
    return ["  " * depth + words for depth, words in lines]
