"""Every move that a game could ever offer, so that each can have a fixed number."""

from __future__ import annotations

from collections.abc import Iterator

from mafiacfg.engine import Game
from mafiacfg.engine.idle import FEWEST_DECOYS, MISLEAD
from mafiacfg.engine.takes import Takes, takes_from_bag, ways_to_put_back
from mafiacfg.language.events import TIME_UP
from mafiacfg.language.players import seat_moves
from mafiacfg.language.vocabulary import PASS
from mafiacfg.model.variant import DIAMOND


def every_move(game: Game) -> tuple[str, ...]:
    """Those of the players, in a game that has not begun."""
    variant, everyone = game.engine.variant, game.state.everyone
    diamonds, pieces = variant.box[DIAMOND], game.engine.machine.changes.as_they_look(_pieces(game))
    tokens = [piece for piece in pieces if piece in variant.roles]
    aimed = [rule.may for rule in variant.rules if rule.may and rule.targets is not None]
    moves = [
        PASS,
        *(f"stash {amount}" for amount in range(diamonds + 1)),
        *(f"bag {piece}" for piece in tokens),
        *(f"{verb} {card}" for verb in ("plant", "hide") for card in variant.deck),
        *Takes(variant).of(pieces, 1, diamonds, (), True),
        *takes_from_bag(tokens if variant.theft.may_take_from_bag else ()),
        *ways_to_put_back(diamonds if variant.theft.may_put_back else 0),
        *seat_moves("accuse", everyone),
        *_picks(game, by_players=True),
        *(move for word in aimed for move in seat_moves(word, everyone)),
        *(rule.may for rule in variant.rules if rule.may and rule.targets is None),
        *([TIME_UP] if variant.clock else ()),
    ]
    return tuple(dict.fromkeys(moves))


def every_chance_move(game: Game) -> tuple[str, ...]:
    """Those of chance, likewise."""
    points = game.engine.machine.points
    is_misled = any(point.word == MISLEAD and not point.effect for point in points)
    decoys = range(1, max(game.state.setup.players, FEWEST_DECOYS) + 1) if is_misled else ()
    moves = [
        *(f"{verb} {card}" for verb in ("deal", "draw") for card in game.engine.variant.deck),
        *(f"draw {piece}" for piece in _pieces(game) if any(point.kind == "token" for point in points)),
        *_picks(game, by_players=False),
        *(f"{MISLEAD} {decoy}" for decoy in decoys),
    ]
    return tuple(dict.fromkeys(moves))


def _pieces(game: Game) -> tuple[str, ...]:
    start = game.engine.machine.new_state(game.state.setup)
    return tuple(sorted(start.box + start.aside))


def _picks(game: Game, *, by_players: bool) -> Iterator[str]:
    variant = game.engine.variant
    for step in variant.every_effect():
        if step.asks if by_players else step.by_chance:
            yield from step.every_move(variant, game.state.everyone)
