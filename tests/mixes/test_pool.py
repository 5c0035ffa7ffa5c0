"""A mix that is drawn in secret, and a total that is said once."""

from collections import Counter
from fractions import Fraction

import pytest

from mafiacfg import Engine, check_mix, check_variant, to_config
from mafiacfg.engine.records.telling import tell_story
from mafiacfg.mixes.pool import pool_of
from mafiacfg.mixes.search import Filters, MixSearch
from mafiacfg.model.config import rules_hash
from tests.support import engine_of, played, shipped

CERTAIN = "setup: {pool: '4 loyal, 2 agent, driver', certain: {agent: 1}}\nplayers: {max: 8}"


def draws(game, chance=1.0):
    if not (outcomes := game.chance_outcomes()):
        return Counter({game.state.box: chance})
    found = Counter()
    for move, odds in outcomes:
        (twin := game.copy()).apply(move)
        found.update(draws(twin, chance * odds))
    return found


def test_the_printed_odds_are_those_of_the_engine(variant_with):
    variant = variant_with(CERTAIN)
    pool, boxes = pool_of(variant, 6, variant.table[6]), draws(Engine(variant).start(6))
    assert {len(box) for box in boxes} == {3} and pool.chance("agent", 2) == Fraction(1, 3)
    assert {tuple(sorted((*drawn, "agent"))): odds for drawn, odds in pool.draws()} == pytest.approx(boxes)
    for id in ("loyal", "agent", "driver"):
        for count in range(5):
            odds = sum(chance for box, chance in boxes.items() if box.count(id) == count)
            assert pool.chance(id, count) == pytest.approx(odds)


def test_no_seat_learns_of_a_token_that_was_gone_before_it():
    moves = "draw {0} loyal, stash 0, take {0}, take loyal, take 3, take nothing"
    one, other = (played(engine_of("mystery_box"), 5, None, moves.format(it)) for it in ("agent", "driver"))
    for seat in (0, 2, 3, 4):
        assert one.view(seat) == other.view(seat)
        assert tell_story(one, seat=seat) == tell_story(other, seat=seat)
    assert one.record()["moves"][0] == "draw agent loyal"
    assert "Chance draws the Agent token." in tell_story(one)


@pytest.mark.parametrize(
    ("mix", "verdict"),
    [(None, "standard"), ("4 loyal, 2 agent", "custom"), ("loyal, agent", "illegal"), ("6 loyal", "illegal")],
)
def test_a_host_may_use_another_pool(mix, verdict):
    assert check_mix(shipped("mystery_box"), mix, 6).verdict == verdict


def test_a_pool_does_without_a_piece_that_is_lost():
    (pool,) = MixSearch(shipped("mystery_box"), 7, Filters(missing={"loyal": 1}))
    assert pool == {"loyal": 4, "agent": 2, "driver": 2, "cleaner": 1, "joker": 0}


def test_a_verdict_gives_the_odds():
    assert "Cleaner 30.0%" in check_mix(shipped("mystery_box"), None, 6).notes[-1]


def test_the_whole_box_is_all_that_the_conditions_allow(variant_with):
    table = variant_with("", "[revolucion, mystery_box]").table
    assert [(table[n].get("minion", 0), table[n]["traitor"], table[n]["joker"]) for n in (8, 9)] == [
        (0, 1, 0),
        (1, 1, 0),
    ]


def test_a_row_can_be_its_own_pool(variant_with):
    variant = variant_with("setup: {pool: table, total: players - 4}")
    assert variant.table == shipped("classic").table and variant.drawn[8] == 4
    variant = variant_with("table: {5: {loyal: 2, agent: 2}}", "mystery_box")
    assert (variant.total(variant.table[5]), variant.total(variant.table[6])) == (4, 10)


@pytest.mark.parametrize("rows", ["{5: 3 loyal, 6: 4 loyal}", "{5: 2 loyal, 6: 5 loyal}"])
def test_the_warnings_fix_ends_it_and_changes_no_game(rows, write, variant_with):
    body = f"players: {{max: 6}}\ntable: {rows}\n"
    said = body + check_variant(write(body))[0].fix.split("`")[1]
    assert check_variant(write(said)) == []
    assert rules_hash(variant_with(said)) == rules_hash(variant_with(body))
    assert to_config(variant_with(said))["format"] == 1


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ("certain: {agent: 1}", "Without a `pool`"),
        ("pool: {loyal: 3}", "4 are drawn for 7 players"),
        ("pool: {loyal: 9}", "The box has 5"),
        ("pool: {joker: 1}", "The table gives the Jokers"),
        ("pool: {loyl: 1}", "loyal"),
        ("pool: table, certain: {cleaner: 1}", "Count them there too"),
        ("pool: all, certain: {loyal: 3}", "the box takes 2 for 5 players"),
        ("total: players - 6", "is -1 for 5 players"),
        ("total: options.max_stash", "only `players`"),
    ],
)
def test_a_wrong_setup_is_one_error_with_a_fix(setup, words, write):
    (error,) = (it for it in check_variant(write(f"setup: {{{setup}}}")) if it.severity == "error")
    assert error.place.line == 4 and error.fix and words in error.message + error.fix
