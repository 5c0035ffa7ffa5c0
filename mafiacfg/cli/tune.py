"""`mafiacfg tune`: a setup table for a variant's new pieces."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mafiacfg.base.files import require_writable, write_whole
from mafiacfg.base.text import joined
from mafiacfg.cli.common import (
    format_option,
    pieces_option,
    player_counts_option,
    require_folder_of,
    variant_argument,
    variant_output_option,
)
from mafiacfg.cli.long_runs import games_in_progress, jobs_option
from mafiacfg.cli.output import say, say_result, say_table, wrapped

if TYPE_CHECKING:
    from mafiacfg.service.tune import Tuning

_FAR = 0.05  # a gap that is clearly more than this is worth a word


@click.command("tune")
@variant_argument
@player_counts_option
@pieces_option("--with", "with_pieces", "Put this role or item in every mix; else the variant's new ones.")
@variant_output_option("Write a variant that has these mixes as its table.")
@click.option("--force", is_flag=True, help="Replace that file if it exists.")
@click.option("--games", type=int, metavar="K", help="Games for each model that judge a pick.")
@click.option("--seed", type=int, default=0, metavar="S", help="Which games are played; 0 unless given.")
@jobs_option
@format_option()
def command(output: Path | None, force: bool, output_format: str, **request: Any) -> None:
    """Propose a mix for each number of players.

    Each has the variant's new pieces, and keeps the Godfather's chances nearest to those at the table's row
    of the variant that this one extends.
    """
    from mafiacfg.service.tune import tune

    if output:
        require_folder_of(output)
    with games_in_progress() as progress:
        tuning = tune(
            **request,
            output=output,
            progress=progress,
            on_loaded=lambda: require_writable(output, force=force) if output else None,
        )
    say_result(tuning, output_format, _say_tuning)
    if output:
        write_whole(output, tuning.to_yaml().encode())
        say(f"Wrote {output}. `mafiacfg build {output}` prints it.", err=True)


def _say_tuning(tuning: Tuning) -> None:
    from mafiacfg.analysis.balance.phrasing import POINTS

    variant = tuning.variant
    pieces = [id for id in variant.mix_pieces if any(row.mix.get(id) for row in tuning.rows)]
    parents = joined(dict.fromkeys(row.parent.variant.id for row in tuning.rows))
    boss = variant.name_of(variant.theft.boss_role)
    lines: list[list[object]] = [["Players", *(row.players for row in tuning.rows)]]
    lines += [[variant.name_of(id), *(row.mix.get(id, 0) for row in tuning.rows)] for id in pieces]
    lines.append([f"{boss} wins", *(POINTS.rate(row.boss.subject) for row in tuning.rows)])
    lines.append([f"  at the row of {parents}", *(POINTS.rate(row.boss.baseline) for row in tuning.rows)])
    lines.append(
        ["  difference", *(POINTS.number(row.boss.difference or 0, signed=True) for row in tuning.rows)]
    )
    lines.append(["  give or take", *(POINTS.margin(row.boss.margin())[1:] or "-" for row in tuning.rows)])
    say_table(lines)
    method = (
        "The figures are from fresh games, which had no part in the choice. They are averages over "
        "twelve casual tables of bots: there are no data from real tables."
    )
    say("\n" + wrapped(method))
    far = [row.players for row in tuning.rows if abs(row.boss.difference or 0) - row.boss.margin() > _FAR]
    notes = [f"For {joined(far)} players, no mix that was tried comes close."] if far else []
    for note in (*notes, *tuning.notes):
        say(wrapped(note, "note: ", "  "))
