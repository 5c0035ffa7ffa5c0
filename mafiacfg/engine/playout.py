"""Random play that reaches the interesting parts of a game."""

from __future__ import annotations

from random import Random
from string import digits

from mafiacfg.engine.game import Game


def random_move(game: Game, random: Random, *, fouls: float = 0) -> str:
    """A legal move. Tokens and small takes are favoured, or the first seats would empty the box."""
    if fouls and (called := game.referee_moves()) and random.random() < fouls:
        return random.choice(called)
    kinds: dict[tuple[str, ...], list[str]] = {}
    for move in game.legal_moves():
        words = (word.rstrip(digits) if word[0] == "-" else word for word in move.split())
        kinds.setdefault(tuple(word for word in words if not word.isdigit()), []).append(move)
    kind, moves = random.choice(list(kinds.items()))
    return random.choice(moves[:3] if kind[0] == "take" and random.random() < 0.8 else moves)


def play_out(game: Game, random: Random, *, fouls: float = 0) -> Game:
    """Play on until nobody can move."""
    while game.legal_moves():
        game.apply(random_move(game, random, fouls=fouls))
    return game
