"""Conditions that speak of other winners."""

import pytest

from mafiacfg import Engine, prove_variant
from tests.support import played

ROLES = """
box: {rival: 3, foe: 1, loner: 1, fan: 1, driver: 3}
table: {7: {loyal: 5}}
roles:
  loyal: {}
  rival: {replaces: loyal, wins_if: me.right not in winners}
  foe: {replaces: loyal, wins_if: me.left not in winners}
  fan: {replaces: loyal, wins_if: me.left in winners}
  loner: {replaces: loyal, wins_if: count(winners) <= 1}
""".replace("driver: 3}", "driver: 3, loyal: 5}")


@pytest.mark.parametrize(
    ("seated", "winners"),
    [
        ("rival driver agent agent loyal", [0, 5]),
        ("agent rival driver driver rival", [0, 2, 3, 4]),
        ("agent rival rival rival driver", [0, 2, 4, 5]),
        ("agent fan driver rival driver", [0, 4, 5]),  # two who lean on each other lose, and that is settled
        ("agent foe driver rival driver", [0, 4, 5]),  # a circle through a `not`: only those in it lose
        ("agent foe rival rival agent", [0, 4]),
        ("agent loner agent rival rival", [0, 4]),
        ("agent loner agent fan driver", [0, 2]),
    ],
)
def test_chains_come_out_right(seated, winners, variant_with):
    takes = ", ".join(f"take {role}" for role in seated.split())
    game = played(
        Engine(variant_with(ROLES)), 7, seated.replace(" ", ", "), f"stash 0, {takes}, take 1, accuse 6"
    )
    assert list(game.outcome.winners) == winners


def test_prove_reports_a_circle_through_a_not_and_no_other(write):
    file = write(
        ROLES.replace("table: {7: {loyal: 5}}", "options: {max_stash: 0}").replace(
            "{rival:", "{diamond: 3, rival:"
        )
    )

    def codes(mix):
        return [found.code for found in prove_variant(file, 5, mix).diagnostics if found.severity == "error"]

    assert (codes("foe, driver"), codes("fan, driver"), codes("rival, driver")) == (
        ["winners-circle"],
        [],
        [],
    )


def test_scoring_can_add_to_an_ending(variant_with):
    scoring = "scoring: {won: {who: winners, points: 3}, rich: {who: all(thief), points: me.loot}}"
    engine, theft = Engine(variant_with(scoring)), "stash 0, take 2, take driver, take 4, take loyal"
    outcome = played(engine, 5, "loyal, driver", f"{theft}, accuse 4").outcome
    assert (outcome.scores, outcome.winners) == ((0, 2, 0, 7, 0), (3,))
    outcome = played(engine, 5, "loyal, driver", f"{theft}, accuse 1, accuse 3").outcome
    assert (outcome.scores, outcome.winners) == ((3, 0, 0, 0, 3), (0, 4))


def test_the_team_of_a_player_who_has_none_is_nobody(variant_with):
    variant = variant_with("rules: {purge: {when: accusation, do: [eliminate: all(accused.team) - boss]}}")
    game = played(Engine(variant), 5, None, "stash 0, take agent, take 3, take 1, take loyal, accuse 2")
    assert game.view(0).out == (2,)
