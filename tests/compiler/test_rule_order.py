"""No id decides a game: an item goes before a role, and `check` asks about any other order that matters."""

import json
import pickle
import re
from collections import Counter
from random import Random

import pytest

from mafiacfg import (
    EndlessRules,
    Engine,
    IllegalMove,
    InvalidFile,
    check_variant,
    judge_record,
    load_variant,
    to_config,
)
from mafiacfg.hosting.sitting import Saved, Sitting
from tests.prove.invented import PLAYERS, Inventor
from tests.support import CASES, played

RULES = CASES / "rules"
TWO_ITEMS = """
items:
  charm: {extra: 1, if_accused: [discard: charm]}
  grenade: {extra: 1, if_accused: [reveal: me, recover: me, eliminate: me]}
"""
BOTH_TAKEN = "stash 0, take 3 charm grenade, take loyal, take agent, take 1, accuse 1"


def codes(found):
    return [each.code for each in found]


@pytest.mark.parametrize("item", ["bomb", "tnt"])
def test_an_item_goes_before_the_role_of_its_holder(item):
    moves = f"stash 0, take 3 {item}, take loyal, take agent, take nothing, accuse 1"
    game = played(Engine(RULES / f"{item}.yaml"), 5, None, moves)
    assert (game.view(0).out, game.outcome.winners) == ((1, 2), (0,))
    assert check_variant(RULES / f"{item}.yaml") == []


def test_a_variant_in_which_the_item_was_first_already_keeps_its_order():
    assert [rule.owner for rule in load_variant(RULES / "bomb.yaml").rules] == [
        "agent",
        "bomb",
        "cleaner",
        "thief",
    ]


def test_a_priority_or_goes_before_puts_the_role_first_again(variant_with):
    bang = "{instead_of: reveal, if: accused == me, %sdo: [discard: tnt]}"
    tnt = f"items: {{tnt: {{extra: 1, rules: {{bang: {bang}}}}}}}\n"
    for body in (tnt % "priority: -1, ", tnt % "" + "goes_before: {thief.if_accused: tnt.bang}"):
        moves = "stash 0, take 3 tnt, take loyal, take agent, take nothing, accuse 1"
        assert played(Engine(variant_with(body)), 5, None, moves).is_over


def test_a_record_replays_whether_the_role_or_the_item_was_asked_first(variant_with):
    rule = "rules: {acts: {when: box_returns, may: %s, do: [set: {jokers: %s}]}}"
    body = f"items: {{wand: {{extra: 1, {rule % ('wave', 1)}}}}}\nroles: {{loyal: {{{rule % ('pray', 2)}}}}}"
    engine, theft = (
        Engine(variant_with(body)),
        ["stash 0", "take 3 wand", "take loyal", "take agent", "take 1"],
    )
    for moves, jokers in ((["wave", "pray"], 2), (["pray", "wave"], 1)):
        assert judge_record(engine, {"players": 5, "moves": theft + moves}).game.view(0).jokers == jokers
        saved = {"players": 5, "exact": True, "moves": [theft[0], "pass", *theft[1:], *moves]}
        assert pickle.loads(pickle.dumps(engine.resume(saved))).view(0).jokers == jokers
        sitting = Sitting(engine.variant, Saved("all", list("ABCDE"), None, steps=[saved]))
        assert (sitting.game.view(0).jokers, sitting.has_new_rules) == (jokers, False)
    with pytest.raises(IllegalMove, match="`wave` is not allowed"):
        engine.resume({"players": 5, "moves": [*theft, "wave", "wave"]})
    assert judge_record(engine, {"players": 5, "moves": [*theft, "wave", "wave"]}).bad_move == 7


def test_competing_rules_are_reported_at_the_line_and_the_fix_settles_it(problems_of, variant_with):
    (found,) = problems_of(TWO_ITEMS)
    assert (found.code, found.place.line, [it.line for it in found.related]) == ("rules-compete", 5, [6])
    as_it_is = re.search("`(goes_before: .*)`", found.fix)[1]
    turned = "goes_before: {grenade.if_accused: charm.if_accused}"
    for fix, out in ((as_it_is, ()), (turned, (1,))):
        assert problems_of(TWO_ITEMS + fix) == []
        assert played(Engine(variant_with(TWO_ITEMS + fix)), 5, None, BOTH_TAKEN).view(0).out == out
    assert to_config(variant_with(TWO_ITEMS + as_it_is)) == to_config(variant_with(TWO_ITEMS))


def test_rules_of_two_parents_that_compete_are_reported_at_extends(write, problems_of):
    for id in ("anna", "berta"):
        write(f"rules: {{{id}: {{instead_of: boss_falls, do: [end: agent_wins]}}}}", name=f"{id}.yaml")
    (found,) = problems_of("", "[anna.yaml, berta.yaml]")
    assert (found.code, found.place.line, len(found.related)) == ("rules-compete", 3, 2)


@pytest.mark.parametrize(
    ("one", "other", "compete"),
    [
        ("if_accused: [end: agent_wins]", "if_accused: [reveal: me]", False),
        ("team: family, if_accused: [reveal: me]", "", True),  # with the Traitor's revenge
        ("if_taken: [set: {jokers: 1}]", "if_taken: [set: {jokers: 2}]", False),
        (
            "when: settled, do: [set: {jokers: jokers + 1}]",
            "when: settled, do: [set: {jokers: jokers + 2}]",
            False,
        ),
        ("when: settled, do: [set: {jokers: jokers + 1}]", "when: settled, do: [set: {jokers: 0}]", True),
        ("when: mistake, if: not me.revealed, do: [reveal: me]", "when: mistake, do: [reveal: me]", False),
        (
            "when: mistake, if: not me.revealed, do: [protect: me]",
            "when: mistake, do: [reveal: me.left]",
            True,
        ),
        ("when: mistake, do: [end: agent_wins]", "when: mistake, do: [eliminate: me]", True),
        (
            "instead_of: mistake, if: jokers > 0, do: []",
            "instead_of: mistake, if: jokers == 0, do: []",
            False,
        ),
        ("instead_of: mistake, if: jokers > 0, do: []", "instead_of: mistake, if: jokers < 2, do: []", True),
        ("instead_of: mistake, priority: 1, do: []", "instead_of: mistake, do: []", False),
        (
            "when: mistake, if: jokers > 0, do: [set: {jokers: 0}]",
            "when: mistake, if: jokers == 0, do: [reveal: me]",
            True,
        ),
        ("when: mistake, do: [{tell: me, that: {it: first(roles(suspects))}}]", "", True),
    ],
)
def test_only_rules_whose_order_can_matter_compete(problems_of, one, other, compete):
    keys = [f"rules: {{acts: {{{it}}}}}" if "do:" in it else it for it in (one, other)]
    roles = ", ".join(
        f"{id}: {{replaces: loyal, {it}}}" for id, it in zip(("anna", "berta"), keys, strict=True)
    )
    assert codes(problems_of(f"roles: {{{roles}}}", "revolucion")) == ["rules-compete"] * compete


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ("{thief.if_acused: agent.if_accused}", "unknown-name"),
        ("{thief.if_accused: [agent.if_accused], agent.if_accused: [thief.if_accused]}", "circular-order"),
        ("{thief.if_accused: lawyer.takes_sides}", "bad-value"),
        ("{thief.if_accused: cleaner.shoots}", "no-effect"),
    ],
)
def test_an_order_that_cannot_be_is_refused(problems_of, order, code):
    assert [(it.code, it.place.line) for it in problems_of(f"goes_before: {order}", "revolucion")] == [
        (code, 4)
    ]


def test_a_rule_can_go_before_one_with_a_priority(variant_with):
    variant = variant_with("goes_before: {thief.if_accused: fake_diamond.decoy}", "revolucion")
    moves = "stash 0, take 3 fake_diamond, take loyal, take 1, take 1, accuse 1"
    assert played(Engine(variant), 5, "loyal, fake_diamond", moves).view(0).out == (1,)


def _renamed(text):
    """Each pair changes places in the alphabet."""
    names = {"ace": "zed", "bee": "abe", "gem": "zircon", "one": "won", "two": "duo", "three": "tri"}
    return re.sub(r"\b(ace|bee|gem|one|two|three)\b", lambda found: names[found[1]], text)


def _outcome(engine, mix, seed):
    """Each move follows from its question alone, so that the order of asking is no matter."""
    game, asked = engine.start(PLAYERS, mix), Counter()
    try:
        while question := game.question:
            asked[key := _renamed(f"{question.seat} {question.kind} {question.rule}")] += 1
            moves = sorted(game.legal_moves(), key=lambda move: sorted(_renamed(move).split()))
            game.apply(Random(f"{seed} {key} {asked[key]}").choice(moves))
    except EndlessRules:
        return "endless"
    return game.outcome and (game.outcome.ending, game.outcome.winners)


@pytest.mark.parametrize("seeds", [range(16), pytest.param(range(16, 150), marks=pytest.mark.slow)])
def test_with_no_such_finding_renaming_changes_no_outcome(tmp_path, seeds):
    file, twin, tried, flagged = tmp_path / "a.yaml", tmp_path / "b.yaml", 0, 0
    for seed in seeds:
        _, mix = Inventor(Random(seed)).variant(file, rivals=seed % 4 > 0)
        data = json.loads(file.read_text())
        if seed % 3 == 0:
            data["items"]["gem"]["rules"], mix = data["roles"]["bee"].pop("rules"), "ace, gem"
        file.write_text(json.dumps(data))
        twin.write_text(_renamed(file.read_text()))
        try:
            engines = [Engine(load_variant(each)) for each in (file, twin)]
        except InvalidFile:
            continue
        is_alike = all(
            _outcome(engines[0], mix, game) == _outcome(engines[1], _renamed(mix), game) for game in range(25)
        )
        has_finding = "rules-compete" in codes(check_variant(file))
        assert is_alike or has_finding, (seed, data)
        tried, flagged = tried + (not has_finding), flagged + (not is_alike)
    assert tried > len(seeds) / 4
    assert flagged or len(seeds) < 100  # so ids do decide where it is reported; that is rare
