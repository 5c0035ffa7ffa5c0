"""The box's path, later laps, the bag as a source, spare and disguised tokens, and what a player saw."""

from collections import Counter
from random import Random

import pytest

from mafiacfg import Engine, check_variant, judge_record, to_config
from mafiacfg.base.errors import IllegalMove
from mafiacfg.engine.actions import every_chance_move, every_move
from mafiacfg.engine.playout import play_out
from mafiacfg.engine.records.telling import tell_story
from mafiacfg.i18n.readback import Reader
from tests.support import engine_of, holdings, played, shipped

MOLE = "roles: {mole: {replaces: agent, team: urchins, in_box_as: loyal}}"
FREE_PASSING = """
    rules:
      pass_on:
        when: box_leaves
        if: not last_seat
        do: [{choose: next_taker, from: yet_to_take, by: taker, move: hand}]
"""


def path_of(game):
    return [event["seat"] for event in game.view(0).events if event["kind"] == "passed"]


@pytest.mark.parametrize(
    ("theft", "path"),
    [
        ("backwards: yes", [4, 3, 2, 1]),
        ("first_player: boss.left.left", [2, 3, 4, 1]),
        ("first_player: boss.left.left, backwards: yes", [2, 1, 4, 3]),
        ("skip_if: me.seat == 1", [2, 3, 4]),
        ("laps: 2", [1, 2, 3, 4, 1, 2, 3, 4]),
        ("laps: 3, backwards: lap == 2, skip_if: lap > 1 and me.seat > 2", [1, 2, 3, 4, 2, 1, 1, 2]),
        ("laps: lap + 1, skip_if: me.seat > 1", [1] * 9),
    ],
)
def test_the_box_goes_as_the_theft_says(theft, path, variant_with):
    variant = variant_with(f"theft: {{{theft}}}")
    game = play_out(Engine(variant).start(5), Random(1))
    assert path_of(game) == path and to_config(variant)["format"] == 3
    assert all(game.state.roles[:5])


def test_the_first_player_has_the_bag_and_the_last_may_take_nothing(variant_with):
    engine = Engine(variant_with("theft: {backwards: yes, skip_if: me.seat == 1}"))
    game = played(engine, 5, None, "stash 0, bag agent, take loyal")
    assert game.view(4).role == "loyal" and "take nothing" not in game.legal_moves()
    game.play("take 2")
    game.play("take nothing")
    assert game.state.roles[:5] == ["godfather", "urchin", "urchin", "thief", "loyal"]
    assert not any(event["kind"] == "box" for event in game.view(1).events)


def test_a_rule_picks_who_is_next(variant_with):
    moves = "stash 0, take loyal, hand 4, take 1, hand 3, take agent, take nothing"
    game = played(Engine(variant_with(FREE_PASSING)), 5, None, moves)
    assert path_of(game) == [1, 4, 3, 2] and game.view(3).role == "agent"


def test_a_later_lap_trades_a_token_for_loot_and_loot_for_a_token(variant_with):
    first = "stash 0, take loyal, take 4, take 1, take nothing"
    game = played(Engine(variant_with("theft: {laps: 2}")), 5, None, f"{first}, take 2, take loyal, take 3")
    state = game.state
    assert state.roles[1:4] == ["thief", "loyal", "thief"] and state.diamonds[1:4] == [2, 0, 4]
    assert (state.box, state.box_diamonds, state.stolen, state.missing) == (("agent",), 9, 6, 6)


def test_only_a_thief_adds_and_only_a_token_is_swapped():
    game = played(engine_of("second_lap"), 4, None, "stash 0, take loyal, take 14, take nothing")
    offered = []
    for _ in range(3):
        offered.append(game.legal_moves())
        game.play("take nothing")
    assert offered == [("take nothing",), ("take 1", "take nothing"), ("take agent", "take nothing")]


def test_to_keep_a_token_is_not_to_take_it_again(variant_with):
    engine = Engine(variant_with("roles: {loyal: {aside: 2}}", "[second_lap, counterfeiter]"))
    first = "stash 0, take counterfeiter, take 1, take 1"
    kept = played(engine, 4, "counterfeiter, agent", first + ", take nothing" * 3)
    assert kept.state.box == ("agent", "loyal")
    first = "stash 0, take agent, take 1, take 1, take nothing, take nothing, take counterfeiter"
    assert played(engine, 4, "counterfeiter, agent", first).state.box == ("agent", "loyal")


def test_the_last_player_takes_from_the_bag_unseen(variant_with):
    engine = Engine(variant_with("theft: {may_take_from_bag: last_seat}"))
    start = "stash 0, bag agent, take loyal, take 1, take 1"
    game, other = (played(engine, 5, None, f"{start}, take {it}") for it in ("Agent from the bag", "nothing"))
    assert (game.view(4).role, game.state.bag) == ("agent", ())
    assert all(game.view(seat) == other.view(seat) for seat in range(4))
    assert "The bag holds 1 Agent." in " ".join(tell_story(game, seat=4))
    with pytest.raises(IllegalMove):
        played(engine, 5, None, "stash 0, bag agent, take agent from bag")


def test_only_its_taker_can_tell_a_disguised_token(variant_with):
    engine, rest = Engine(variant_with(MOLE)), "take 1, take 1, take nothing"
    game = played(engine, 5, "mole, loyal", "stash 0, take loyal")
    assert game.chance_outcomes() == (("draw loyal", 0.5), ("draw mole", 0.5))
    one, other = (
        played(engine, 5, "mole, loyal", f"stash 0, take loyal, draw {it}, {rest}")
        for it in ("mole", "loyal")
    )
    assert (one.view(1).role, other.view(1).role) == ("mole", "loyal")
    assert all(one.view(seat) == other.view(seat) for seat in (0, 2, 3, 4))
    with pytest.raises(IllegalMove, match="passes for `loyal`"):
        played(engine, 5, "mole, loyal", "stash 0, take mole")


def test_a_rule_can_tell_what_a_player_saw(variant_with):
    body = f"""
        {MOLE}
        rules:
          testify:
            when: accusation
            do: [{{tell: boss, that: {{tokens: accused.saw_tokens, diamonds: accused.saw_diamonds}}}}]
    """
    moves = "stash 2, take 4, take loyal, take agent, take 1, accuse 2"
    events = played(Engine(variant_with(body)), 5, "mole, agent", moves).view(0).events
    assert [it["facts"] for it in events if it["kind"] == "told"] == [
        {"tokens": ("agent", "loyal"), "diamonds": 9}
    ]


@pytest.mark.parametrize(
    ("body", "parent", "mix"),
    [
        (
            f"{MOLE}\ntheft: {{laps: 3, bag: 2, may_take_from_bag: yes, may_put_back: yes}}",
            "revolucion",
            "mole, loyal, lawyer",
        ),
        ("theft: {laps: 2, token_with_diamonds: yes, max_take: 2}", "ruby", None),
        ("theft: {laps: 2, backwards: yes, skip_if: me.seat == 2}", "dealt_roles", None),
        ("theft: {laps: 2}", "[mystery_box, counterfeiter]", None),
    ],
)
def test_nothing_is_lost_and_every_game_replays(body, parent, mix, variant_with):
    engine = Engine(variant_with(body, parent))
    start = engine.start(6, mix)
    numbered = {*every_move(start), *every_chance_move(start)}
    at_first = engine.machine.new_state(start.state.setup)
    for seed in range(25):
        game = play_out(start.copy(), Random(seed))
        assert game.is_over and holdings(game.state) == holdings(at_first)
        assert not Counter(game.moves).keys() - numbered
        assert judge_record(engine, game.record()).game.state == game.state


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("theft: {laps: 0}", "1 to 9 times"),
        ("theft: {may_swap: no}", "laps: 2"),
        ("theft: {may_put_back: yes}", "laps: 2"),
        ("theft: {skip_if: yes}", "skip everybody"),
        ("theft: {bag: no, may_take_from_bag: yes}", "bag: yes"),
        ("roles: {thief: {aside: 1}}", "none can be spare"),
        ("roles: {agent: {in_box_as: thief}}", "no token to lie in the box"),
        ("roles: {agent: {in_box_as: agent}}", "does not look like itself"),
        ("roles: {agent: {in_box_as: loyal, take_if: last_seat}}", "same terms"),
    ],
)
def test_a_wrong_use_is_an_error_with_a_fix(body, words, write):
    (error,) = (it for it in check_variant(write(body)) if it.severity == "error")
    assert (error.code, error.place.line) == ("bad-theft", 4) and error.fix
    assert words in error.message + error.fix


def test_the_path_is_read_back():
    assert Reader(shipped("classic")).path() == ""
    assert Reader(shipped("second_lap")).path() == (
        "The box goes round 2 times. The box is passed to the right if it is lap 2. "
        "On a later lap, a player may take more loot if this player is a Thief. "
        "On a later lap, a player may put back what they took and take a token if this player has a token."
    )
