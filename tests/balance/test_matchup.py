import pytest

from mafiacfg.analysis.balance.matchup import match_up
from mafiacfg.base.errors import SetupError
from mafiacfg.compiler import Loader
from mafiacfg.mixes import parse_mix

ROW = "3 loyal, agent, driver, joker"
THIRTEEN = "5 loyal, 3 agent, 2 driver, 2 joker"


def matched(variant, players, mix=None, pieces=(), against=None):
    return match_up(Loader(), variant, players, mix, pieces, against)


def assert_side(side, id, typed):
    assert side.variant.id == id
    assert {piece: n for piece, n in side.mix.items() if n} == parse_mix(side.variant.names, typed)


@pytest.mark.parametrize(
    ("variant", "players", "asked", "subject", "baseline_id", "baseline"),
    [
        ("classic", 8, {}, ROW, "classic", ROW),
        ("classic", 8, {"mix": "3 loyal, agent, driver, 0 joker"}, "3 loyal, agent, driver", "classic", ROW),
        ("small_pockets", 8, {}, ROW, "classic", ROW),
        ("bookie", 8, {}, "3 loyal, agent, bookie, joker", "classic", ROW),
        ("revolucion", 8, {}, "2 loyal, lover, revolutionary, lawyer, joker", "classic", ROW),
        ("fall_guy", 6, {}, "loyal, agent, fall_guy, joker", "classic", "loyal, agent, driver"),
        ("big_family", 13, {}, THIRTEEN, "big_family", THIRTEEN),
        ("classic", 8, {"pieces": ["Nettoyeur"]}, "2 loyal, cleaner, agent, driver, joker", "classic", ROW),
        ("classic", 8, {"pieces": ["agent"]}, "2 loyal, 2 agent, driver, joker", "classic", ROW),
        ("ruby", 8, {"pieces": ["ruby"]}, f"{ROW}, ruby", "ruby", ROW),
        (
            "revolucion",
            8,
            {"pieces": ["traitor"]},
            "3 loyal, traitor, driver",
            "revolucion",
            "3 loyal, agent, driver",
        ),
        (
            "revolucion",
            9,
            {"pieces": ["minion"]},
            "3 loyal, minion, traitor, driver",
            "revolucion",
            "4 loyal, traitor, driver",
        ),
        (
            "revolucion",
            9,
            {"pieces": ["traitor"]},
            "3 loyal, minion, traitor, driver",
            "revolucion",
            "4 loyal, agent, driver",
        ),
        (
            "revolucion",
            None,
            {"mix": "chart_5a", "pieces": ["revolutionary"]},
            "loyal, revolutionary",
            "revolucion",
            "loyal, agent",
        ),
        (
            "ruby",
            5,
            {"mix": "2 loyal, 0 ruby", "against": "small_pockets"},
            "2 loyal",
            "small_pockets",
            "2 loyal",
        ),
        (
            "revolucion",
            5,
            {"mix": "chart_5a", "against": "classic"},
            "loyal, revolutionary",
            "classic",
            "loyal, agent",
        ),
        ("bodyguard", 5, {"against": "detective"}, "bodyguard, agent", "detective", "detective, agent"),
    ],
)
def test_what_is_compared(variant, players, asked, subject, baseline_id, baseline):
    matchup = matched(variant, players, **asked)
    assert_side(matchup.subject, variant, subject)
    assert_side(matchup.baseline, baseline_id, baseline)


def test_choices_made_for_the_user_are_told():
    assert "take out 1 Joker" in matched("revolucion", 8, pieces=["traitor"]).notes[0]
    assert "no place for `traitor`" in matched("revolucion", 8).notes[-1]
    assert matched("classic", 8, pieces=["cleaner"]).notes == ()


def test_a_role_whose_rules_changed_is_put_in_on_both_sides(house_file):
    matchup = matched(house_file(options={"cleaner_targets": ["agent", "driver"]}), 5)
    assert_side(matchup.subject, "ours", "cleaner, agent")
    assert_side(matchup.baseline, "classic", "cleaner, agent")


def test_the_baseline_is_the_nearest_whole_game(house_file):
    house_file("set", fragment=True, box={"joker": 3})
    assert matched(house_file(extends="set.yaml"), 8).baseline.variant.id == "classic"


def test_cards():
    assert matched("dealt_revolution", 8).baseline.variant.id == "dealt_roles"
    matchup = matched("dealt_revolution", 8, pieces=["lover"])
    having, lacking = matchup.subject.variant.deck, matchup.baseline.variant.deck
    assert having["10"] == "diamond_lover" and lacking == {**having, "10": "loyal"}


@pytest.mark.parametrize(
    ("variant", "players", "asked", "message"),
    [
        ("classic", None, {}, "Say how many play"),
        ("classic", 8, {"mix": "loyal"}, "4 too few"),
        ("classic", 8, {"pieces": ["traitor"]}, "no piece `traitor`"),
        ("classic", 8, {"pieces": ["thief"]}, "No mix holds the Thief"),
        ("revolucion", 8, {"pieces": ["minion"]}, "at least 9 players"),
        ("dealt_roles", 8, {"mix": "loyal"}, "has no mixes"),
        ("dealt_roles", 8, {"pieces": ["jack"]}, "replaces no role"),
        ("big_family", 14, {"against": "classic"}, "no setup for 14"),
        ("core", 8, {}, "fragment"),
    ],
)
def test_what_cannot_be_compared(variant, players, asked, message):
    with pytest.raises(SetupError, match=message):
        matched(variant, players, **asked)
