"""What the search takes for granted about the pieces of a setup, and when it stops caring for a rule."""

import pytest

from mafiacfg import Engine
from mafiacfg.analysis.prove.abstraction import Goal, abstraction
from mafiacfg.analysis.prove.layouts import Layouts
from mafiacfg.analysis.prove.live import LiveRules
from tests.support import engine_of, played

PIECES = {"godfather", "odd", "loyal", "agent", "thief", "urchin", "gem", "shard"}


def _doing(steps):
    return f"rules: {{r: {{when: accusation, do: [{steps}]}}}}"


@pytest.mark.parametrize(
    ("steps", "single"),
    [
        ("", {"godfather", "loyal", "agent", "gem"}),
        ("swap: accused + boss", {"godfather", "loyal", "agent", "gem"}),
        ("set: {accused.role: loyal}", {"godfather", "agent", "gem"}),
        ("set: {accused.role: loyal}, swap: accused + boss", set()),
    ],
)
def test_the_pieces_that_have_one_holder_at_most(steps, single, live_with):
    live = live_with(rest=_doing(steps))
    assert set(filter(live.has_one_holder_at_most, PIECES)) == single


def test_with_a_deck_the_cards_are_counted():
    engine = engine_of("dealt_roles")
    live, cards = LiveRules(engine.variant, engine.start(6).state.setup), list(engine.variant.deck.values())
    tokens = set(cards) - {"thief", "urchin"}
    single = {role for role in tokens if cards.count(role) == 1}
    assert set() < single < tokens
    assert set(filter(live.has_one_holder_at_most, tokens)) == single


@pytest.mark.parametrize(
    ("steps", "more"),
    [
        ("recover: accused, {discard: gem, from: accused}, {give: 1, from: accused, to: box}", set()),
        ("set: {accused.role: loyal}", {"loyal"}),
        ("{give: gem, from: accused, to: boss}", {"gem", "shard"}),
        ("{give: loyal, from: box, to: accused}", PIECES - {"gem", "shard"}),
        ("swap: accused + boss", PIECES),
        ("set: {accused.believes: loyal}", PIECES),
    ],
)
def test_the_pieces_that_can_gain_holders_after_the_theft(steps, more, live_with):
    assert set(filter(live_with(rest=_doing(steps)).can_gain_holders, PIECES)) == {"thief", "urchin", *more}


def test_a_rule_for_a_foul_is_left_out(live_with):
    live = live_with("rules: {a: {when: foul, do: []}, b: {when: settled, do: []}}")
    assert [rule.id for rule in live.rules if rule.owner == "odd"] == ["odd.b"]


_STASH = "if: stash == 0"
_ASKS = "do: [eliminate: me, {choose: mark, from: suspects}, {if: stash == 0, then: []}]"


@pytest.mark.parametrize(
    ("keys", "moves", "is_kept"),
    [
        (f"when: box_returns, may: act, {_STASH}, do: []", "", True),
        (f"when: box_returns, may: act, {_STASH}, do: []", "act", True),
        (f"when: box_returns, may: act, {_STASH}, do: []", "act, act", False),
        (f"when: [box_returns, mistake], {_STASH}, do: []", "", True),
        ("when: settled, if: stash == 1, do: []", "", True),
        ("when: settled, if: stash == 1, do: []", "accuse 1", True),
        ("when: settled, if: stash == 1, do: []", "accuse 1, accuse 2", False),
        ("when: settled, if: stash == 1, do: [set: {accused.role: odd}]", "accuse 1, accuse 2", True),
        ("when: settled, if: stash == 1, even_when_out: yes, do: []", "accuse 1, accuse 2", True),
        (f"when: settled, once: yes, may: act, {_STASH}, do: []", "act, pass", True),
        (f"when: settled, once: yes, may: act, {_STASH}, do: []", "pass, act", True),
        (f"when: settled, once: yes, may: act, {_STASH}, do: []", "act, act", False),
        (f"when: settled, may: act, {_STASH}, do: []", "act, act", True),
        (f"when: settled, {_ASKS}", "choose 3", True),
        (f"when: settled, {_ASKS}", "choose 3, choose 3", False),
        (f"when: settled, {_ASKS.replace('choose', 'roll')}", "roll 3", True),
    ],
)
def test_what_a_rule_reads_is_kept_until_it_can_act_no_more(keys, moves, is_kept, live_with):
    live = live_with(f"if_accused: [eliminate: me], rules: {{r: {{{keys}}}}}")
    theft = "stash 0, take odd, take odd, take loyal, take 1, take 1"
    state = played(Engine(live.variant), 6, "2 odd, loyal", f"{theft}, {moves}".rstrip(", ")).state
    layout = Layouts(live, Goal(), abstraction(live, Goal())).of(state, state.decision)
    assert ("stash" in layout.facts) == is_kept
