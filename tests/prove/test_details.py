"""For each detail that the search can forget, rules under which a hole hangs on it."""

import pytest

from mafiacfg.analysis.prove.watch import WatchedEngine
from tests.prove.plain import PlainSearch

_VARIANT = """
box: {{diamond: 3, odd: 2}}
options: {{max_stash: 0}}
theft: {{bag: no, may_take_nothing: box_empty}}
memory: {{mark: nobody, tally: 0}}
endings:
  void: {{name: Void, text: Nobody wins.}}
roles:
  odd:
    name: Odd
    text: Odd.
    team: family
    memory: {{pal: nobody, luck: 0}}
    {}
"""


def _second(condition, keys=""):
    return f'b: {{when: accusation, if: "accusations == 2 and {condition}", do: [end: void]{keys}}}'


def _later(condition, first="reveal: boss"):
    """Something is done when the box returns, and the second accusation ends the game if this holds."""
    return f"rules: {{a: {{when: box_returns, do: [{first}]}}, {_second(condition)}}}"


def _after_one_is_out(condition, keys=""):
    """The first accused is put out unseen, unless he is a Thief; then as `_later`."""
    return (
        "rules: {a: {instead_of: mistake, if: accusations == 1, do: [eliminate: accused]}, "
        "m: {when: accusation, if: accusations == 1, do: [set: {mark: accused}]}, "
        f"{_second(condition, keys)}}}"
    )


CASES = {
    "a right neighbour": _later("me.right.role == thief and me.right.in_play"),
    "a neighbour among his like": (
        "rules: {a: {when: accusation, "
        "if: accused.role == thief and me.left.role == thief and count(all(thief)) == 3, "
        "do: [{if: accused == me.left, then: [end: void], else: [end: cleaner_wins]}]}}"
    ),
    "a seat": _later("accused.seat == 2"),
    "a player's pick": _later("me.pal == accused and accused.loot > 0", "{choose: me.pal, from: suspects}"),
    "a remembered number": _later("me.luck == 2", "set: {me.luck: missing}"),
    "the table's number": _later("tally == 2", "set: {tally: stolen}"),
    "the order of thieves": _later("first(all(thief)).loot == 2"),
    "the order of holders": (
        "rules: {a: {instead_of: boss_falls, "
        "do: [{if: me == accused, then: [end: void], else: [end: recovered]}]}}"
    ),
    "the boss's wealth": _later("boss.wealth == 2"),
    "an emptied box": "rules: {a: {when: settled, if: count(all(urchin)) == 1, do: [end: void]}}",
    "a neighbour who is out": _after_one_is_out("me.left.role == thief and not me.left.in_play"),
    "a marked player who is out": _after_one_is_out("mark.role == thief"),
    "all who are out": _after_one_is_out("count(revealed) == 1"),
    "a holder who is out": _after_one_is_out("true", ", even_when_out: yes"),
    "loot that is out": (
        "rules: {a: {instead_of: accusation, if: accusations == 1, do: [eliminate: accused]}}"
    ),
    "those ever accused": (
        "rules: {a: {instead_of: accusation, if: accusations == 1, do: [reveal: boss]}, "
        "b: {when: accusation, if: accusations == 2 and me in ever_accused - accused, do: [end: void]}}"
    ),
    "a rule in progress": "rules: {a: {when: accusation, may: act, do: [eliminate: accused]}}",
    "a winner who is out": (
        "rules: {a: {when: accusation, if: accusations == 1, "
        "do: [eliminate: me, {end: void, winners: me + (all(thief) - richest(all(thief)))}]}}"
    ),
    "the richest, in play or out": (
        "rules: {a: {when: accusation, if: accused.loot > 0, "
        "do: [eliminate: accused, {end: void, winners: richest(everyone)}]}}"
    ),
    "a late winner": "wins_if: count(winners) == 0 and missing == 2\n    if_accused: [end: void]",
    "a circle of winners": (
        "wins_if: me.pal not in winners\n"
        "    rules: {a: {when: box_returns, do: [{choose: me.pal, from: suspects}]}}"
    ),
    "a tied vote": _later("tally == 0", "{vote: tally, from: 1, to: 2, by: suspects}"),
    "a vote that cannot be tied": _later("tally == 0", "{vote: tally, from: 1, to: 2, by: suspects - me}"),
    "a vote on a player": _later("mark == accused", "{vote: mark, from: all(thief) + me, by: me + boss}"),
    "half of an amount": _later("me.loot == 1", "{give: missing / 2, from: first(suspects - me), to: me}"),
    "a token left in the box": _later("loyal in tokens(box)"),
    "those who pass a test": _later("count(where(suspects, it.loot > 1)) == 1 and accused.loot == 1"),
    "a silence that ends": _later("accused.silenced", "{silence: all(thief), until: joker_paid}"),
    "a take that is barred": "take_if: box_diamonds == 1",
    "an even amount": _later("missing % 2 == 0 and 3 % stolen == 1"),
    "a tie that is settled": _later(
        "tally == 2", "{vote: tally, from: 1, to: 2, by: me + boss, tie_by: boss}"
    ),
    "a gift": _later(
        "accused.wealth > accused.loot", "{give: 1, from: first(all(thief)), to: me, gift: yes}"
    ),
    "a tie between players": _later(
        "mark == accused", "{vote: mark, from: all(thief), by: me + boss, tie_by: me}"
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", CASES)
def test_the_search_agrees_with_the_plain_one_on(name, variant_with):
    engine = WatchedEngine(variant_with(_VARIANT.format(CASES[name])))
    mix = "2 odd, joker" if "holders" in name or "circle" in name else "odd, loyal, joker"
    plain = PlainSearch(engine, engine.start(5, mix).state.setup)
    plain.assert_agrees()


_FREAK = "rules: {a: {when: accusation, if: '%s', do: [end: void]}}\nendings: {void: {}}\n"


@pytest.mark.parametrize(
    ("theft", "role", "condition"),
    [
        ("laps: 2", "", "accused.loot == 2 and accused.left.role == odd"),
        ("laps: 2, may_swap: no", "", "count(all(urchin)) == 1"),
        (
            "laps: 2, may_swap: no, may_put_back: yes",
            "",
            "box_diamonds == 1 and stolen == 1 and accused.seat == 3",
        ),
        ("backwards: yes", "", "accused.seat == 1 and accused.role == urchin"),
        ("skip_if: me.seat == 2 and box_diamonds == 1", "", "count(all(urchin)) == 2"),
        ("may_take_from_bag: last_seat", "", "accused.role == odd and count(tokens(box)) == 0"),
        ("bag: yes", ", in_box_as: loyal", "accused.role == odd and loyal in tokens(bag)"),
        ("bag: no", "", "odd in accused.saw_tokens and accused.saw_diamonds == 1"),
    ],
)
def test_and_on_any_way_that_the_box_can_go(theft, role, condition, variant_with):
    body = "box: {diamond: 2}\noptions: {max_stash: 0}\ntable: {4: {loyal: 2}}\n" + _FREAK % condition
    engine = WatchedEngine(
        variant_with(f"{body}theft: {{{theft}}}\nroles: {{odd: {{replaces: loyal{role}}}}}")
    )
    PlainSearch(engine, engine.start(4, "odd, loyal").state.setup).assert_agrees()


@pytest.mark.parametrize(
    "item",
    [
        "only_with_diamonds: yes, take_if: box_diamonds < 2",
        "wins_if: me.right not in winners, wins_when_out: yes",
    ],
)
def test_and_on_the_conditions_of_an_item(item, variant_with):
    body = (
        "box: {diamond: 2}\noptions: {max_stash: 0}\ntable: {4: {driver: 1}}\n"
        + _FREAK % "holds(accused, cigar)"
    )
    engine = WatchedEngine(variant_with(f"{body}items: {{cigar: {{extra: 2, {item}}}}}"))
    PlainSearch(engine, engine.start(4).state.setup).assert_agrees()
