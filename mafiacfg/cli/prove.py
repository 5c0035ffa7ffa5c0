"""`mafiacfg prove`: searches all play for holes in the rules."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

import click

from mafiacfg.base.text import counted, joined
from mafiacfg.cli.common import format_option, mix_option, players_option, strict_option, variant_argument
from mafiacfg.cli.long_runs import INTERRUPTED, jobs_option, shown_progress
from mafiacfg.cli.output import exit_status, say, say_diagnostics, say_json, tally, wrapped

if TYPE_CHECKING:
    from mafiacfg.analysis.prove import Proof, Searched


@click.command("prove")
@variant_argument
@players_option
@mix_option
@click.option(
    "--budget",
    type=float,
    default=25.0,
    metavar="SECONDS",
    help="How long to search at most; 25 unless given.",
)
@jobs_option
@strict_option
@format_option("github")
def command(
    variant: str,
    players: int | None,
    mix: str | None,
    budget: float,
    jobs: int,
    strict: bool,
    output_format: str,
) -> None:
    """Search all play for holes in the rules, and show a game for each.

    Without --mix it takes a set of mixes in which every two pieces meet. Ctrl-C reports what is known so far.
    """
    from mafiacfg.service.prove import Stopped, prove_variant

    was_stopped = False
    try:
        with shown_progress() as progress:
            proof = prove_variant(variant, players, mix, budget=budget, jobs=jobs, progress=progress)
    except Stopped as stopped:
        say("Stopped early.", err=True)
        proof, was_stopped = stopped.proof, True
    except KeyboardInterrupt:
        say("Stopped before the search began.", err=True)
        raise click.exceptions.Exit(INTERRUPTED) from None
    if output_format == "json":
        say_json(proof.to_json())
    else:
        say_diagnostics(proof.diagnostics, output_format)
        _say_coverage(proof)
    raise click.exceptions.Exit(INTERRUPTED if was_stopped else exit_status(proof.diagnostics, strict=strict))


def _say_coverage(proof: Proof) -> None:
    complete = [mix for mix in proof.searched if mix.complete]
    sampled = [mix for mix in proof.searched if not mix.complete]
    games = counted(sum(mix.games for mix in sampled), "random game")
    _say_mixes("Searched completely:", complete)
    _say_mixes(f"Only sampled, by {games} and part of a search:", sampled)
    _say_mixes("Not searched:", proof.not_searched)
    say(wrapped(f"Not modelled: {'; '.join(proof.not_modelled)}.", "", "  "))
    reach = [f"{counted(len(complete), 'mix', 'mixes')} searched completely"] if complete else []
    reach += [f"{counted(len(sampled), 'mix', 'mixes')} only sampled"] if sampled else []
    verdict = f"{proof.variant.id}: {tally(proof.diagnostics)} in {joined(reach)}."
    if not reach:
        verdict = f"{proof.variant.id}: no game was played."
    elif not proof.complete:
        cut = (
            "The search is not complete"
            if sampled or proof.not_searched
            else "Some pairs of pieces never met"
        )
        verdict += f" {cut}, so a hole may remain. A larger --budget goes further."
    say(click.style(wrapped(verdict), bold=True))


def _say_mixes(title: str, mixes: Sequence[Searched]) -> None:
    if mixes:
        say(title)
    for players, group in groupby(sorted(mixes, key=lambda mix: mix.players), key=lambda mix: mix.players):
        typed = "; ".join(filter(None, map(_typed, group)))
        lines = wrapped(typed, f"  {players:>2} players{': ' if typed else ''}")
        say(lines.replace("\N{NO-BREAK SPACE}", " "))


def _typed(searched: Searched) -> str:
    """As --mix takes it, with spaces at which no line is broken."""
    parts = (id if count == 1 else f"{count} {id}" for id, count in searched.mix.items() if count)
    return " + ".join(parts).replace(" ", "\N{NO-BREAK SPACE}")
