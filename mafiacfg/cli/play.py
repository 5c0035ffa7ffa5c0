"""`mafiacfg play`: the Studio, opened at the table."""

from __future__ import annotations

import click

from mafiacfg.cli.common import mix_option, players_option, variant_argument
from mafiacfg.cli.studio import browser_option, port_option, serve


@click.command("play")
@variant_argument
@players_option
@mix_option
@port_option
@browser_option
def command(variant: str, players: int | None, mix: str | None, port: int, no_browser: bool) -> None:
    """Play a variant in the browser: against bots, at every seat, or round a real table."""
    from mafiacfg.compiler import load_variant
    from mafiacfg.mixes import choose_mix, judge

    game = load_variant(variant)
    game.require_game()
    if players is not None or mix:
        players, pieces = choose_mix(game, players, mix)
        judge(game, players, pieces).require_legal(game)
    serve(variant, "play", {"players": players, "mix": mix}, port, no_browser)
