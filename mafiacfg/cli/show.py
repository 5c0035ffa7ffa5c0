"""`mafiacfg show`: one variant, with `extends` resolved."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from mafiacfg.cli.common import (
    complete_piece,
    format_option,
    language_options,
    output_option,
    players_option,
    variant_argument,
)
from mafiacfg.cli.output import say, say_heading, say_result, say_table, say_unused, wrapped

if TYPE_CHECKING:
    from mafiacfg.service.language import Language
    from mafiacfg.service.show import Description


@click.command("show")
@variant_argument
@players_option
@click.option("--role", metavar="ROLE", shell_complete=complete_piece, help="Read this role's rules back.")
@click.option("--rules", is_flag=True, help="Read back the events, and the rules that belong to no role.")
@click.option(
    "--meetings", is_flag=True, help="Search for the pieces whose rules meet, and list their rulings."
)
@language_options
@format_option("yaml")
@output_option
def command(
    variant: str,
    players: int | None,
    role: str | None,
    rules: bool,
    meetings: bool,
    language: Language,
    output_format: str,
) -> None:
    """Describe a variant, its setup for N players, one role, or who meets whom.

    With --format yaml, print it as one self-contained file to send to another group.
    """
    from mafiacfg.service import show
    from mafiacfg.service.language import IN_ENGLISH

    if output_format == "yaml":
        if players is not None or role is not None or rules or meetings or language != IN_ENGLISH:
            raise click.UsageError("--format yaml prints the whole variant: leave out the other options.")
        click.echo(show.flat_file(variant), nl=False)  # a file's bytes, whatever the terminal's encoding
        return
    if players is not None and (role is not None or rules) and not meetings:
        say_unused("-p", "rules are read back for any number of players")
    if rules and (meetings or role is not None):
        say_unused("--rules", f"{'--meetings' if meetings else '--role'} is shown in its place")
    if meetings:
        from mafiacfg.cli.long_runs import shown_progress
        from mafiacfg.service.meetings import describe_meetings

        with shown_progress() as progress:
            description = describe_meetings(variant, players, role, language=language, progress=progress)
    elif role is not None:
        description = show.describe_role(variant, role, language=language)
    elif rules:
        description = show.describe_rules(variant, language=language)
    else:
        if output_format == "json" and language.code != IN_ENGLISH.code:
            say_unused("--lang", "the config holds every language")
        description = show.describe_variant(variant, players, language=language)
    say_result(description, output_format, _say_text)


def _say_text(description: Description) -> None:
    if description.title:
        say(click.style(wrapped(description.title), bold=True))
    for line in description.introduction:
        say(wrapped(line))
    for section in description.sections:
        if section.heading:
            say_heading(section.heading)
        for entry in section.entries:
            say(wrapped(entry, "  ", "      "))
        say_table(section.table, "  ")
        for depth, words in section.lines:
            say(wrapped(words, "  " * depth + ("  - " if depth else "  ")))
