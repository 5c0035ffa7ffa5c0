"""The search forgets nothing that would hide a hole, and little enough to be of use."""

from contextlib import suppress
from math import inf
from random import Random

import pytest

from mafiacfg import load_variant
from mafiacfg.analysis.prove.evidence import WINS
from mafiacfg.analysis.prove.lazy.guesses import EVERYTHING, ROLES
from mafiacfg.analysis.prove.search import Search
from mafiacfg.analysis.prove.watch import WatchedEngine
from mafiacfg.engine.playout import play_out
from mafiacfg.language.effects import EFFECTS
from mafiacfg.language.vocabulary import WORDS
from tests.prove.invented import PLAYERS, Inventor
from tests.prove.plain import LEVELS, PlainSearch, facts_of, possible
from tests.support import ROOT, engine_of, shipped

_SMALL = "box: {diamond: 3}\noptions: {max_stash: 1}\n"
_SMALL_DECK = "box: {diamond: 2}\noptions: {max_stash: 0}\nplayers: {min: 4, max: 4}\n" + (
    "deck: {3: null, 4: null, 5: null, 6: null, 7: null, 8: null, 9: null, Q: null}"
)
_WITH_NEW_MECHANISMS = (
    "pickpocket",
    "croupier",
    "journalist",
    "senator",
    "forger",
    "santera",
    "meddler",
    "informant",
    "poisoner",
    "robber",
    "doctor",
)


def _compare(engine, players, mix, levels, most=inf):
    setup = engine.start(players, mix).state.setup
    plain = PlainSearch(engine, setup, most)
    return plain, plain.assert_agrees(levels)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("parent", "mix"),
    [
        ("classic", "driver, cleaner, joker"),
        ("revolucion", "diamond_lover, traitor"),
        ("revolucion", "lawyer, fake_diamond, joker"),
        ("revolucion", "revolutionary, driver"),
        ("big_family", "2 cleaner"),
        ("bookie", "bookie, driver"),
        ("[patsy, informant]", "patsy, informant"),
        ("bodyguard", "bodyguard, agent"),
        ("detective", "detective, agent"),
        ("small_pockets", "loyal, agent"),
        ("favor_points", "loyal, agent"),
        ("dealt_revolution", None),
        *((id, f"{id}, cleaner") for id in _WITH_NEW_MECHANISMS),
    ],
)
def test_shipped_rules_give_what_the_plain_search_gives(parent, mix, variant_with):
    engine = WatchedEngine(variant_with(_SMALL if mix else _SMALL_DECK, parent))
    plain, reduced = _compare(engine, 5 if mix else 4, mix, LEVELS[:1])
    assert reduced.positions * 4 < len(plain.positions) and EVERYTHING not in reduced.kept


def _compare_invented(folder, seed, levels, most=inf, **favoured):
    variant, mix = Inventor(Random(seed), **favoured).variant(folder / "invented.yaml")
    plain, _ = _compare(WatchedEngine(variant), PLAYERS, mix, levels, most)
    assert plain.facts


@pytest.mark.effects
@pytest.mark.parametrize("effect", EFFECTS)
def test_invented_rules_give_what_the_plain_search_gives(effect, folder):
    for seed in (effect + "'" * again for again in range(20)):
        with suppress(OverflowError):  # these rules give too many games
            return _compare_invented(folder, seed, LEVELS[:2], 15_000, effect=effect)
    pytest.fail(f"All games with `{effect}` are too long to compare. Can it make a game go on for ever?")


@pytest.mark.slow
@pytest.mark.parametrize("word", WORDS)
def test_so_do_rules_invented_around_each_word(word, folder):
    _compare_invented(folder, word, LEVELS[:1] + LEVELS[-1:], word=word)


@pytest.mark.parametrize(
    ("variant", "mix"),
    [
        ("dealt_revolution", None),
        ("informant", "informant, 3 loyal, cleaner, 2 agent, 2 driver, 2 joker"),
        pytest.param("revolucion", "chart_12c", marks=pytest.mark.slow),
        pytest.param("poisoner", "poisoner, 4 loyal, cleaner, 2 agent, driver", marks=pytest.mark.slow),
        pytest.param(
            ROOT / "tests/cases/five_roles.yaml",
            "fence, bartender, godson, taxman, avenger, 3 loyal, agent",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_twelve_players_need_few_positions_and_no_real_game_shows_more(variant, mix):
    engine = WatchedEngine(load_variant(variant))
    search = Search(engine, engine.start(12, mix).state.setup)
    assert search.exhaust(inf, 20_000) and ROLES not in search.kept
    games = (play_out(engine.start(12, mix), Random(seed)) for seed in range(200))
    shown = {fact for game in games for fact in facts_of(game.state) if fact.kind != WINS}
    assert shown <= possible(search.games.live)


def test_the_watch_changes_no_game():
    watched, plain = WatchedEngine(shipped("revolucion")), engine_of("revolucion")
    for seed in range(60):
        one, other = (play_out(engine.start(10, "chart_10a"), Random(seed)) for engine in (watched, plain))
        assert (one.moves, one.outcome) == (other.moves, other.outcome)
