"""Diamonds, items and tokens on the move."""

from random import Random

import pytest

from mafiacfg import Engine, tell_story
from mafiacfg.engine.playout import random_move
from tests.prove.invented import PLAYERS, Inventor
from tests.support import engine_of, holdings, played

THEFT = "stash 2, take loyal, take 3, take 1, take nothing"


def after(variant_with, steps, moves=THEFT, mix="loyal, agent", more=""):
    """The state once the box is back and these steps are done. `one` to `four` are the seats."""
    for seat, name in enumerate(("one", "two", "three", "four"), start=1):
        steps = steps.replace(name, "boss" + ".left" * seat)
    variant = variant_with(f"rules: {{odd: {{when: box_returns, do: [{steps}]}}}}\n{more}")
    return played(Engine(variant), 5, mix, moves).state


def test_a_loyal_with_diamonds_is_a_thief_and_a_thief_without_an_urchin(variant_with):
    state = after(variant_with, "{give: 5, from: three, to: one}")
    assert (state.roles[1:5], state.diamonds[1:5]) == (["thief", "thief", "urchin", "urchin"], [1, 3, 0, 0])
    assert (state.aside, state.teams[1], state.stolen, state.missing) == (("loyal",), None, 4, 4)


@pytest.mark.parametrize(("how", "finds"), [("secret: yes", 1), ("unseen: yes", 0), ("secret: no", 0)])
def test_a_player_finds_a_secret_gift(how, finds, variant_with):
    rule = f"if_taken: [{{give: 1, from: stash, to: me.right, gift: yes, {how}}}]"
    engine = Engine(variant_with(f"roles: {{loyal: {{{rule}}}}}"))
    game = played(engine, 5, "loyal, agent", "stash 2, take agent, take loyal, take 1")
    assert game.view(1).events.count({"kind": "gifted", "seat": 1, "diamonds": 1}) == finds
    assert " ".join(tell_story(game, seat=1)).count("You find a gift of 1 diamond.") == finds


def test_the_designer_may_keep_the_roles(variant_with):
    state = after(variant_with, "{give: 5, from: three, to: one, keep_roles: yes}")
    assert (state.roles[1], state.roles[3], state.wealth[1], state.aside) == ("loyal", "thief", 1, ())


def test_a_token_that_goes_with_diamonds_is_kept(variant_with):
    state = after(variant_with, "{give: 1, from: two, to: one}", more="theft: {token_with_diamonds: yes}")
    assert (state.roles[1], state.tokens[1], state.loot[1]) == ("loyal", "loyal", 1)


@pytest.mark.parametrize(
    ("steps", "stolen", "missing", "boss", "box", "stash"),
    [
        ("{give: 2, from: two, to: boss}", 4, 2, 2, 9, 2),
        ("{give: 2, from: two, to: box}", 2, 2, 0, 11, 2),
        ("{give: 2, from: two, to: stash}", 2, 2, 0, 9, 4),
        ("{give: 3, from: box, to: two}", 7, 7, 0, 6, 2),
        ("{give: 9, from: stash, to: two}", 6, 6, 0, 9, 0),
        ("{give: 3, from: box, to: bag}", 4, 4, 0, 6, 2),
        ("{give: -1, from: box, to: two}", 4, 4, 0, 9, 2),
        ("recover: three, {give: 5, from: boss, to: two}", 4, 4, 0, 9, 2),
    ],
)
def test_the_totals_follow(steps, stolen, missing, boss, box, stash, variant_with):
    state = after(variant_with, steps)
    found = state.stolen, state.missing, state.wealth[0], state.box_diamonds, state.stash
    assert found == (stolen, missing, boss, box, stash)


def test_a_token_is_given_in_exchange(variant_with):
    state = after(variant_with, "{give: agent, from: box, to: one}, {give: one.role, from: one, to: four}")
    assert (state.roles[1], state.roles[4], state.box) == ("urchin", "agent", ("loyal",))


def test_the_bag_holds_several_tokens_and_can_be_taken_from(variant_with):
    moves = "stash 0, bag loyal, bag agent, take 1, take 1, take 1, take nothing"
    state = after(
        variant_with, "{give: first(tokens(bag)), from: bag, to: four}", moves, more="theft: {bag: 2}"
    )
    assert (state.roles[4], state.bag) == ("agent", ("loyal",))


def test_a_swap_takes_role_team_and_loot_along(variant_with):
    state = after(variant_with, "{swap: [one, two]}")
    assert (state.roles[1:3], state.teams[1:3], state.wealth[1:3]) == (
        ["thief", "loyal"],
        [None, "family"],
        [3, 0],
    )
    assert (state.tokens[1:3], state.missing) == ([None, "loyal"], 4)


def test_what_is_given_before_the_box_comes_is_kept_with_the_take(variant_with):
    variant = variant_with(
        "rules: {tip: {when: box_arrives, if: taker.seat == 1, do: [{give: 2, from: box, to: taker}]}}"
    )
    assert played(Engine(variant), 5, None, "stash 0, take 3").state.loot[1] == 5
    assert played(Engine(variant), 5, None, "stash 0, take loyal").state.roles[1] == "thief"


def assert_conserved(engine, players, mix, seed):
    random, variant = Random(seed), engine.variant
    for _ in range(15):
        game = engine.start(players, mix)
        at_first = holdings(game.state)
        while game.legal_moves():
            game.apply(random_move(game, random, fouls=0.05))
            state = game.state
            worth = [
                state.diamonds[seat] + engine.machine.changes.worth(state.items[seat])
                for seat in range(players)
            ]
            own = sum(variant.roles[role].wealth for role in state.roles if role)
            assert holdings(state) == at_first
            assert (state.loot[:players], state.missing) == (worth, sum(worth))
            assert min(state.diamonds + list(state.recovered)) >= 0
            assert sum(state.wealth) - own == state.stolen - thrown_away(variant, state)


def thrown_away(variant, state):
    return sum(variant.items[entry[3]].worth for entry in state.log if entry[1] == "discarded")


@pytest.mark.parametrize("effect", ["give", "swap", "discard", "recover", "set"])
@pytest.mark.parametrize("seed", range(6))
def test_nothing_is_made_or_lost_under_invented_rules(effect, seed, folder):
    variant, mix = Inventor(Random(seed), effect=effect).variant(folder / "invented.yaml")
    assert_conserved(Engine(variant), PLAYERS, mix, seed)


@pytest.mark.parametrize("id", ["pickpocket", "meddler", "forger"])
def test_nor_under_the_shipped_ones(id):
    assert_conserved(engine_of(id), 7, f"{id}, cleaner, loyal, agent", 0)


def test_a_player_who_is_out_keeps_his_role_and_his_neighbour_does_not(variant_with):
    state = after(
        variant_with, "eliminate: three, {give: 9, from: three, to: box}, {give: 9, from: two, to: box}"
    )
    assert state.roles[2:4] == ["urchin", "thief"]


def test_an_item_that_nobody_has_held_cannot_be_discarded(variant_with):
    state = after(variant_with, "{discard: shard, from: in_play}", more="items: {shard: {aside: 1}}")
    assert state.aside == ("shard",)


def test_before_his_turn_a_player_can_be_given_an_item_but_no_token(variant_with):
    variant = variant_with("""
        items: {shard: {aside: 1}}
        roles:
          loyal: {if_taken: [{give: agent, from: box, to: me.left}, {give: shard, from: aside, to: me.left}]}
    """)
    state = played(Engine(variant), 5, "loyal, agent", "stash 0, take loyal").state
    assert (state.box, state.items[2]) == (("agent",), ("shard",))
