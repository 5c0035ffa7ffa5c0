"""Bots take no time, so their games are given the pace of a table that talks."""

from __future__ import annotations

from mafiacfg.bots.luck import ROLL, Luck
from mafiacfg.engine import Game
from mafiacfg.language.events import TIME_UP

PACE = (60, 180)  # the seconds of talk before each accusation, at the quickest table and the slowest
OVERRUNS = 0.1  # the share of turns that outlast a clock which starts afresh for each


def runs_out(game: Game, luck: Luck) -> bool:
    """Whether the time is up before the boss has made the accusation that is due."""
    if not (clock := game.engine.variant.clock) or TIME_UP not in game.referee_moves():
        return False
    if clock.each_turn:
        return luck.of(ROLL, -len(game.moves)) < OVERRUNS
    quickest, slowest = PACE
    return (game.state.accusations + 1) * (quickest + (slowest - quickest) * luck.of(ROLL, -1)) > game.clock
