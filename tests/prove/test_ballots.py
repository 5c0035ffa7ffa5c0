"""The few ways of voting that the search tries give every result that a vote can have."""

import pytest

from mafiacfg import Engine
from mafiacfg.analysis.prove.abstraction import Goal
from mafiacfg.analysis.prove.canonical import Positions, after
from tests.support import played

THEFT = "stash 0, take odd, take odd, take loyal, take 1, take 1"
_RULES = """rules:
  vote: {{when: box_returns, do: [{{vote: {}}}]}}
  read: {{when: accusation, if: tally == 1 and mark in crowd, do: []}}
"""
_THREE = "by: all(odd) + boss"


@pytest.mark.parametrize(
    ("vote", "ways"),
    [
        ("tally, from: 1, to: 2, by: all(odd)", 3),
        (f"tally, from: 1, to: 2, {_THREE}", 2),  # no tie is possible
        (f"tally, from: 1, to: 3, {_THREE}", 4),
        (f"tally, from: 1, to: 2, {_THREE}, weight: it.seat + 1", 3),
        (f"tally, from: 1, to: 2, {_THREE}, weight: it.seat + 2", 2),
        (f"tally, from: 1, to: 2, {_THREE}, weight: 3 - it.seat", 3),
        (f"tally, from: 1, to: 2, {_THREE}, weight: -1 if it == boss else 1", 3),
        (f"tally, from: 1, to: 2, {_THREE}, weight: -1 if it.seat == 2 else 1", 3),
        ("tally, from: 1, to: 3, by: suspects", 4),
        ("tally, from: 1, to: 4, by: all(odd) + all(thief), weight: 2 if it.role == odd else 0", 5),
        ("tally, from: 1, to: 4, by: all(odd) + all(thief), weight: 4 if it.seat == 1 else 5", 5),
        ("mark, from: all(thief) + all(loyal), by: all(odd)", 3),  # the Thieves are alike
        (f"tally, from: 1, to: 2, {_THREE}, majority: crowd", 8),
    ],
)
def test_each_result_is_reached(vote, ways, live_with):
    live = live_with(rest=_RULES.format(vote))
    engine = Engine(live.variant)
    positions = Positions(engine.machine, live, Goal())

    def results(state, moves):
        key, labels = positions.look(state)
        if state.decision.kind != "vote":
            return [key]
        return [
            key for move in moves(state, labels) for key in results(after(engine.machine, state, move), moves)
        ]

    start = played(engine, 6, "2 odd, loyal", THEFT).state
    tried = results(start, positions.moves)
    assert set(tried) == set(results(start, lambda state, _: state.decision.moves))
    assert len(tried) == ways and len(set(tried)) > 1
