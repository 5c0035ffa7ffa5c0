import pytest

from mafiacfg import SetupError, check_mix
from mafiacfg.mixes import parse_mix
from mafiacfg.mixes.lists.chart import read_chart
from tests.support import CASES, shipped

CHART = (CASES / "printed-chart.txt").read_text()


def test_the_printed_chart_is_21_standard_6_custom_and_2_illegal(cli_json):
    mixes = cli_json("mix", "check", "revolucion", "--file", CASES / "printed-chart.txt", status=1)["mixes"]
    where = {
        kind: [n for n, mix in enumerate(mixes, 1) if mix["verdict"] == kind]
        for kind in ("custom", "illegal")
    }
    assert (len(mixes), where) == (29, {"custom": [2, 11, 14, 16, 19, 26], "illegal": [20, 27]})


def test_the_variant_holds_that_chart_with_a_nearest_repair_for_each_misprint():
    variant = shipped("revolucion")
    for line, (id, named) in zip(read_chart(variant, CHART, "chart"), variant.mixes.items(), strict=True):
        report = check_mix(variant, id)
        assert report == check_mix(variant, line.mix, line.players)
        assert (named.repair in report.repairs) == (report.verdict == "illegal")


@pytest.mark.parametrize(
    ("players", "mix", "verdict", "words"),
    [
        (8, "3 loyal, agent, driver", "standard", None),
        (8, "3 loyal, traitor, lawyer", "standard", None),
        (8, "3 loyal, agent, driver, 2 jokers", "custom", "the advised number is 1"),
        (8, "3 loyal, 2 agent", "custom", "1 Agent where the table has 1 Driver"),
        (9, "4 loyal, traitor, driver", "custom", "should have his Minion"),
        (13, "5 loyal, 2 agent, 2 driver, cleaner", "illegal", "no row for 13"),
        (8, "2 loyal, agent, driver", "illegal", "1 too few"),
        (8, "loyal, 3 agent, driver", "illegal", "3 Agents, but the box has 2"),
        (9, "3 loyal, minion, agent, driver", "illegal", "only with the Traitor"),
        (8, "2 loyal, minion, traitor, driver", "illegal", "at least 9"),
        (8, "3 loyal, traitor, driver, joker", "illegal", "No Jokers"),
        (5, "loyal, thief", "illegal", "Thief has no token"),
    ],
)
def test_verdicts_and_reasons(players, mix, verdict, words):
    report = check_mix(shipped("revolucion"), mix, players)
    assert report.verdict == verdict
    assert words in " ".join(report.reasons) if words else not report.reasons


def test_a_mix_with_nobody_loyal_gets_a_note_and_the_same_verdict():
    report = check_mix(shipped("revolucion"), "diamond lover, agent", 5)
    assert (report.verdict, len(report.notes), report.reasons) == ("standard", 1, ())


def test_last_games_mix_with_one_more_player_says_what_to_add():
    report = check_mix(shipped("revolucion"), "3 loyal, revolutionary, lawyer", 9)
    assert report.repairs[0] == {"loyal": 4, "revolutionary": 1, "lawyer": 1, "joker": 1}


def test_a_token_cannot_stand_for_a_role_and_be_itself(variant_with):
    variant = variant_with("roles: {barber: {replaces: loyal, token: cleaner}}")
    assert check_mix(variant, "barber, loyal, agent, driver").verdict == "standard"
    assert "2 Cleaner tokens" in check_mix(variant, "barber, cleaner, agent, driver").reasons[0]


@pytest.mark.parametrize(
    "typed",
    [
        "2 loyal, driver, diamond_lover",
        "2x loyal; 1x Driver; Diamond-Lover",
        "loyal=2, driver=1, diamond lover=1",
        "loyal, LOYAL, drivers, lover",
        "loyal x2 driver diamond lover",
        "Loyal (2) driver (1) lover",
        "loyal loyal driver diamond lover",
        "Loyal Henchmen x2, Chofer, Croqueuse de diamants",
        "2 fidèles + chauffeur + verschwenderische geliebte",
        "2\u00a0Loyal\u00a0Henchmen, Cho\u0301fer and 1 “Diamond Lover”",
        "2× loyal\tdriver\tdiamond_lover,",
    ],
)
def test_a_mix_is_understood_however_it_is_typed(typed):
    assert parse_mix(shipped("revolucion").names, typed) == {"loyal": 2, "driver": 1, "diamond_lover": 1}


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("2 loyal, drivr", "Did you mean `driver`?"),
        ("loyal, abogado", "Did you mean `lawyer`?"),
        ("loyal, driver: +1", "not a count"),
        ("-1 loyal", "not a count"),
        ("1.5 loyal", "not a count"),
        ("3, loyal", "not a piece with a count"),
        ("loyal, 3", "not a piece with a count"),
        ("999999 loyal", "at most"),
    ],
)
def test_what_cannot_be_understood_is_refused(typed, words):
    with pytest.raises(SetupError) as refusal:
        parse_mix(shipped("revolucion").names, typed)
    assert words in str(refusal.value)


@pytest.mark.parametrize("line", ["8: 3 loyal agent drivr", "8: 5 loyl", "3 loyl agnt", "loyal agnt"])
def test_a_slip_in_the_first_line_is_not_taken_for_a_title(line):
    first, second = read_chart(shipped("classic"), f"{line}\n5\u00a0: loyal, agent", "chart", 8)
    assert first.error and (second.players, second.error) == (5, None)


def test_a_chart_may_have_a_title_and_a_bad_line_does_not_hide_the_others(cli_json):
    text = "Our 3 best mixes\n\n5: loyal; agent\n5: loyal, agnt\n6 players: loyal, agent, driver\n"
    mixes = cli_json("mix", "check", "classic", "--file", "-", input=text, status=1)["mixes"]
    assert [(mix["line"], mix["verdict"], "error" in mix) for mix in mixes] == [
        (3, "standard", False), (4, "illegal", True), (5, "standard", False),
    ]  # fmt: skip
    assert mixes[1]["column"] == 11
