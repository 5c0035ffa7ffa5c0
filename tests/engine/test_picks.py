"""Choices, chance and votes."""

from random import Random

import pytest

from mafiacfg import CHANCE, Engine, IllegalMove, judge_record
from mafiacfg.engine import Move
from mafiacfg.engine.actions import every_chance_move, every_move
from mafiacfg.engine.playout import random_move
from tests.support import engine_of, played

THEFT = "stash 0, take loyal, take 3, take 1, take agent"
MEMORY = "memory: {n: 0, who: nobody, some: [], ok: no, kind: loyal, coin: [heads, tails]}"


@pytest.fixture
def game_with(variant_with):
    def game_with(steps, moves="", theft=THEFT, mix=None):
        variant = variant_with(f"{MEMORY}\nrules: {{odd: {{when: box_returns, do: [{steps}]}}}}")
        return played(Engine(variant), 5, mix, f"{theft}, {moves}" if moves else theft)

    return game_with


@pytest.mark.parametrize(
    ("step", "typed", "choice", "count", "name", "value"),
    [
        ("choose: n, from: 1, to: missing", "choose 3", Move("choose 3", "choose", number=3), 4, "n", 3),
        ("choose: ok", "choose no", Move("choose no", "choose", answer="no"), 2, "ok", False),
        (
            "choose: coin, move: call",
            "Call Tails",
            Move("call tails", "call", answer="tails"),
            2,
            "coin",
            "tails",
        ),
        (
            "choose: kind, from: [thief, urchin]",
            "choose Street Urchin",
            Move("choose urchin", "choose", pieces=("urchin",)),
            2,
            "kind",
            "urchin",
        ),
        (
            "choose: some, from: suspects, count: 2",
            "choose 4 and 1",
            Move("choose 1 4", "choose", (1, 4)),
            6,
            "some",
            0b10010,
        ),
        ("roll: n, sides: 6", "roll 6", Move("roll 6", "roll", number=6), 6, "n", 6),
        ("roll: who, from: all(thief)", "roll 3", Move("roll 3", "roll", (3,)), 2, "who", 0b1000),
    ],
)
def test_a_pick(step, typed, choice, count, name, value, game_with):
    game = game_with(f"{{{step}}}")
    assert choice in game.choices() and len(game.choices()) == count
    assert (game.question.rule, game.question.word) == ("odd", choice.word)
    assert set(game.legal_moves()) <= set(
        (every_chance_move if game.turn == CHANCE else every_move)(game.engine.start(5))
    )
    game.play(typed)
    assert game.state.memory[name] == value
    assert judge_record(game.engine, game.record()).game.state == game.state


def test_a_view_tells_a_number_from_a_seat(game_with):
    game = game_with("{choose: n, from: 1, to: 4}, {choose: who, from: suspects}", "choose 3, choose 3")
    assert [event.get("type") for event in game.view(1).events[-2:]] == ["number", None]


def test_a_token_that_is_there_twice_is_twice_as_likely(game_with):
    game = game_with("{roll: kind, from: roles(suspects)}")
    assert dict(game.chance_outcomes()) == {"roll agent": 0.25, "roll loyal": 0.25, "roll thief": 0.5}
    rolls = [(twin := game.copy(), twin.roll(Random(seed)))[0].state.memory["kind"] for seed in range(400)]
    assert 170 < rolls.count("thief") < 230


def test_a_record_may_spell_out_a_pick_that_was_no_choice(game_with):
    game = game_with("{choose: who, from: all(agent)}", "choose 4, accuse 2")
    assert (game.state.memory["who"], game.moves[-2:]) == (1 << 4, ("take agent", "accuse 2"))
    with pytest.raises(IllegalMove, match="The only pick there was, `choose 4`"):
        game_with("{choose: who, from: all(agent)}", "choose 2")


@pytest.mark.parametrize(
    ("keys", "ballots", "result", "majority"),
    [
        ("vote: ok", "yes yes no yes", True, 0b10110),
        ("vote: ok", "yes yes no no", False, 0b11000),
        ("vote: ok, tie: yes", "yes yes no no", True, 0b00110),
        ("vote: ok, weight: it.loot", "yes no yes yes", False, 0b00100),
        ("vote: ok, by: all(thief)", "yes yes", True, 0b01100),
        ("vote: who, from: suspects", "2 3 2 1", 1 << 2, 0b01010),
        ("vote: who, from: suspects", "2 3 4 1", 0, 0),
        ("vote: who, from: suspects, tie: boss", "2 2 3 3", 1, 0),
        ("vote: coin", "tails tails heads tails", "tails", 0b10110),
    ],
)
def test_a_vote(keys, ballots, result, majority, game_with):
    game = game_with(f"{{{keys}, majority: some}}", ", ".join(f"vote {ballot}" for ballot in ballots.split()))
    memory = game.state.memory
    assert (memory[keys.split()[1].strip(",")], memory["some"], game.question.kind) == (
        result,
        majority,
        "accuse",
    )


def test_an_open_vote_goes_in_seat_order_and_shows_its_tally(game_with):
    events = game_with("{vote: ok}", "vote yes, vote no, vote yes, vote yes").view(0).events
    assert [event["seat"] for event in events[-5:-1]] == [1, 2, 3, 4]
    assert events[-1] == {"kind": "voted", "result": True, "tally": {"vote no": 1, "vote yes": 3}}


def test_a_loop_gives_each_player_his_turn_and_keeps_the_outer_one(game_with):
    inner = "{for: suspects, do: [set: {n: n + 1}]}"
    game = game_with(f"{{for: all(thief), do: [{inner}, {{choose: ok, by: it}}, set: {{n: n * it.seat}}]}}")
    turns = [game.turn, (game.apply("choose no"), game.turn)[1]]
    game.apply("choose no")
    assert (turns, game.state.memory["n"]) == ([2, 3], (4 * 2 + 4) * 3)


def test_a_cancel_inside_a_loop_stops_the_event_and_no_more(variant_with):
    rule = "{when: mistake, do: [{for: all(thief), do: [cancel: mistake]}, eliminate: accused]}"
    game = played(Engine(variant_with(f"rules: {{odd: {rule}}}")), 5, None, f"{THEFT}, accuse 1")
    assert (game.state.out, game.state.revealed, game.state.stack, game.turn) == (0, 0, (), 0)


def test_a_protected_player_cannot_be_accused_until_the_event(game_with):
    game = game_with(
        "{protect: all(thief), until: accusation}, protect: all(agent)", mix="loyal, agent, joker"
    )
    assert game.legal_moves() == ("accuse 1",)
    with pytest.raises(IllegalMove, match="Seat 2 is protected"):
        game.apply("accuse 2")
    game.apply("accuse 1")
    assert game.legal_moves() == ("accuse 2", "accuse 3")


def test_a_rule_for_every_player_is_offered_to_each_once(variant_with):
    rule = "{for: suspects, when: before_accusation, once: yes, may: boast, do: [tell: me]}"
    variant = variant_with(f"rules: {{odd: {rule.replace('tell: me', '{tell: me, that: {x: 1}}')}}}")
    game = played(Engine(variant), 5, None, f"{THEFT}, boast by 1, boast by 4, accuse 3")
    offered = []
    while game.question.kind == "offer":
        offered.append(game.turn)
        game.apply("pass")
    assert offered == [2]


@pytest.mark.parametrize("id", ["velvet_bag", "senator", "informant", "pickpocket", "dealt_roles"])
def test_a_saved_game_resumes_at_any_moment(id):
    engine, random = engine_of(id), Random(0)
    game = engine.start(6, f"{id}, cleaner, agent" if id in engine.variant.roles else None)
    while game.legal_moves():
        game.apply(random_move(game, random))
        assert engine.resume(game.record(exact=True)).state == game.state
    assert judge_record(engine, game.record()).game.state == game.state


def test_a_spell_is_on_those_named_and_protects_only_players_in_play(game_with):
    steps = "protect: all(thief), silence: all(agent), eliminate: first(all(thief))"
    game = game_with(f"{steps}, set: {{some: protected, who: 'first(where(everyone, it.silenced))'}}")
    assert (game.state.memory["some"], game.state.memory["who"]) == (1 << 3, 1 << 4)


def test_every_move_has_the_smaller_groups_and_the_targets_of_an_offer(variant_with):
    variant = variant_with(f"""
        {MEMORY}
        rules:
          a: {{when: box_returns, may: point, targets: suspects, do: []}}
          b: {{when: box_returns, may: wave, do: [{{choose: some, from: revealed, count: 2}}]}}
    """)
    moves = set(every_move(Engine(variant).start(5)))
    assert {"choose 1 2", "choose 1", "point 4", "wave"} <= moves
    assert not {"point", "wave 4"} & moves
