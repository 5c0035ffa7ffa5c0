import json
import re
from random import Random

import pytest

from mafiacfg import Bot, Claim, Habits, UsageError, true_claims
from mafiacfg.bots import bot as bot_module
from tests.support import engine_of, played

SHARP = Habits(reading=1, bluffing=0.5, greed=0.65)
TWO_THIEVES = "stash 0, pass, take loyal, take 3, take agent, take 2"


def questioned(bot, game, seats=None):
    claims = []
    for seat in seats or range(game.view(0).players):
        claims += bot.claims(game.view(seat), claims)
    return claims


@pytest.mark.parametrize(
    ("id", "mix"),
    [
        ("classic", {"cleaner": 1, "agent": 1}),
        pytest.param("detective", {"detective": 1, "agent": 1}, marks=pytest.mark.slow),
        pytest.param("revolucion", {"traitor": 1, "fake_diamond": 1}, marks=pytest.mark.slow),
        pytest.param("bookie", {"bookie": 1, "agent": 1}, marks=pytest.mark.slow),
    ],
)
def test_games_that_a_seat_cannot_tell_apart_get_the_same_move(id, mix):
    """One bot meets them all, so nothing that it has seen in another game or seat may linger either."""
    engine, random = engine_of(id), Random(1)
    bot, answers, secrets = Bot(engine, seed=3), {}, {}
    for _ in range(45):
        game = engine.start(5, mix)
        while legal := game.legal_moves():
            view = game.view(game.turn)
            answer = bot.move(view, legal), bot.claims(view)
            assert answers.setdefault(repr(view), answer) == answer
            if game.state.roles[4]:
                secrets.setdefault(repr(view), set()).add(tuple(game.state.roles))
            # Few amounts, so that many games look alike.
            few = [move for move in legal if not re.match(r"stash [1-9]|take ([2-9]|1\d)", move)]
            game.apply(random.choice(few or legal))
    assert sum(len(roles) > 1 for roles in secrets.values()) >= 5


def test_a_new_process_would_answer_as_one_that_saw_the_whole_game():
    engine = engine_of("detective")
    bot, game, claims = Bot(engine, seed=5), engine.start(7, "loyal, detective, agent, driver, joker"), []
    while game.turn is not None:
        claims = [*claims, *(c for seat in range(7) for c in bot.claims(game.view(seat), claims))]
        asked = game.view(game.turn), game.legal_moves(), claims
        game.apply(move := bot.move(*asked))
    beliefs = bot.beliefs(asked[0], claims)
    bot_module._strategies.clear()
    fresh = Bot(engine.variant, seed=5)
    assert (fresh.beliefs(asked[0], claims), fresh.move(*asked)) == (beliefs, move)


def test_the_family_tells_the_truth_and_the_others_lie():
    game = played(engine_of("classic"), 5, None, TWO_THIEVES)
    for seed in range(10):
        claims = questioned(Bot(game.engine, SHARP, seed), game)
        assert claims[1] in (*true_claims(game.view(1)), Claim(1, "loyal", 15))
        assert (claims[0].role, claims[0].diamonds) == ("godfather", 10)
        assert {claim.role for claim in claims[2:]} <= {"loyal", "urchin"}


def test_a_claim_is_made_once_and_not_by_one_who_is_out():
    game = played(engine_of("classic"), 5, None, f"{TWO_THIEVES}, accuse 2")
    bot = Bot(game.engine)
    claims = questioned(bot, game)
    assert [claim.seat for claim in claims] == [0, 1, 3, 4]
    assert bot.claims(game.view(1), claims) == []
    assert bot.claims(game.engine.start(5).view(1)) == []


def test_the_boss_weighs_what_people_say():
    game = played(
        engine_of("classic"),
        6,
        None,
        "stash 0, pass, take driver, take 4, take loyal, take agent, take nothing",
    )
    bot, view = Bot(game.engine, SHARP), game.view(0)
    assert max(bot.beliefs(view).loot) < 0.8
    said = [Claim(1, "driver", 15), Claim(2, "loyal", 15), Claim(3, "loyal", 11)]
    loot = bot.beliefs(view, said).loot
    assert loot[2] + loot[3] > 0.9 and bot.move(view, game.legal_moves(), said) in ("accuse 2", "accuse 3")
    second_thoughts = bot.beliefs(view, [*said, Claim(3, diamonds=15)]).loot
    assert second_thoughts[2] < 0.3 < loot[2]


def test_beliefs_hold_what_is_known_even_against_habit_and_nonsense():
    game = played(
        engine_of("classic"),
        5,
        {"loyal": 1, "agent": 1, "joker": 1},
        "stash 0, take 14, take loyal, take 1, take agent, accuse 1",
    )
    nonsense = [Claim(seat, "godfather", 99, pieces=("driver",) * 3) for seat in range(5)]
    beliefs = Bot(game.engine, Habits(1, 0, 0.1)).beliefs(game.view(2), nonsense)
    assert beliefs.roles[:3] == ({"godfather": 1}, {"thief": 1}, {"loyal": 1})
    assert beliefs.loot[1] == 0 and all(
        sum(roles.values()) == pytest.approx(1, abs=1e-4) for roles in beliefs.roles
    )


def test_what_the_detective_learns_reaches_the_boss_only_by_his_word():
    moves = "stash 0, take detective, take 3, take agent, take nothing, investigate 3"
    game = played(engine_of("detective"), 5, {"detective": 1, "agent": 1}, moves)
    bot, view = Bot(game.engine), game.view(0)
    assert bot.beliefs(game.view(1)).roles[3] == {"agent": 1}
    assert bot.beliefs(view).roles[3]["agent"] < 0.7
    said = [Claim.from_json(json.loads(json.dumps(claim.to_json()))) for claim in questioned(bot, game, [1])]
    assert said[1].learned == {"kind": "told", "facts": {"player": 3, "role": "agent"}}
    assert bot.beliefs(view, said).roles[3]["agent"] > 0.99


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"seat": 9}, "no seat 9"),
        ({"role": "loyal"}, "needs the `seat`"),
        ({"seat": 1, "rol": "loyal"}, "Did you mean `role`"),
        ({"seat": 1, "role": "loyl"}, "Did you mean `loyal`"),
        ({"seat": 1, "pieces": "loyal"}, "tuple of ids"),
        ({"seat": 1, "diamonds": "many"}, "whole numbers"),
        ({"seat": 1, "learned": {"kind": "rumour"}}, "`facts`"),
        ({"seat": 1, "learned": {"kind": "told", "facts": 3}}, "`facts`"),
    ],
)
def test_a_claim_must_be_about_this_game(data, message):
    game = engine_of("classic").start(5)
    with pytest.raises(UsageError, match=message):
        Bot(game.engine).beliefs(game.view(0), [Claim.from_json(data)])
