"""Every move that a game could ever offer, so that each can have a fixed number."""

from __future__ import annotations

from mafiacfg.engine import Game
from mafiacfg.engine.machine import seat_moves
from mafiacfg.engine.takes import Takes
from mafiacfg.language.effects import Choose
from mafiacfg.language.vocabulary import PASS
from mafiacfg.model.variant import DIAMOND


def every_move(game: Game) -> tuple[str, ...]:
    """Those of the players, in a game that has not begun."""
    variant, box, everyone = game.engine.variant, game.state.box, game.state.everyone
    diamonds = variant.box[DIAMOND]
    naming_a_seat = ["accuse", *(step.move for step in variant.every_effect() if isinstance(step, Choose))]
    naming_a_seat += [rule.may for rule in variant.rules if rule.may and rule.targets is not None]
    moves = [
        PASS,
        *(f"stash {amount}" for amount in range(diamonds + 1)),
        *(f"bag {piece}" for piece in box if piece in variant.roles),
        *(f"{verb} {card}" for verb in ("plant", "hide") for card in variant.deck),
        *Takes(variant)(box, 1, diamonds, (), True),
        *(move for word in naming_a_seat for move in seat_moves(word, everyone)),
        *(rule.may for rule in variant.rules if rule.may and rule.targets is None),
    ]
    return tuple(dict.fromkeys(moves))
