"""Which positions share a key, and which moves stand for the others."""

import pytest

from mafiacfg import Engine
from mafiacfg.analysis.prove.abstraction import Goal
from mafiacfg.analysis.prove.canonical import Positions, after
from mafiacfg.analysis.prove.live import LiveRules
from mafiacfg.language.parts import EVERYTHING
from mafiacfg.language.vocabulary import WORDS
from tests.support import engine_of, played

THEFT = "stash 0, take odd, take odd, take loyal, take 1, take 1"


@pytest.fixture
def position(live_with):
    """Gives the `Positions` of a table with this rule, and the state after these moves."""

    def position(rule="", moves=THEFT, role="", mix="2 odd, loyal", rest=""):
        live = live_with(role, f"{rest}\nrules: {{r: {{{rule}}}}}" if rule else rest, mix)
        engine = Engine(live.variant)
        game = played(engine, 6, mix, moves) if moves else engine.start(6, mix)
        return Positions(engine.machine, live, Goal()), game.state

    return position


def _key(positions, state, **changes):
    twin = state.copy()
    vars(twin).update(changes)
    return positions.look(twin)[0]


def _tried(positions, state):
    return positions.moves(state, positions.look(state)[1])


def _reading(condition):
    return f"when: accusation, if: '{condition}', do: []"


@pytest.mark.parametrize(
    ("condition", "changes"),
    [
        ("diamonds(bag) == 1", {"bag_diamonds": 1}),
        ("diamonds(aside) == 1", {"aside_diamonds": 1}),
        ("diamonds(box) == 1", {"box_diamonds": 0}),
        ("diamonds(stash) == 1", {"stash": 1}),
        ("diamonds(boss) == 1", {"recovered": (1, 0, 0, 0, 0, 0, 0)}),
        ("diamonds(accused) == 1", {"diamonds": [0, 0, 0, 0, 2, 1, 0]}),
        ("holds(bag, gem)", {"bag": ("gem",)}),
        ("holds(aside, shard)", {"aside": ()}),
        ("holds(box, gem)", {"box": ("gem",)}),
        ("count(tokens(accused)) == 1", {"tokens": (None, "odd", None, "loyal", None, None)}),
        ("stolen == 1", {"stolen": 1}),
        ("box_diamonds == 1", {"box_diamonds": 0}),
        ("accusations == 2", {"accusations": 1}),
        ("accused in ever_accused", {"ever_accused": 0b10}),
        ("accused.believes == agent", {"unaware": 0b1000, "beliefs": ((), (), (), ("agent",), (), ())}),
        ("accused.luck == 1", {"player_memory": {("luck", 1): 1, ("luck", 2): 0}}),
    ],
)
def test_a_key_holds_a_part_just_if_a_rule_reads_it(condition, changes, position):
    for rule, is_read in ((_reading(condition), True), ("", False)):
        positions, state = position(rule)
        if "unaware" in changes:  # a belief that no rule answers to
            state.unaware, state.beliefs = 0b1000, ((), (), (), ("loyal",), (), ())
        assert (_key(positions, state, **changes) != _key(positions, state)) == is_read


def test_a_key_always_holds_who_is_silenced_protected_spent_or_mistaken(position, live_with):
    for once, spent in (("no", ()), ("yes", (-1, 1, 2))):
        role = f"rules: {{r: {{when: mistake, once: {once}, do: []}}}}"
        positions, state = position(role=role)
        changes = [
            {},
            *({"silenced": ((*terms, who),)} for terms in (("", ""), ("", "shot")) for who in (0b10, 0b1000)),
            *({"protected": ((until, who),)} for until in ("", "shot") for who in (0b10, 0b1000)),
            {"unaware": 0b1000, "beliefs": ((), (), (), ("odd",), (), ())},
            {"unaware": 0b10, "beliefs": ((), ("loyal",), (), (), (), ())},
        ]
        (rule,) = (rule for rule in live_with(role).rules if rule.owner == "odd")
        changes += [{"player_memory": {(rule.spent, seat): True}} for seat in spent]
        assert len({_key(positions, state, **each) for each in changes}) == len(changes)


def test_a_key_holds_all_of_a_rule_in_progress(position):
    positions, state = position("when: box_returns, do: [{choose: mark, from: suspects}]")
    *outer, (address, *saved) = state.stack
    changes = [
        {},
        *({name: 0b10} for name in ("accused", "winners", "me", "waiting", "victim", "target", "it")),
        *({"acted": False}, {"ending": "void"}, {"decoy": 1}, {"ballots": ((0b10, "vote 1", 1),)}),
        *({"stack": (*outer, frame)} for frame in ((address + 1, *saved), (address, 0b10, *saved[1:]))),
    ]
    assert len({_key(positions, state, **each) for each in changes}) == len(changes)


def test_the_order_of_holders_is_in_the_key(position):
    positions, state = position(role="rules: {r: {when: accusation, do: []}}")
    assert len({_key(positions, state, revealed=1 << seat) for seat in (1, 2, 4, 5)}) == 3


def test_a_player_who_is_out_counts_only_while_something_points_at_him(position):
    positions, state = position(_reading("accused.pal == mark"))

    def keys(**changes):
        """With one of the two `odd` out, revealed or not."""
        return len({_key(positions, state, out=0b10, revealed=shown, **changes) for shown in (0, 0b10)})

    assert keys() == 1
    assert keys(memory={**state.memory, "mark": 0b10}) == 2
    assert [keys(player_memory={("pal", seat): pal}) for seat, pal in ((2, 0b10), (1, 0b100), (2, 1))] == [
        2,
        2,
        1,
    ]


def test_who_points_at_whom_is_in_the_key(position):
    positions, state = position(_reading("accused.pal == boss"))

    def key(one, two):
        return _key(positions, state, player_memory={("pal", 1): 1 << one, ("pal", 2): 1 << two})

    assert len({key(2, 1), key(1, 2), key(4, 4), key(4, 5), key(3, 4)}) == 5
    assert key(3, 4) == key(4, 3) == key(5, 3)
    state.player_memory = {("pal", 1): 1 << 4}
    assert _tried(positions, state) == [f"accuse {seat}" for seat in range(1, 6)]


def test_a_theft_is_told_apart_by_its_box_and_a_finished_one_is_not(position):
    for moves, counts in (("stash 0, take odd", True), (THEFT.rpartition(",")[0], True), (THEFT, False)):
        positions, state = position(moves=moves)
        for changes in ({"box": ("agent",)}, {"box_diamonds": 9}):
            assert (_key(positions, state, **changes) != _key(positions, state)) == counts


def test_a_part_that_no_key_is_made_for_leaves_nothing_out(position, monkeypatch):
    monkeypatch.setitem(WORDS, "stash", WORDS["stash"]._replace(reads=EVERYTHING))
    positions, state = position(_reading("stash == 1"))
    assert _key(positions, state, offender=1) != _key(positions, state) == _key(positions, state, log=[])
    assert _tried(positions, state) == list(state.decision.moves)


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("", "accuse 1, accuse 3, accuse 4"),
        (_reading("accused.seat == 1"), "accuse 1, accuse 2, accuse 3, accuse 4, accuse 5"),
        ("when: box_returns, may: name, targets: in_play, do: []", "name 0, name 1, name 3, name 4, pass"),
        (
            "when: box_returns, do: [{choose: crowd, from: suspects, count: 2}]",
            "choose 1 2, choose 1 3, choose 1 4, choose 3 4, choose 4 5",
        ),
        ("when: box_returns, do: [{choose: tally, from: 0, to: 2}]", "choose 0, choose 1, choose 2"),
    ],
)
def test_one_move_is_tried_for_each_kind_of_player(rule, expected, position):
    assert ", ".join(_tried(*position(rule))) == expected


@pytest.mark.parametrize(
    ("condition", "moves", "expected"),
    [
        ("", "", "stash 0, stash 1, stash 3"),
        ("stash == 1", "", "stash 0, stash 1, stash 2, stash 3"),
        ("", "stash 0, take loyal", "take 1, take 3, take odd"),
        ("", "stash 0, take odd", "take 1, take 3, take odd"),
        ("", "stash 0, take 1", "take 1, take 2"),
        ("stash == 1", "stash 0, take odd", "take 1, take 2, take 3, take odd"),
        ("accused.seat == 1", "stash 0, take odd", "take 1, take 3, take loyal, take odd"),
        ("", "stash 0, take 3", ""),  # the same game is reached with the tokens taken first
    ],
)
def test_which_takes_are_tried(condition, moves, expected, position):
    positions, state = position(condition and _reading(condition), moves, rest="theft: {bag: no}")
    assert ", ".join(sorted(_tried(positions, state))) == expected


def test_any_token_may_follow_a_player_who_took_nothing(position):
    positions, state = position(moves="stash 0, take nothing", rest="theft: {bag: no, may_take_nothing: yes}")
    assert {"take loyal", "take odd"} <= set(_tried(positions, state))


def test_each_set_of_cards_is_dealt_in_one_order():
    engine = engine_of("dealt_roles")
    state, deck = engine.start(6).state, engine.variant.deck
    positions = Positions(engine.machine, LiveRules(engine.variant, state.setup), Goal())

    def roles(state, moves):
        return sorted(deck[state.decision.moves[move]] for move in moves)

    first = _tried(positions, state)
    assert roles(state, first) == sorted(set(roles(state, state.decision.moves)))
    assert len({_key(positions, after(engine.machine, state, move)) for move in first}) == len(first)
    for move in first:
        child = after(engine.machine, state, move)
        later = {role for role in roles(child, child.decision.moves) if [role] >= roles(state, [move])}
        assert roles(child, _tried(positions, child)) == sorted(later)
