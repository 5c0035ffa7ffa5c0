"""Listing, drawing and repairing, held against judging every mix one by one."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from random import Random

import pytest
from hypothesis import given, strategies as st

from mafiacfg import Filters, MixSearch, check_mix
from mafiacfg.mixes import judge, space
from mafiacfg.mixes.search import without_pieces
from tests.support import distance, shipped

PIECES = list(shipped("revolucion").counted_pieces)
COUNTS = {
    "classic": {5: (2, 7), 6: (2, 12), 8: (2, 16), 12: (2, 2)},
    "revolucion": {5: (12, 28), 6: (24, 93), 8: (32, 400), 12: (64, 1066)},
}


def all_legal(variant, players, jokers=({},)):
    picks = combinations_with_replacement(variant.counted_pieces, variant.total(variant.table[players]))
    judged = (judge(variant, players, {**Counter(pick), **joker}) for pick in picks for joker in jokers)
    return [judgement for judgement in judged if judgement.verdict != "illegal"]


@cache
def legal_in_revolucion(players, any_jokers=False):
    return all_legal(
        shipped("revolucion"), players, [{"joker": n} for n in range(3)] if any_jokers else ({},)
    )


def as_set(mixes):
    return {frozenset(mix.items()) for mix in mixes}


@pytest.mark.parametrize(("id", "players"), [(id, players) for id in COUNTS for players in COUNTS[id]])
def test_the_known_counts(id, players):
    variant = shipped(id)
    standard, custom = COUNTS[id][players]
    listed = list(MixSearch(variant, players, Filters(custom=True)))
    assert Counter(judge(variant, players, mix).verdict for mix in listed) == {
        "standard": standard,
        "custom": custom,
    }
    assert len(as_set(listed)) == len(listed)
    assert len(list(MixSearch(variant, players))) == MixSearch(variant, players).total == standard


some_pieces = st.lists(st.sampled_from(PIECES), max_size=2)


@given(st.integers(5, 8), some_pieces, some_pieces, some_pieces, st.booleans(), st.booleans())
def test_filters_keep_exactly_what_they_say(players, wanted, unwanted, missing, beginner, custom):
    variant, filters = (
        shipped("revolucion"),
        Filters(Counter(wanted), tuple(unwanted), Counter(missing), beginner, custom),
    )
    box = without_pieces(variant, filters.missing).box
    expected = [
        found.mix
        for found in legal_in_revolucion(players)
        if (custom or found.verdict == "standard")
        and all(found.mix.get(id, 0) >= count for id, count in filters.at_least.items())
        and not any(id in found.mix for id in unwanted)
        and all(count <= box[id] for id, count in found.mix.items())
        and not (beginner and any(variant.pieces[id].complexity > 1 for id in found.mix))
    ]
    search = MixSearch(variant, players, filters)
    assert as_set(search) == as_set(expected)
    assert search.draw(Random(0)) in expected if expected else search.why_none().startswith("No ")


@given(st.integers(5, 7), st.lists(st.sampled_from([*PIECES, "joker"]), max_size=8))
def test_repairs_are_legal_and_as_near_as_can_be_with_standard_ones_first(players, pieces):
    variant = shipped("revolucion")
    report = check_mix(variant, Counter(pieces), players)
    if report.verdict != "illegal":
        assert report.repairs == ()
        return
    away = [
        (distance(report.mix, found.mix), found.verdict != "standard")
        for found in legal_in_revolucion(players, True)
    ]
    offered = [(distance(report.mix, mix), judge(variant, players, mix).verdict) for mix in report.repairs]
    assert offered == [
        (changes, "custom" if is_custom else "standard")
        for changes, is_custom in sorted(away)[:5]
        if changes == min(away)[0]
    ]


def test_draws_are_uniform():
    search, random = MixSearch(shipped("revolucion"), 8), Random(3)
    seen = Counter(frozenset(search.draw(random).items()) for _ in range(3200))
    assert len(seen) == 32
    assert sum((count - 100) ** 2 / 100 for count in seen.values()) < 61  # chi-squared, 31 degrees, p = 0.001


@pytest.mark.parametrize(
    ("players", "filters", "words"),
    [
        (8, Filters({"minion": 1}), "at least 9 players"),
        (9, Filters({"minion": 1}, ("traitor",)), "only with the Traitor"),
        (9, Filters({"revolutionary": 2}), "add --custom"),
        (9, Filters({"traitor": 2}), "The box has 1 Traitor"),
        (9, Filters({"lawyer": 1}, beginner=True), "suits beginners"),
    ],
)
def test_filters_that_nothing_satisfies_are_explained(players, filters, words):
    assert words in MixSearch(shipped("revolucion"), players, filters).why_none()


def test_tangled_conditions_chained_replacements_and_shared_tokens(variant_with):
    variant = variant_with("""
        roles:
          barber: {replaces: cleaner, token: driver}
          cook: {replaces: agent, token: driver}
        items: {ruby: {worth: 3, extra: 1}}
        legality:
          pairs: {require: mix.barber * 2 + mix.cook != players - 4}
          calm: {if: mix.cook > 0, require: mix.agent < mix.loyal or mix.ruby == 0, else: custom}
        advised_jokers: {generous: {if: mix.barber > 0, count: 2}}
    """)
    for players in (5, 6, 7, 9):
        legal = all_legal(variant, players)
        assert as_set(MixSearch(variant, players, Filters(custom=True))) == as_set(
            found.mix for found in legal
        )
        assert as_set(MixSearch(variant, players)) == as_set(
            found.mix for found in legal if found.verdict == "standard"
        )


def test_forty_roles_are_counted_and_drawn_without_listing_them(variant_with):
    roles = "".join(f"  role_{n}: {{replaces: {('loyal', 'agent', 'driver')[n % 3]}}}\n" for n in range(40))
    variant = variant_with(f"roles:\n{roles}", "revolucion")
    search = MixSearch(variant, 12, Filters(custom=True))
    assert search.total > 10**9
    assert all(judge(variant, 12, search.draw(Random(seed))).verdict != "illegal" for seed in range(20))
    assert (
        judge(variant, 12, check_mix(variant, "role_1, role_2, minion", 12).repairs[0]).verdict == "standard"
    )


def test_a_row_of_many_kinds_is_counted_place_by_place(variant_with):
    roles = "".join(f"  a{n}: {{}}\n" for n in range(30)) + "".join(
        f"  b{n}: {{replaces: a{n}}}\n" for n in range(30)
    )
    row = ", ".join(f"a{n}" for n in range(30))
    assert MixSearch(variant_with(f"roles:\n{roles}table:\n  33: {row}"), 33).total == 2**30


def test_conditions_that_do_not_fit_in_the_graph_give_the_same_mixes(monkeypatch):
    variant, filters = shipped("revolucion"), Filters(custom=True)
    expected = as_set(MixSearch(variant, 9, filters))
    monkeypatch.setattr(space, "_MOST_NODES", 10)
    search = MixSearch(variant, 9, filters)
    assert (search.total, as_set(search)) == (None, expected)
    assert as_set(search.draw(Random(seed)) for seed in range(50)) < expected


def test_a_role_that_needs_more_jokers_than_advised():
    assert "--with joker" in MixSearch(shipped("fall_guy"), 6, Filters({"fall_guy": 1})).why_none()
