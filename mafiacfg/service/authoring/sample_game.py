"""An example game that shows what a piece does."""

from __future__ import annotations

from random import Random

from mafiacfg.base.errors import SetupError
from mafiacfg.compiler.merging import Data
from mafiacfg.engine import Engine, Game
from mafiacfg.engine.playout import play_out
from mafiacfg.engine.records.reasons import rules_fired
from mafiacfg.mixes.search import Filters, MixSearch
from mafiacfg.model.variant import Mix, Variant

_GAMES_TRIED = 300


def sample_game(variant: Variant, piece: str) -> Data | None:
    """An example in which the piece has as much to do, in as few moves, as some random games offer."""
    engine, random = Engine(variant), Random(0)
    if not (setup := _smallest_setup(variant, piece)):
        return None

    def interest(game: Game) -> tuple[int, bool, int]:
        fired = [id for id in rules_fired(game) if id.startswith(f"{piece}.")]
        return len(fired), bool(game.state.holders.get(piece, 0) & game.state.winners), -len(game.moves)

    games = (play_out(engine.start(*setup), random) for _ in range(_GAMES_TRIED))
    best = max(
        (game for game in games if game.is_over and piece in game.state.holders), key=interest, default=None
    )
    if not (best and best.outcome):
        return None
    record = {key: value for key, value in best.record().items() if key != "variant"}
    return {**record, "ending": best.outcome.ending, "winners": list(best.outcome.winners)}


def _smallest_setup(variant: Variant, piece: str) -> tuple[int, Mix | None] | None:
    if variant.deck:
        return variant.players[0], None
    for custom in (False, True):
        for players in variant.players:
            try:
                return players, next(iter(MixSearch(variant, players, Filters({piece: 1}, custom=custom))))
            except (StopIteration, SetupError):
                continue
    return None
