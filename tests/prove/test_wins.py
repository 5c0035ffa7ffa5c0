"""Meetings that the search does not look for: those of wins, and a pair's further ways."""

import pytest

from mafiacfg import Engine, judge_record, prove_variant
from mafiacfg.analysis.prove import How

GODSON = (
    "memory: {stake: nobody}, wins_if: me.stake in winners, "
    "rules: {bets: {when: box_returns, do: [{choose: me.stake, from: everyone - me}]}}"
)
FENCE = "wins_if: me.left.loot >= 1"
GUARD = "team: family, rules: {r: {when: accusation, may: vouch, do: [eliminate: me, cancel: accusation]}}"
WIDOW = "team: urchins, if_accused: [reveal: me, recover: me.right - boss, eliminate: me.right - boss]"


@pytest.fixture
def proved(write):
    def proved(role, other):
        file = write(f"box: {{diamond: 4}}\nroles: {{odd: {{replaces: loyal, {role}}}}}", "revolucion")
        return prove_variant(file, 5, f"odd, {other}", budget=300)

    return proved


@pytest.mark.parametrize(
    ("role", "mix", "other", "how", "is_listed"),
    [
        (GODSON, "driver", "driver", How.LEANS, True),
        (FENCE, "agent", "agent", How.SHARES, True),
        (FENCE + " and not ending.solo", "agent", "agent", How.SHARES, False),
        ("wins_if: ending == recovered", "agent", "agent", How.SHARES, False),
        (FENCE, "cleaner", "cleaner", How.DEPENDS, True),
        (FENCE, "fake_diamond", "fake_diamond", How.DEPENDS, False),
        ("wins_if: not me.left.in_play", "agent", "thief", How.DEPENDS, True),
        (GUARD, "agent", "odd", How.FORFEITS, True),
        (GUARD + ", wins_when_out: yes", "agent", "odd", How.FORFEITS, False),
    ],
)
def test_a_win_that_meets_another_piece_is_listed_with_a_game(role, mix, other, how, is_listed, proved):
    proof = proved(role, mix)
    found = [it for it in proof.wins if (it.pieces, it.how) == (("odd", other), how)]
    assert len(found) == is_listed
    assert all(judge_record(Engine(proof.variant), it.game).game for it in found)


@pytest.mark.parametrize("other", ["diamond_lover", "revolutionary"])
def test_moving_loot_meets_those_whose_ending_goes_by_wealth(other, proved):
    magpie = "team: urchins, also_if_accused: [{give: 2, from: me.right, to: me}]"
    for role, expected in ((magpie, {other, "thief"}), (WIDOW, set())):
        wins = proved(role, other).wins
        assert {it.pieces[0] for it in wins if (it.pieces[1], it.how) == ("odd", How.DEPENDS)} == expected


def test_an_item_of_no_worth_changes_nobodys_wealth(proved):
    assert not [it for it in proved("team: family", "fake_diamond").wins if it.how == How.DEPENDS]


def test_a_meeting_of_wins_asks_for_no_ruling(proved):
    proof = proved(GODSON, "driver")
    assert proof.wins and "no-ruling" not in [it.code for it in proof.diagnostics]


@pytest.mark.parametrize(("other", "how"), [("cleaner", How.REPLACES), ("lawyer", How.PRECEDES)])
def test_each_way_in_which_two_pieces_meet_is_shown(other, how, proved):
    ways = {(it.pieces, it.how) for it in proved(WIDOW, other).meetings}
    assert ways >= {((other, "odd"), how), (("odd", other), How.PUTS_OUT)}


def test_putting_others_out_is_only_a_note(proved):
    found = proved(WIDOW, "driver").diagnostics
    assert [it.severity for it in found if it.code == "no-ruling"] == ["note"]
