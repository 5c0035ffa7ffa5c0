"""Rules that are called independent are never tried in both orders."""

import pytest

from mafiacfg.analysis.prove.independence import footprint

_READS_OUT = "if: accused.in_play, do: []"
_OUT, _BOSS, _TALLY = "do: [eliminate: accused]", "do: [set: {boss: accused}]", "do: [set: {tally: 1}]"
_REVEAL, _DISCARD = "do: [reveal: accused]", "do: [{discard: gem, from: accused}]"
PAIRS = [
    (_TALLY, _TALLY, False),
    (_TALLY, "if: tally == 1, do: []", False),
    (_TALLY, "do: [set: {mark: accused}]", True),
    (_TALLY, "do: [{if: accused.revealed, then: [set: {jokers: tally}]}]", False),
    ("do: [set: {accused.luck: 1}]", "if: boss.luck == 1, do: []", False),
    ("do: [set: {accused.luck: 1}]", "if: tally == 1, do: []", True),
    (_REVEAL, _REVEAL, True),
    (_REVEAL, _TALLY, True),
    (_REVEAL, "may: act, targets: revealed, do: []", False),
    (_REVEAL, "for: revealed, do: []", False),
    (_OUT, _READS_OUT, False),
    (_OUT, _TALLY, True),
    (_OUT, "for: accused, do: []", False),
    (_OUT, "for: accused, even_when_out: yes, do: []", True),
    (_BOSS, "do: [recover: accused]", False),
    (_BOSS, "may: act, do: []", False),
    (_BOSS, "do: []", True),
    (_DISCARD, "do: []", True),
    ("do: [protect: accused]", "do: [protect: boss]", True),
    ("do: [protect: accused]", "if: accused in protected, do: []", False),
    ("do: [cause: mistake]", "do: []", False),
    ("do: [cancel: accusation]", "do: []", False),
    ("do: [end: void]", "do: []", False),
    ("do: [set: {accused.role: loyal}]", "do: []", False),
]


def _are_independent(variant):
    one, two = (footprint(variant, rule) for rule in variant.rules if rule.id[-3:] in ("one", "two"))
    assert one.is_independent_of(two) == two.is_independent_of(one)
    return one.is_independent_of(two)


@pytest.mark.parametrize(("one", "two", "expected"), PAIRS)
def test_two_rules_of_the_table(one, two, expected, live_with):
    rules = f"rules: {{one: {{when: accusation, {one}}}, two: {{when: accusation, {two}}}}}"
    assert _are_independent(live_with(rest=rules).variant) == expected


@pytest.mark.parametrize(
    ("one", "expected"), [(_OUT, False), (_BOSS, True), ("do: [silence: accused]", False)]
)
def test_a_rule_of_a_role_needs_its_holder_in_play_and_not_silenced(one, expected, live_with):
    own = "rules: {two: {when: accusation, may: act, do: []}}"
    assert (
        _are_independent(live_with(own, f"rules: {{one: {{when: accusation, {one}}}}}").variant) == expected
    )


@pytest.mark.parametrize("one", [_REVEAL, _DISCARD, _BOSS])
def test_more_counts_where_a_rule_can_be_idle(one, live_with):
    rules = f"rules: {{one: {{when: accusation, {one}}}, two: {{when: accusation, do: []}}}}"
    assert not _are_independent(live_with("if_accused: [silence: me]", rules).variant)


def test_a_rule_of_an_item_needs_the_item(variant_with):
    variant = variant_with(f"""
        items: {{gem: {{rules: {{two: {{when: accusation, do: []}}}}}}}}
        rules: {{one: {{when: accusation, {_DISCARD}}}}}
    """)
    assert not _are_independent(variant)


@pytest.mark.parametrize(
    "answer", ["when: eliminated, do: []", "when: box_returns, do: [{protect: boss, until: eliminated}]"]
)
def test_an_event_counts_if_anything_answers_or_awaits_it(answer, live_with):
    rules = (
        f"rules: {{one: {{when: accusation, {_OUT}}}, two: {{when: accusation, do: []}}, more: {{{answer}}}}}"
    )
    assert not _are_independent(live_with(rest=rules).variant)
