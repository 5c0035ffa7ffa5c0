from random import Random

import pytest

from mafiacfg.analysis.balance import Habits, compare_balance
from mafiacfg.analysis.balance.estimates import Estimate, direction, estimate

pytestmark = pytest.mark.usefixtures("brief_practice")

BLIND = Habits(reading=0, bluffing=0, greed=0)
TWO_MODELS = [Habits(0.2, 0.8, 0.4), Habits(0.9, 0.2, 0.9)]


def row(rows, id):
    return next(row for row in rows if row.id == id)


def every_row(report):
    return [*report.roles, *report.seats, *report.endings, report.length]


def test_a_blind_boss_at_five_players():
    """With no greed, half of the games have two tokens, a Thief and an Urchin; the bag makes a second Thief.

    The boss accuses in a random order. With no Joker he wins 1/4 and 1/6 of those games, and with one 5/12
    of both. With no Joker an Agent wins 1/4 and 5/12; he is in every game of the first kind, and half of
    the second.
    """
    report = compare_balance("classic", 5, with_pieces="joker", models=[BLIND], games=6000)
    (boss,) = row(report.roles, "godfather").estimates
    assert boss.baseline == pytest.approx(5 / 24, abs=0.015)
    assert boss.subject == pytest.approx(5 / 12, abs=0.018)
    assert abs(boss.difference - 5 / 24) < boss.margin(0.999)
    # The same luck never loses for a Joker more, so the paired difference is itself a coin toss.
    assert boss.error == pytest.approx((5 / 24 * 19 / 24 / 6000) ** 0.5, rel=0.3)
    assert row(report.roles, "agent").estimates[0].baseline == pytest.approx(11 / 36, abs=0.02)
    assert report.length.estimates[0].baseline == pytest.approx(1.25, abs=0.016)
    assert row(report.seats, 0).estimates == (boss,)
    assert row(report.roles, "godfather").direction == "higher"


def test_a_boss_who_sees_all_wins_unless_bluffed():
    models = [Habits(1, 0, 0), Habits(1, 1, 0)]
    honest, bluffed = compare_balance("classic", 5, models=models, games=2000).seats[0].estimates
    assert honest.subject == 1
    # The Agent and the Urchin look like Thieves: 1/3 with no bag; after it 1/6 with the Agent, 1/3 without.
    assert bluffed.subject == pytest.approx(7 / 24, abs=0.03)


@pytest.mark.parametrize(("id", "mix"), [("revolucion", "chart_8c"), ("dealt_revolution", None)])
def test_a_variant_against_itself_differs_by_exactly_nothing(id, mix):
    report = compare_balance(id, 8, mix=mix, against=id, models=TWO_MODELS, games=60)
    assert {(r.difference, r.margin, r.direction) for r in every_row(report)} == {
        ((0, 0), 0, "no clear difference")
    }
    assert "same game" in report.notes[0]


def test_a_role_that_only_has_another_name_changes_nothing(house_file):
    twin = {
        "name": "Twin",
        "text": "An Agent.",
        "replaces": "agent",
        "if_accused": [{"reveal": "me"}, {"end": "agent_wins"}],
    }
    report = compare_balance(house_file(roles={"twin": twin}), 7, models=TWO_MODELS, games=200)
    assert row(report.roles, "twin").versus == ("agent", "Agent")
    assert {r.difference for r in every_row(report)} == {(0, 0)}


def test_a_role_is_counted_as_it_left_the_theft(house_file):
    turns = {"when": "box_returns", "do": [{"set": {"me.role": "loyal"}}]}
    mole = {"name": "Mole", "text": "Turns.", "replaces": "loyal", "rules": {"turns": turns}}
    report = compare_balance(house_file(roles={"mole": mole}), 5, models=[BLIND], games=100)
    assert row(report.roles, "mole").difference == (0, 0)


def test_intervals_cover_the_truth_as_often_as_they_claim():
    random, covered = Random(1), 0
    for _ in range(400):
        subject, baseline = [], []
        for _ in range(20):
            games = [random.random() for _ in range(random.randrange(10, 30))]
            subject.append((sum(luck < 0.6 for luck in games), len(games)))
            baseline.append((sum(0.1 < luck < 0.5 for luck in games), len(games)))
        found = estimate(subject, baseline)
        covered += abs(found.difference - 0.2) <= found.margin()
    assert 0.92 < covered / 400 < 0.98


def test_a_handful_of_games_proves_nothing():
    assert estimate([(1, 1)] * 3, [(0, 1)] * 3).sign() == 0
    assert estimate([(1, 1)] + [(0, 1)] * 39, [(0, 1)] * 40).sign() == 0


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ([5, 9, 20], "higher"),
        ([-5, -9, -3], "lower"),
        ([-5, 9, 20], "depends on your table"),
        ([1, 9, 20], "depends on your table"),
        ([1, -1, 0], "no clear difference"),
        ([2.2, 0, 0], "no clear difference"),
    ],
)
def test_a_direction_needs_every_model(points, expected):
    assert direction([Estimate(0.5 + point / 100, 0.5, 0.01, 40) for point in points]) == expected
