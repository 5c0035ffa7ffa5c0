import pytest

from mafiacfg import Habits, compare_balance

pytestmark = pytest.mark.usefixtures("brief_practice")


def flags(variant, games=1, **asked):
    report = compare_balance(variant, 5, models=[Habits(0.9, 0.5, 0.4)], games=games, **asked)
    return {(flag.kind, flag.id): flag.text for flag in report.flags}


def new_role(**keys):
    return {"roles": {"new": {"name": "Novice", "text": "May peek.", "replaces": "loyal", **keys}}}


@pytest.mark.parametrize(
    ("keys", "id", "words"),
    [
        (new_role(team="family"), "new", "plays exactly like the Loyal Henchman"),
        (new_role(), "new", "has no rules"),
        ({"roles": {"loyal": {"text": "May peek."}}}, "loyal", "a new text but no new rule"),
        ({"table_rules": {"clock": "Ten minutes."}}, "clock", "table rule"),
    ],
)
def test_a_power_that_is_only_printed(house_file, keys, id, words):
    assert words in flags(house_file(**keys))["only_printed", id]


@pytest.mark.parametrize(
    ("wins_if", "kinds"),
    [
        (True, ["everybody_takes", "nearly_always_wins"]),
        ("jokers > 5", ["nobody_takes", "nearly_never_wins"]),
    ],
)
@pytest.mark.slow
def test_a_role_whose_fate_is_sealed(house_file, wins_if, kinds):
    assert [kind for kind, id in flags(house_file(**new_role(wins_if=wins_if)), 120) if id == "new"] == kinds


def test_a_power_that_only_harms_its_holder(house_file):
    rule = {"when": "before_accusation", "may": "resign", "do": [{"eliminate": "me"}]}
    assert list(flags(house_file(**new_role(team="family", rules={"resigns": rule})))) == [
        ("never_worth_using", "resign")
    ]


def test_a_power_that_works_draws_no_flag():
    assert not [kind for kind, _ in flags("bodyguard", 10)]
