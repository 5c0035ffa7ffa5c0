"""What several test files share, apart from fixtures."""

import json
import textwrap
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

from click.testing import CliRunner

from mafiacfg import Engine, Filters, MixSearch, load_variant
from mafiacfg.base.resources import builtin_variants
from mafiacfg.cli import main
from mafiacfg.engine.playout import play_out
from mafiacfg.language.players import ASIDE, BAG, BOX, STASH

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT / "tests" / "cases"
HEADING = "mafiacfg: 1\nid: house\nextends: {}\n"

shipped = cache(load_variant)
GAMES = [id for id, file in builtin_variants().items() if file.parent.name != "fragments"]


@cache
def engine_of(id):
    return Engine(shipped(id))


def cases(name):
    return [json.loads(line) for line in (CASES / name).read_text().splitlines()]


def house_text(body, extends="classic"):
    """A variant's text. Its heading takes three lines, so `body` starts at line 4."""
    return HEADING.format(extends) + textwrap.dedent(body).lstrip("\n")


def write_house(file, **keys):
    """Writes a variant from data: these keys on top of `classic`. Gives its path."""
    data = {"mafiacfg": 1, "id": "house", "name": "House", "extends": "classic", **keys}
    Path(file).write_text(json.dumps(data, ensure_ascii=False), encoding="utf-8")
    return file


def run_command(*arguments, input=None):
    """An exception that would be a traceback fails the test."""
    return CliRunner().invoke(main, list(map(str, arguments)), input=input, catch_exceptions=False)


def distance(one, other):
    """How many pieces must be put in or taken out to turn one mix into another."""
    return sum(abs(one.get(id, 0) - other.get(id, 0)) for id in {*one, *other})


def random_games(engine, players, count, seed=0, fouls=0.05):
    """Played to their ends, each with any legal mix."""
    random, variant = Random(seed), engine.variant
    search = None if variant.deck else MixSearch(variant, players, Filters(custom=True))
    for _ in range(count):
        yield play_out(engine.start(players, search and search.draw(random)), random, fouls=fouls)


def played(engine, players, mix, moves, **options):
    game = engine.start(players, mix, options)
    for move in moves.split(", "):
        game.play(move)
    return game


def holdings(state):
    """All the diamonds and pieces of a game, wherever they are."""
    places = [BOX, BAG, ASIDE, STASH, *(1 << seat for seat in range(state.setup.players))]
    return sum(map(state.diamonds_at, places)), Counter(
        id for place in places for id in state.pieces_at(place)
    )
