from itertools import combinations
from math import inf

import pytest

from mafiacfg import Filters, MixSearch
from mafiacfg.analysis.prove.plan import make_plan
from mafiacfg.mixes import judge
from tests.support import shipped


def _pairs(mixes):
    return {pair for mix in mixes for pair in combinations(sorted(id for id in mix if mix[id]), 2)}


@pytest.mark.parametrize("players", [5, 9])
def test_every_pair_that_can_meet_does(players):
    variant = shipped("revolucion")
    plan = make_plan(variant, [players], [], [], inf)
    assert plan.is_covering
    assert all(judge(variant, *planned).verdict != "illegal" for planned in plan.mixes)
    possible = _pairs(MixSearch(variant, players, Filters(custom=True)))
    assert _pairs(planned.mix for planned in plan.mixes) >= possible


def test_own_pieces_come_first_and_play_at_every_count():
    variant = shipped("fall_guy")
    mixes = make_plan(variant, variant.players, ["fall_guy"], [], inf).mixes
    has_own = ["fall_guy" in planned.mix for planned in mixes]
    assert has_own == sorted(has_own, reverse=True)
    assert {planned.players for planned in mixes if "fall_guy" in planned.mix} == set(variant.players)


def test_named_mixes_are_taken_unless_illegal():
    variant = shipped("revolucion")
    mixes = [planned.mix for planned in make_plan(variant, [10], [], variant.mixes, inf).mixes]
    assert {**variant.mixes["chart_10a"].mix, "joker": 0} in mixes
    assert variant.mixes["chart_10c"].mix not in mixes


def test_a_plan_cut_short_says_so():
    variant = shipped("revolucion")
    plan = make_plan(variant, variant.players, [], [], deadline=0)
    assert (len(plan.mixes), plan.is_covering) == (len(variant.players), False)
