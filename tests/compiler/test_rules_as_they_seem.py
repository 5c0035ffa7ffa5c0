"""A rule does what it seems to: what it replaces is said, and a step that can never act is reported."""

import pytest

from mafiacfg import Engine, check_variant, load_variant
from mafiacfg.i18n.readback import Reader
from tests.support import CASES, played

BLOOD_DIAMOND, SPARE_TOKEN = (CASES / "rules" / f"{name}.yaml" for name in ("blood_diamond", "spare_token"))


def test_the_read_back_says_what_a_rule_replaces():
    variant = load_variant(BLOOD_DIAMOND)
    words = Reader(variant).rule(*variant.rules_of(["blood_diamond"]))
    assert "is not revealed" in words and "no mistake" in words and "this overrules the Thief" in words
    for language in ("es", "fr", "de"):
        reader = Reader(variant, language)
        assert variant.name_of("thief", 1, language) in reader.rule(*variant.rules_of(["blood_diamond"]))
        assert not reader.missing


def test_the_short_form_for_as_well_as_the_usual(tmp_path):
    (found,) = check_variant(BLOOD_DIAMOND)
    assert (found.code, found.place.line) == ("never-caught", 10) and "`also_if_accused`" in found.fix
    mended = tmp_path / "mended.yaml"
    mended.write_text(BLOOD_DIAMOND.read_text().replace("if_accused", "also_if_accused"))
    moves = "stash 0, take blood_diamond, take loyal, take agent, take 1, accuse 1"
    view = played(Engine(mended), 5, None, moves).view(0)
    assert (view.out, view.jokers, check_variant(mended)) == ((1,), 1, [])


def test_a_token_that_never_lies_aside(cli):
    (found,) = check_variant(SPARE_TOKEN)
    assert (found.code, found.place.line, found.place.column) == ("never-acts", 8, 17)
    assert "can never do anything" in cli("show", SPARE_TOKEN, "--role", "planter").stdout


def with_rule(rule, other="{when: settled, do: []}"):
    return f"""
items: {{shard: {{aside: 1}}, gem: {{extra: 1}}}}
memory: {{mark: nobody}}
events: {{party: []}}
roles: {{odd: {{replaces: loyal, rules: {{acts: {rule}}}}}}}
rules: {{other: {other}}}
"""


@pytest.mark.parametrize(
    ("rule", "why"),
    [
        ("when: mistake, do: [{give: 1, from: bag}]", "No diamond ever lies in the bag"),
        ("when: mistake, do: [{give: gem, from: aside}]", "No `gem` ever lies aside"),
        ("when: mistake, do: [{give: shard, from: box}]", "No `shard` ever lies in the box"),
        ("when: mistake, do: [{give: thief, from: box}]", "`thief` has no token"),
        ("when: mistake, do: [{give: 0, from: box}]", "moves 0 diamonds"),
        ("when: mistake, do: [end: agent_wins, reveal: me]", "step before it ends"),
        (
            "when: foul, do: [{if: stash > 0, then: [end: recovered], else: [cancel: foul]}, reveal: me]",
            "before it",
        ),
        ("when: box_returns, do: [reveal: accused.left]", "`accused.left` is always nobody"),
        ("when: settled, do: [reveal: taker]", "`taker` is always nobody"),
        ("when: mistake, do: [eliminate: mark]", "`mark` is always nobody"),
        ("when: mistake, do: [set: {jokers: jokers}]", "has this value already"),
        ("when: mistake, do: [{if: jokers < 0, then: [reveal: me]}]", "condition around it"),
        ("when: mistake, do: [{if: jokers >= 0, then: [], else: [reveal: me]}]", "condition around it"),
        ("when: mistake, do: [{give: 1, to: box}]", "has no diamonds or items"),
        ("when: mistake, do: [discard: gem]", "has no diamonds or items"),
        ("when: eliminated, do: [eliminate: victim]", "is out already"),
        ("when: takes, do: [{choose: mark, from: accused}]", "`accused` is always nobody"),
        ("when: mistake, if: me.role == thief, do: [reveal: me]", "`if` cannot hold"),
        ("when: takes, if: accused == me, do: [reveal: me]", "`accused` is always nobody"),
        ("when: party, do: [reveal: me]", "Nothing causes `party`"),
    ],
)
def test_what_can_never_act_is_reported(problems_of, rule, why):
    (found,) = problems_of(with_rule(f"{{{rule}}}"))
    assert (found.code, found.place.line) == ("never-acts", 7) and why in found.message


@pytest.mark.parametrize(
    ("step", "other"),
    [
        ("{give: loyal, from: bag}", "reveal: boss"),
        ("{give: shard, from: aside}", "reveal: boss"),
        ("{give: 1, from: bag}", "{give: 1, from: box, to: bag}"),
        ("{give: gem, from: aside}", "{discard: gem, from: suspects}"),
        ("{give: shard, from: box}", "{give: shard, from: aside, to: box}"),
        ("{give: loyal, from: aside, to: box}", "{give: 1, from: box, to: boss.left}"),
        ("{give: 1, to: box}", "{give: 1, from: box, to: boss.left, keep_roles: yes}"),
        ("eliminate: mark", "{choose: mark, from: suspects}"),
    ],
)
def test_a_step_that_something_makes_possible_is_not(problems_of, step, other):
    assert (
        problems_of(with_rule(f"{{when: mistake, do: [{step}]}}", f"{{when: box_returns, do: [{other}]}}"))
        == []
    )
