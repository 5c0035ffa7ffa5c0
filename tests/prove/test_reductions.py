from random import Random

import pytest

from mafiacfg.analysis.prove.abstraction import Goal, abstraction
from mafiacfg.analysis.prove.conflicts import WatchedEngine
from mafiacfg.analysis.prove.dependencies import Reads
from mafiacfg.analysis.prove.live import LiveRules
from mafiacfg.engine.playout import play_out
from mafiacfg.language.effects import EFFECTS
from mafiacfg.language.parts import Part
from mafiacfg.language.vocabulary import WORDS
from tests.prove.invented import PLAYERS, Inventor
from tests.prove.plain import PlainSearch
from tests.support import engine_of, shipped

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
)


def _compare(engine, players, mix):
    setup = engine.start(players, mix).state.setup
    plain = PlainSearch(engine, setup)
    for goal in (Goal(frozenset(engine.variant.roles)), Goal(every_result=True)):
        plain.assert_agrees(goal)
    return plain, plain.assert_agrees()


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
    plain, reduced = _compare(engine, 5 if mix else 4, mix)
    assert reduced.visited * 4 < len(plain.futures)


def _compare_invented(folder, seed, **favoured):
    variant, mix = Inventor(Random(seed), **favoured).variant(folder / "invented.yaml")
    plain, _ = _compare(WatchedEngine(variant), PLAYERS, mix)
    assert plain.facts


@pytest.mark.parametrize("effect", EFFECTS)
def test_invented_rules_give_what_the_plain_search_gives(effect, folder):
    _compare_invented(folder, effect, effect=effect)


@pytest.mark.slow
@pytest.mark.parametrize("word", WORDS)
def test_so_do_rules_invented_around_each_word(word, folder):
    _compare_invented(folder, word, word=word)


def _reads(variant, mix, players=5, goal=Goal()):  # noqa: B008
    setup = WatchedEngine(variant).start(players, mix).state.setup
    return abstraction(LiveRules(variant, setup), goal)


def test_the_official_rules_need_neither_seats_nor_amounts():
    found = _reads(shipped("revolucion"), "chart_11d", 11)
    assert found.investigation == Reads({Part.JOKERS})
    assert found.extremes_suffice


def test_asking_who_wins_brings_back_neighbours_and_amounts():
    found = _reads(shipped("classic"), "loyal, driver", goal=Goal(frozenset({"driver"})))
    assert found.investigation.neighbours == {("driver", "right_of")}
    assert Part.WEALTH in found.investigation.parts
    assert Part.SEATS not in found.investigation.parts


@pytest.mark.parametrize(
    ("condition", "needs"),
    [
        ("accused.seat == 2", {"parts": {Part.SEATS}}),
        ("accused.left.revealed", {"parts": {Part.SEATS}}),
        ("me.left.revealed", {"neighbours": {("odd", "left_of")}}),
        ("first(all(thief)) == accused", {"ranked": {"thief"}}),
        ("first(suspects) == accused", {"parts": {Part.SEATS}}),
        ("accused.loot > 0 and missing >= 1", {}),
        ("accused.loot > 1", {"parts": {Part.AMOUNTS}}),
        ("missing == 1", {"parts": {Part.AMOUNTS}}),
        ("accused in richest(suspects)", {"parts": {Part.AMOUNTS, Part.WEALTH}}),
        ("count(richest(suspects)) > 0", {}),
        ("3 <= accusations", {"accusations": 4}),
        ("count(everyone - in_play) == 2", {"parts": {Part.DEPARTED}}),
        ("stash == 2", {"parts": {Part.STASH}}),
        ("players > 5 and accused.seat == stash", {}),
    ],
)
def test_a_reduction_is_dropped_when_a_rule_reads_what_it_forgets(condition, needs, variant_with):
    variant = variant_with(f"""
        roles:
          odd:
            name: Odd
            text: Odd.
            rules:
              peek: {{when: accusation, if: "{condition}", do: [reveal: me]}}
    """)
    assert _reads(variant, "odd, agent").investigation == Reads(
        **{**needs, "parts": {Part.JOKERS, *needs.get("parts", ())}}
    )
    assert _reads(variant, "loyal, agent").investigation == Reads({Part.JOKERS})


@pytest.mark.parametrize(
    ("change", "needs_amounts"),
    [
        ("", False),
        ("scoring: {richest: null}", True),
        ("scoring: {hidden_agent: {points: -2}}", True),
        ("memory: {caught: -1}", True),
        ("rules: {fine: {when: joker_paid, do: [set: {caught: caught - 1}]}}", True),
    ],
)
def test_scores_need_amounts_only_if_they_decide_whether_anybody_wins(change, needs_amounts, variant_with):
    assert _reads(variant_with(change, "favor_points"), "loyal, agent").investigation.amounts == needs_amounts


def test_asking_who_wins_on_scores_brings_back_amounts():
    found = _reads(shipped("favor_points"), "loyal, agent", goal=Goal(frozenset({"loyal"})))
    assert found.investigation.amounts


def test_holders_of_one_role_keep_their_order():
    assert _reads(shipped("big_family"), "2 cleaner").investigation.ranked == {"cleaner"}


def test_the_watch_changes_no_game():
    watched, plain = WatchedEngine(shipped("revolucion")), engine_of("revolucion")
    for seed in range(60):
        one, other = (play_out(engine.start(10, "chart_10a"), Random(seed)) for engine in (watched, plain))
        assert (one.moves, one.outcome) == (other.moves, other.outcome)
