"""Whichever way the box is filled and goes round, the boss finds the Thieves better than by chance."""

import pytest

from mafiacfg import Engine
from mafiacfg.bots.habits import AMONG_BOTS, MIDDLING
from mafiacfg.bots.lessons import Lessons
from mafiacfg.bots.luck import Luck
from mafiacfg.bots.play.strategy import Strategy
from mafiacfg.bots.practice.paired_rollouts import practise
from mafiacfg.bots.table import Table
from tests.bots.tables import games_of

_PICKS = "{choose: next_taker, from: yet_to_take, by: taker, move: hand}"


@pytest.mark.parametrize(
    ("parent", "body", "mix"),
    [
        ("mystery_box", "", None),
        ("second_lap", "", None),
        ("counterfeiter", "", "counterfeiter, agent, loyal"),
        ("classic", "theft: {backwards: yes, skip_if: me.seat == 2, may_take_from_bag: yes}", None),
        ("classic", "theft: {laps: 2, may_put_back: yes}", None),
        ("classic", "roles: {agent: {in_box_as: loyal}}", None),
        ("classic", f"rules: {{on: {{when: box_leaves, if: not last_seat, do: [{_PICKS}]}}}}", None),
    ],
)
def test_the_bosss_first_suspect_mostly_has_loot(parent, body, mix, variant_with):
    table = Table(Engine(variant_with(body, parent)), 6, mix)
    strategy = Strategy(table, MIDDLING, Lessons(practise(table, 30)), AMONG_BOTS)
    hits, by_chance = [], []

    def watch(game, claims):
        if game.question.kind == "accuse" and not game.state.accusations:
            belief = strategy.belief(game.view(0), claims, Luck("any"))
            hits.append(game.state.loot[max(range(1, 6), key=belief.summary().loot.__getitem__)] > 0)
            by_chance.append(sum(map(bool, game.state.loot)) / 5)
            assert len(hits) > 2 or belief.worlds

    list(games_of(strategy, 25, watch=watch))
    assert sum(hits) > 1.5 * sum(by_chance) > 0
