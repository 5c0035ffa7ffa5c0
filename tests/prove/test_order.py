"""Two `when` rules of one priority clash exactly when their order counts."""

from random import Random

import pytest

from mafiacfg import prove_variant
from mafiacfg.analysis.prove.trials import Play, agree
from mafiacfg.analysis.prove.watch import CLASH, WatchedEngine
from mafiacfg.model.rule_order import Rivalry
from tests.prove.invented import PLAYERS, Inventor
from tests.prove.plain import PlainSearch

_MORE = "do: [set: {n: n + 1}]"
_DOUBLE = "do: [set: {n: n * 2}]"
_TELL = "do: [{tell: boss, that: {n: n}}]"
_PICK = "do: [{choose: mark, from: suspects}]"


@pytest.mark.parametrize(
    ("one", "two", "clashes"),
    [
        (_MORE, _DOUBLE, True),
        (_MORE, f"priority: 1, {_DOUBLE}", False),
        (_MORE, "do: [set: {n: n + 2}]", False),
        (_MORE, "do: [set: {jokers: 0}]", False),
        (_MORE, _TELL, True),
        (f"if: jokers < 9, {_TELL}", "do: [{tell: boss, that: {m: n}}, set: {jokers: 1}]", False),
        (_MORE, "if: n == 1, do: [reveal: boss]", True),
        (_MORE, "if: n == 2, do: [reveal: boss]", True),
        ("if: n == 2, do: [reveal: boss]", _MORE, True),
        (f"if: missing == 1, {_MORE}", f"if: missing == 2, {_DOUBLE}", False),
        (f"may: add, {_MORE}", "may: also, do: [set: {n: n + 2}]", False),
        ("may: go, do: [set: {n: 3}]", "may: go, do: [set: {n: 4}]", True),
        (_PICK, "do: [set: {mark: boss}]", True),
        (_PICK, "do: [{choose: other, from: suspects}, cause: joker_paid]", False),
        ("do: [end: recovered]", _MORE, False),
        ("do: [end: recovered]", "do: [set: {boss.team: urchins}]", True),
    ],
)
def test_two_rules_clash_only_if_their_order_counts(one, two, clashes, write):
    file = write(f"""
        box: {{diamond: 2}}
        memory: {{n: 1, mark: nobody, other: nobody}}
        rules:
          one: {{when: box_returns, {one}}}
          two: {{when: box_returns, {two}}}
    """)
    proof = prove_variant(file, 5, "2 loyal", budget=300)
    assert proof.complete
    assert [found.code for found in proof.diagnostics].count("rules-clash") == clashes


def test_two_roles_that_each_take_over_clash(write):
    role = "{name: %s, text: Leads., replaces: loyal, rules: {r: {when: box_returns, do: [set: {boss: me}]}}}"
    file = write(f"box: {{diamond: 2}}\nroles:\n  heir: {role % 'Heir'}\n  usurper: {role % 'Usurper'}")
    found = prove_variant(file, 5, "heir, usurper", budget=300).diagnostics[0]
    assert "`heir.r` and `usurper.r` both answer `box_returns`" in found.message
    assert {"take heir", "take usurper"} <= set(found.game["moves"])


@pytest.mark.parametrize("seed", range(6))
def test_no_shortcut_hides_a_clash_of_invented_rules(seed, folder, monkeypatch):
    variant, mix = Inventor(Random(seed)).variant(folder / "invented.yaml", rivals=True)
    are_independent = not Rivalry(variant).matters(
        *(it for it in variant.rules if it.id.endswith(("one", "two")))
    )
    monkeypatch.setattr(Rivalry, "matters", lambda *_: True)
    engine = WatchedEngine(variant)
    plain = PlainSearch(engine, engine.start(PLAYERS, mix).state.setup)
    plain.assert_agrees()
    if are_independent:
        assert not any(fact[0] == CLASH for fact in plain.facts)


def test_two_orders_disagree_if_one_has_a_result_that_the_other_lacks():
    kept, other = Play({"first": "pass"}, set(), ("kept",)), Play({"first": "act"}, set(), ("changed",))
    assert agree([kept, other], [other, kept])
    assert not agree([kept], [kept, other]) and not agree([kept, other], [kept])
