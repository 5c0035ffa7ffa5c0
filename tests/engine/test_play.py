import copy
import json
import pickle
from random import Random

import pytest

from mafiacfg import CHANCE, Engine, IllegalMove, SetupError, judge_record, to_config
from tests.support import GAMES, cases, engine_of, holdings, played, random_games, shipped


@pytest.mark.parametrize("record", cases("games.jsonl"), ids=lambda record: record["name"])
def test_labelled_games(record):
    report = judge_record(engine_of(record["variant"]), record).to_json()
    assert (report["ending"], report["winners"]) == (record["ending"], record["winners"])
    assert [reason["seat"] for reason in report["reasons"]] == record["winners"]


@pytest.mark.parametrize("record", cases("illegal-moves.jsonl"), ids=lambda record: record["name"])
def test_labelled_illegal_moves(record):
    assert judge_record(engine_of(record["variant"]), record).bad_move == record["bad_move"]


@pytest.mark.parametrize("id", GAMES)
def test_random_games_end_keep_their_diamonds_and_replay_from_the_config(id):
    variant = shipped(id)
    from_config = Engine(json.loads(json.dumps(to_config(variant))))
    for players in variant.players:
        for game in random_games(engine_of(id), players, 8, seed=players):
            state = game.state
            assert game.is_over
            assert holdings(state) == holdings(game.engine.machine.new_state(state.setup))
            assert state.missing == sum(state.loot)
            replayed = judge_record(from_config, json.loads(json.dumps(game.record()))).game
            assert (replayed.moves, replayed.outcome) == (game.moves, game.outcome)


def test_every_built_in_piece_is_in_an_example():
    held = {
        piece
        for id in GAMES
        for example in shipped(id).examples.values()
        for piece in judge_record(engine_of(id), example).game.state.holders
    }
    assert held == {piece for id in GAMES for piece in (*shipped(id).roles, *shipped(id).items)}


def test_a_copy_goes_its_own_way_even_in_the_middle_of_a_rule():
    game = played(
        engine_of("classic"),
        5,
        "cleaner, agent",
        "stash 0, take cleaner, take agent, take 3, take 2, accuse 2",
    )
    assert (game.turn, game.legal_moves()) == (1, ("shoot", "pass"))
    for twin in (game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        twin.apply("shoot")
        assert (twin.outcome.ending, game.is_over) == ("cleaner_wins", False)
    game.apply("pass")
    assert game.outcome[:2] == ("agent_wins", (2,))


@pytest.mark.parametrize("make", ["apply", "play"])
def test_an_illegal_move_names_the_legal_ones_and_changes_nothing(make):
    game = played(engine_of("classic"), 5, None, "stash 5")
    before = game.moves, game.view(1)
    with pytest.raises(IllegalMove, match="`take 11` is not allowed") as refusal:
        getattr(game, make)("take 11")
    assert "bag agent" in refusal.value.legal
    assert (game.moves, game.view(1)) == before


def test_chance_is_explicit_and_seedable():
    def dealt(seed):
        game = engine_of("dealt_roles").start(8)
        assert game.turn == CHANCE
        assert [chance for _, chance in game.chance_outcomes()] == [1 / 12] * 12
        game.roll(Random(seed))
        assert game.turn == 0
        return game.moves

    assert dealt(1) == dealt(1) != dealt(2)


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ((4,), "no setup for 4"),
        ((5, "loyal"), "illegal"),
        ((5, None, {"max_stach": 1}), "Did you mean `max_stash`"),
        ((5, None, {"max_stash": "x"}), "must be a number"),
        ((5, {"loyal": -1}), "whole number"),
    ],
)
def test_a_bad_setup_is_refused(setup, words):
    with pytest.raises(SetupError, match=words):
        engine_of("classic").start(*setup)
