from random import Random

import pytest

from mafiacfg import Habits, compare_balance
from mafiacfg.analysis.balance import SWEEP
from mafiacfg.analysis.balance.estimates import Estimate, Figure, error_share, estimate, looks
from mafiacfg.bots.habits import kinds_of_table

pytestmark = pytest.mark.usefixtures("brief_practice")

TWO_MODELS = [Habits(0.2, 0.8, 0.4), Habits(0.9, 0.2, 0.9)]


def row(rows, id):
    return next(row for row in rows if row.id == id)


def every_row(report):
    return [*report.roles, *report.seats, *report.endings, report.length]


def test_a_joker_never_costs_a_game():
    report = compare_balance("classic", 5, with_pieces="joker", models=TWO_MODELS, games=60)
    boss = row(report.roles, "godfather")
    assert (boss.direction, boss.is_everywhere) == ("higher", True)
    assert row(report.seats, 0).estimates == boss.estimates
    assert report.summary[0].startswith("The change helps the Godfather by about")
    assert report.summary[1].startswith("Next, ")
    assert report.summary[3] == "What changed: 1 Joker comes in."


@pytest.mark.slow
@pytest.mark.parametrize(("id", "mix"), [("revolucion", "chart_8c"), ("dealt_revolution", None)])
def test_a_variant_against_itself_differs_by_exactly_nothing(id, mix):
    report = compare_balance(id, 8, mix=mix, against=id, models=TWO_MODELS, games=5)
    assert {(r.difference, r.mean.margin(), r.direction) for r in every_row(report)} == {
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
    report = compare_balance(house_file(roles={"twin": twin}), 7, models=TWO_MODELS, games=20)
    assert row(report.roles, "twin").versus == ("agent", "Agent")
    assert {r.difference for r in every_row(report)} == {(0, 0)}
    assert {r.to_win.difference for r in report.seats} == {0}


def test_a_role_is_counted_as_it_left_the_theft(house_file):
    turns = {"when": "box_returns", "do": [{"set": {"me.role": "loyal"}}]}
    mole = {"name": "Mole", "text": "Turns.", "replaces": "loyal", "rules": {"turns": turns}}
    report = compare_balance(house_file(roles={"mole": mole}), 5, models=TWO_MODELS[1:], games=10)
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


def test_intervals_hold_wherever_a_run_stops():
    """Even for one who stops at the first look that shows a difference, where there is none."""
    random, dues, fooled = Random(1), looks(200), 0
    for _ in range(300):
        games = [[(int(random.random() < 0.5), 1) for _ in range(200)] for _ in "ab"]
        shares = (error_share(len(dues), is_last=due == 200) for due in dues)
        found = (estimate(*(side[:due] for side in games)) for due in dues)
        fooled += any(it._replace(share=share).sign() for it, share in zip(found, shares, strict=True))
    assert len(dues) > 5 and fooled / 300 < 0.06


@pytest.mark.slow
def test_a_run_sharpens_and_stops_once_it_is_clear(house_file):
    told = {"text": "Told.", "when": "box_returns", "do": [{"end": "thieves_win"}]}
    seen = []
    report = compare_balance(house_file(rules={"lost": told}), 5, models=TWO_MODELS, on_figures=seen.append)
    margins = [it.boss.mean.margin() for it in seen[1:]]
    assert len(margins) > 3 and margins[-1] < margins[0] / 3
    assert report.boss.direction == "lower" and 240 <= 2 * report.games < 400


def test_a_handful_of_games_proves_nothing():
    assert estimate([(1, 1)] * 3, [(0, 1)] * 3).sign() == 0
    assert estimate([(1, 1)] + [(0, 1)] * 39, [(0, 1)] * 40).sign() == 0


@pytest.mark.parametrize(
    ("by_memory", "expected", "is_everywhere", "is_split"),
    [
        ([5, 9, 20], "higher", True, False),
        ([-5, -9, -3], "lower", True, False),
        ([0.5, 9, 20], "higher", False, False),
        ([-0.5, 9, 20], "higher", False, False),
        ([-5, 9, 20], "depends on your table", False, True),
        ([-5, 0, 5], "depends on your table", False, True),
        ([1, -1, 0], "no clear difference", False, False),
    ],
)
def test_more_or_less_is_told_from_up_and_down(by_memory, expected, is_everywhere, is_split):
    estimates = tuple(Estimate(0.5 + points / 100, 0.5, 0.01, 40) for points in by_memory for _ in range(4))
    found = Figure("x", "X", estimates, kinds=kinds_of_table(SWEEP))
    assert (found.direction, found.is_everywhere, found.is_split) == (expected, is_everywhere, is_split)


def test_luck_alone_seldom_gets_a_verdict():
    random, kinds = Random(1), kinds_of_table(SWEEP)
    rows = (
        Figure("x", "X", tuple(Estimate(random.gauss(0.5, 0.02), 0.5, 0.02, 40) for _ in SWEEP), kinds=kinds)
        for _ in range(300)
    )
    verdicts = [found.direction for found in rows]
    assert verdicts.count("no clear difference") > 275 and verdicts.count("higher") < 15
