"""Ideas of a designer's, each written as he would say it."""

import pytest

from mafiacfg import Engine, to_config
from mafiacfg.i18n.readback import Reader
from tests.support import played

MIX = "loyal, agent, driver"


def winners(variant, moves, mix=MIX):
    assert to_config(variant)["format"] == 3
    return played(Engine(variant), 6, mix, moves).outcome.winners


@pytest.mark.parametrize(
    ("taken", "accused", "wins"), [(3, 2, True), (4, 2, False), (3, 3, False), (4, 3, True)]
)
def test_a_fence_wins_by_even_and_odd(taken, accused, wins, variant_with):
    variant = variant_with("""
        roles:
          fence:
            replaces: driver
            wins_if: (ending == thieves_win and missing % 2 == 0) or (ending == recovered and stolen % 2 != 0)
    """)
    moves = f"stash 2, take fence, take {taken}, take loyal, take agent, take nothing, accuse {accused}"
    assert (1 in winners(variant, moves, "loyal, agent, fence")) == wins
    for language, words in {
        "en": "even odd",
        "es": "par impar",
        "fr": "pair impair",
        "de": "gerade ungerade",
    }.items():
        said = Reader(variant, language).facts("fence").replace(")", " ").replace(".", " ").split()
        assert [word for word in said if word in words.split()] == words.split()
