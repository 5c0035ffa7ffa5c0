"""Every shipped role works with every other, and with Revolución, as the rulings between them say."""

import pytest

from mafiacfg import Engine, check_variant, judge_record, load_variant, prove_variant, to_config
from mafiacfg.engine.records.reading import read_stream
from tests.support import CASES, played, shipped

RULES = CASES / "rules"
ALL = RULES / "all_house_roles.yaml"
HOUSE = [id for id in load_variant(ALL).counted_pieces if id not in shipped("revolucion").pieces]
PUBLISHED = [id for id in shipped("revolucion").counted_pieces if shipped("revolucion").rules_of([id])]


def replayed(name):
    with (RULES / f"{name}_game.yaml").open("rb") as file:
        return [judge_record(Engine(RULES / f"{name}.yaml"), it.data).game for it in read_stream(file, name)]


def test_all_at_once_nothing_competes_and_every_ruling_is_in_every_language():
    assert check_variant(ALL) == []
    assert {frozenset(it.text) for it in load_variant(ALL).rulings.values()} == {
        frozenset(["en", "es", "fr", "de"])
    }


@pytest.mark.slow
@pytest.mark.parametrize("role", HOUSE)
def test_each_pair_has_no_hole_no_clash_and_a_ruling_where_it_meets(role, write):
    for other in (*HOUSE[HOUSE.index(role) + 1 :], *PUBLISHED):
        if {role, other} == {"fall_guy", "traitor"}:
            continue  # one needs a Joker, and the other forbids it
        parents = ["revolucion", role, *([other] if other in HOUSE else [])]
        file = write("box: {diamond: 3}\noptions: {max_stash: 0}", parents)
        mix = {role: 1, other: 1, "joker": int(other != "traitor")}
        proof = prove_variant(file, 5, mix, budget=600, jobs=1)
        faults = [it.code for it in proof.diagnostics if it.severity == "error" or it.code == "rules-clash"]
        assert (other, proof.complete, faults) == (other, True, [])
        assert [meeting.rules for meeting in proof.meetings if not meeting.ruling] == []


def test_a_poisoned_lawyer_takes_sides_and_a_poisoned_traitor_has_a_ruling():
    lawyer, traitor = replayed("poison_rev")
    assert lawyer.view(2).team == "family" and lawyer.outcome.winners == (0, 2)
    assert traitor.outcome.ending == "thieves_win"
    assert "does not become the boss" in traitor.engine.variant.rulings["poisoner_traitor"].text["en"]


def test_a_cancelled_accusation_does_not_use_up_the_deadline():
    (game,) = replayed("cancel_counts")
    assert not game.is_over
    game.play("accuse 5")
    assert game.outcome.ending == "recovered"


def test_only_a_variant_in_which_they_make_a_difference_needs_format_3():
    targets = ("revolucion", "deadline", RULES / "poison_rev.yaml", RULES / "cancel_counts.yaml")
    assert [to_config(load_variant(target))["format"] for target in targets] == [1, 1, 3, 3]


def test_what_is_settled_with_a_stranger_waits_for_him(variant_with):
    assert "poisoner_traitor" not in shipped("poisoner").rulings
    assert "poisoner_traitor" not in variant_with("roles: {traitor: {replaces: agent}}", "poisoner").rulings
    late = "roles: {bookie: {rules: {bets: {when: box_returns, priority: -1, do: [reveal: me]}}}}"
    order = [rule.id for rule in variant_with(late, "[bookie, meddler]").rules]
    assert order.index("meddler.meddles") < order.index("bookie.bets")


@pytest.fixture(scope="module")
def together():
    return Engine(ALL)


@pytest.mark.parametrize(
    ("first", "second", "moves", "ending", "winners"),
    [
        ("poisoner", "accountant", "poison 2, accuse 2", "thieves_win", (1, 3, 4)),
        ("poisoner", "bodyguard", "poison 2, accuse 4, step_in", "thieves_win", (1, 3, 4)),
        ("poisoner", "bookie", "poison 2, bet 0, accuse 3", "recovered", (0, 2)),
        ("poisoner", "croupier", "poison 2, accuse 2", "thieves_win", (1, 3, 4)),
        ("poisoner", "fall_guy", "poison 2, accuse 2, accuse 3", "recovered", (0,)),
        ("poisoner", "journalist", "poison 2, guess 1, accuse 3", "recovered", (0, 2)),
        ("poisoner", "meddler", "poison 2, swap 3 4, accuse 3", "recovered", (0,)),
        ("poisoner", "pickpocket", "poison 2, lift 3, accuse 3", "recovered", (0,)),
        ("poisoner", "senator", "poison 2, accuse 3, object" + ", vote no" * 4, "recovered", (0, 2)),
        ("poisoner", "diamond_lover", "poison 2, accuse 2", "thieves_win", (1, 3, 4)),
        ("poisoner", "revolutionary", "poison 2, accuse 2", "thieves_win", (1, 3, 4)),
        ("traitor", "accountant", "accuse 4, accuse 2", "avenged", (2, 3, 4)),
        ("traitor", "bodyguard", "accuse 4, step_in, accuse 3", "recovered", (0, 2)),
        ("meddler", "bookie", "bet 0, swap 2 4, accuse 3", "recovered", (0,)),
        ("meddler", "journalist", "guess 1, swap 2 4, accuse 3", "recovered", (0,)),
        ("meddler", "traitor", "swap 2 4, accuse 2, accuse 3", "traitor_wins", (4,)),
        ("senator", "lawyer", "accuse 4, object" + ", vote no" * 4 + ", accuse 3", "recovered", (0, 1, 2)),
    ],
)
def test_a_ruling_says_what_the_engine_does(together, first, second, moves, ending, winners):
    mix = {first: 1, second: 1, "joker": int(second == "fall_guy")}
    game = played(together, 5, mix, f"stash 0, take {first}, take {second}, take 3, take nothing, {moves}")
    game.decline_offers()
    assert game.outcome[:2] == (ending, winners)
    assert {first, second} in [set(ruling.between) for ruling in together.variant.rulings.values()]


def test_the_glass_and_the_fake_are_shown_together(together):
    moves = "stash 0, take forger, take 2 fake_diamond, take 1, take 1, accuse 2"
    game = played(together, 5, "forger, fake_diamond", moves)
    assert (game.view(2).items, game.view(2).out) == ((), ())
    for move in ("accuse 2", "accuse 3", "accuse 4"):
        game.play(move)
    assert game.outcome.winners == (0, 1)
