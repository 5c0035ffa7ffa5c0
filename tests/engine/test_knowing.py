"""What each side learns of a change, what a look shows, and picks of a team or an ending."""

import pytest

from mafiacfg import Engine, check_variant, load_variant, to_config
from mafiacfg.analysis.prove.watch import WatchedEngine
from mafiacfg.editing import library
from mafiacfg.engine.actions import every_move
from mafiacfg.i18n.readback import Reader
from tests.prove.plain import PlainSearch
from tests.studio.playing import draft_of
from tests.support import CASES, played, shipped

THEFT = "stash 0, take odd, take loyal, take 3, take 2"
SWAP = "{swap: me + target, unseen: yes}"
FORECAST = """
roles:
  odd:
    replaces: agent
    memory: {fate: recovered, side: family}
    wins_if: ending == me.fate and me.side in [urchins] and ending not in [agent_wins, cleaner_wins]
    rules:
      bets:
        when: box_returns
        do:
          - {choose: me.fate, from: [recovered, thieves_win], move: predict}
          - {choose: me.side, move: back}
"""


def acting(steps):
    rule = f"{{when: box_returns, once: yes, may: act, secret: yes, targets: suspects - me, do: [{steps}]}}"
    return f"roles: {{odd: {{replaces: agent, team: urchins, rules: {{acts: {rule}}}}}}}"


def told(game, seat):
    return [event["facts"] for event in game.view(seat).events if event["kind"] == "told"][-1]


def test_a_robber_who_is_told_what_he_has_believes_it():
    file = CASES / "rules" / "robber_trial.yaml"
    assert check_variant(file) == [] and to_config(load_variant(file))["format"] == 2


@pytest.mark.parametrize(
    ("steps", "robber", "robbed"),
    [
        (SWAP, ("odd", 0), ("thief", 3)),
        (SWAP + ", {tell: me, that: {a: me.role}}", ("thief", 0), ("thief", 3)),
        (SWAP + ", {tell: me, that: {a: me.loot}}", ("odd", 3), ("thief", 3)),
        (SWAP + ", {tell: me, that: {a: target.role}}", ("odd", 0), ("thief", 3)),
        (SWAP + ", {tell: everyone, that: {a: target.seen_as, b: diamonds(target)}}", ("odd", 0), ("odd", 0)),
        (SWAP + ", {for: suspects, do: [{tell: it, that: {a: it.role}}]}", ("thief", 0), ("odd", 3)),
        ("{swap: me + target, unseen: yes, except_by: me}", ("thief", 3), ("thief", 3)),
        ("{swap: me + target, unseen: yes, except_by: target}", ("odd", 0), ("odd", 0)),
        ("{give: 2, from: target, unseen: yes, except_by: me}", ("thief", 2), ("thief", 3)),
    ],
)
def test_each_side_believes_just_what_it_saw_or_was_told(variant_with, steps, robber, robbed):
    game = played(Engine(variant_with(acting(steps))), 5, "odd, loyal", f"{THEFT}, act 3")
    assert [(game.view(seat).role, game.view(seat).diamonds) for seat in (1, 3)] == [robber, robbed]
    assert not {"swapped", "gave"} & {event["kind"] for event in game.view(4).events}


def test_one_who_is_told_of_his_new_role_can_use_it(variant_with):
    engine = Engine(variant_with(acting(SWAP + ", {tell: me, that: {role: me.role}}")))
    moves = "stash 0, take odd, take cleaner, take 3, take 2, act 2, accuse 3, shoot by 1"
    assert played(engine, 5, "odd, cleaner", moves).view(0).out == (1, 3)


def test_onlookers_need_a_step_that_the_others_do_not_see(write):
    (found,) = check_variant(write(acting("{swap: me + target, secret: yes, except_by: me}")))
    assert found.fix == "Write `unseen: yes`, and no `secret`."


@pytest.mark.parametrize(
    ("looker", "moves", "seat", "facts"),
    [
        ("detective", "investigate 2", 1, {"player": 2, "role": "thief"}),
        ("accountant", "accuse 1", 0, {"thieves_left": 3}),
        ("neighbour", "accuse 4", 1, {"thieves": 1}),
        ("informant", "roll 2", 1, {"one_is_a_thief": (2, 5)}),
        ("looker", "investigate 2", 1, {"role": "thief"}),
        ("counter", "accuse 4", 1, {"thieves": 3}),
    ],
)
def test_the_patsy_is_a_thief_to_every_look_and_himself_when_accused(looker, moves, seat, facts):
    if looker in ("looker", "counter"):
        draft = library.with_piece(draft_of(extends="patsy"), library.RECIPES, looker).draft
        (looker,) = draft.variant.roles.keys() - shipped("patsy").roles.keys()
    else:
        draft = draft_of(extends=f"[patsy, {looker}]")
    theft = f"stash 0, take {looker}, take patsy, take 3, take 2, take agent"
    game = played(Engine(draft.variant), 6, f"{looker}, patsy, agent, joker", f"{theft}, {moves}")
    assert told(game, seat) == facts
    game.play("accuse 2")
    assert game.view(0).revealed[2] == "patsy" and game.view(0).jokers == 0


def test_a_look_misleads_about_team_and_token_but_not_about_oneself(variant_with):
    facts = "{a: target.team, b: roles(me + target), c: tokens(target), d: target.loot}"
    variant = variant_with(
        acting(f"{{tell: me + boss, that: {facts}}}, {{tell: target, that: {{a: target.role}}}}"), "patsy"
    )
    game = played(Engine(variant), 5, "odd, patsy", THEFT.replace("loyal", "patsy") + ", act 2")
    assert told(game, 1) == {"a": None, "b": ("odd", "thief"), "c": (), "d": 0}
    assert told(game, 2) == {"a": "patsy"}


@pytest.mark.parametrize(("by_looks", "out"), [("no", ()), ("yes", (2,))])
def test_a_rule_goes_by_looks_only_if_it_says_so(variant_with, by_looks, out):
    body = acting("{if: target.role == thief, then: [eliminate: target]}")
    small = "\nbox: {diamond: 2}\noptions: {max_stash: 0}\ntheft: {bag: no}"
    engine = WatchedEngine(
        variant_with(body.replace("once:", f"by_looks: {by_looks}, once:") + small, "patsy")
    )
    moves = "stash 0, take odd, take patsy, take 1, take 1, act 2"
    assert played(engine, 5, "odd, patsy", moves).view(0).out == out
    PlainSearch(engine, engine.start(5, "odd, patsy").state.setup).assert_agrees()


def test_a_rule_can_frame_a_player_who_does_not_know(variant_with):
    small = "\nbox: {diamond: 2}\noptions: {max_stash: 0}\ntheft: {bag: no}"
    body = acting("set: {target.seen_as: thief}").replace(
        "team: urchins", "wins_if: me.left.seen_as == thief"
    )
    engine, mix = WatchedEngine(variant_with(body + small, "detective")), "odd, detective"
    moves = "stash 0, take odd, take detective, take 2, take nothing, act 4, investigate 4"
    game = played(engine, 5, mix, moves)
    assert (told(game, 2)["role"], game.view(4).role) == ("thief", "urchin")
    assert to_config(engine.variant)["format"] == 3
    PlainSearch(engine, engine.start(5, mix).state.setup).assert_agrees()


def test_going_by_looks_needs_no_new_format_until_somebody_misleads(variant_with):
    assert [
        to_config(it)["format"] for it in (shipped("informant"), variant_with("", "[informant, patsy]"))
    ] == [2, 3]


def test_a_memory_holds_an_ending_or_a_team(variant_with):
    variant = variant_with(FORECAST)
    game = played(Engine(to_config(variant)), 5, "odd, loyal", THEFT)
    assert [move.answer for move in game.choices()] == ["recovered", "thieves_win"]
    for move in ("predict thieves_win", "back urchins", "accuse 2"):
        game.play(move)
    assert game.outcome.winners == (1, 3) and to_config(variant)["format"] == 3
    assert {"predict recovered", "back family"} <= set(every_move(game.engine.start(5)))
    words = Reader(variant).rule(variant.rules_of(["odd"])[0])
    assert "an ending (“Diamonds recovered” or “The Thieves get away”)" in words and "picks a team" in words
