"""Variants and games for the tests of wording."""

from pathlib import Path
from random import Random

from mafiacfg.i18n.catalogue import languages
from tests.support import GAMES

LANGUAGES = languages()
EVERY_PIECE = str(Path(__file__).with_name("every_piece.yaml"))
VARIANTS = [*GAMES, EVERY_PIECE]
NAMES = ["Ana", "Bea", "Ugo", "Dov", "Eva", "Flo", "Gus", "Hal", "Ivo", "Jo", "Kim", "Leo"]


def steps_of_a_game(engine, seed):
    """A random game at each of its turns and at its end, with as many new roles as the table's row allows."""
    variant, random = engine.variant, Random(seed)
    players = min(variant.players, key=lambda count: abs(count - 8))
    mix = None if variant.deck else dict(variant.table[players])
    for id in reversed(variant.counted_pieces) if mix and variant.id != "revolucion" else ():
        if mix.get(replaced := variant.pieces[id].replaces):
            mix |= {replaced: mix[replaced] - 1, id: 1}
    game = engine.start(players, mix)
    while moves := game.legal_moves():
        yield game
        modest = [move for move in moves if not move.startswith("take ") or not move[5].isdigit()]
        game.apply(random.choice([*modest, *modest, *moves[:4]]))
    yield game


def is_finished(words):
    """No notation and no id is left in it."""
    return bool(words) and not set(words) & set("{}[]<>|~_=\ufdd0\ufdd1") and "  " not in words
