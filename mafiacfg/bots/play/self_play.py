"""A whole game between bots. This is the referee: it alone holds the game, and hands each seat its view."""

from __future__ import annotations

from collections.abc import Callable

from mafiacfg.base.errors import EndlessRules
from mafiacfg.bots.claims import Claim
from mafiacfg.bots.luck import Luck
from mafiacfg.bots.play.strategy import Strategy
from mafiacfg.bots.table import MOVES_PER_PLAYER
from mafiacfg.engine import CHANCE, Game

Watcher = Callable[[Game, list[Claim]], None]  # is called before each move of a player


def play(
    strategy: Strategy, game: Game, luck: Luck, *, talk: bool = True, watch: Watcher | None = None
) -> bool:
    """Play until nobody can move. False if the game does not end."""
    table = strategy.table
    claims: list[Claim] = []
    speakers = list(range(table.players)) if talk else []
    rolls = 0
    try:
        for _ in range(MOVES_PER_PLAYER * table.players):
            if (seat := game.turn) is None:
                return True
            moves = game.legal_moves()
            if seat == CHANCE:
                game.apply(luck.roll(game.chance_outcomes(), rolls := rolls + 1))
                continue
            if speakers and table.is_open_to_talk(game):
                for speaker in speakers:
                    claims += strategy.claims(game.view(speaker), claims, luck)
                if not table.has_secrets:
                    speakers = sorted(set(speakers) - {claim.seat for claim in claims})
            if watch:
                watch(game, claims)
            game.apply(strategy.move(game.view(seat), moves, claims, luck))
    except EndlessRules:
        pass
    return False
