from collections import Counter, defaultdict

import pytest

from mafiacfg import Bot, Engine, Habits, load_variant, true_claims
from mafiacfg.analysis.balance.matchup import match_up
from mafiacfg.bots.inference.resampling import thinned
from mafiacfg.bots.lessons import ANYONE, Idea, Lessons, Practice, Trials, reconciled
from mafiacfg.bots.luck import Luck
from mafiacfg.bots.play.strategy import play
from mafiacfg.compiler import Loader
from tests.bots.tables import boss_wins, games_of, lessons_at, strategy_at, told_at_the_start
from tests.support import GAMES, engine_of, played, shipped, write_house

THEFT = "stash 0, take seer, take 3, take loyal, take 2, take agent"


@pytest.fixture
def house(tmp_path):
    return lambda **keys: write_house(tmp_path / "house.yaml", **keys)


@pytest.mark.slow
def test_the_pass_agrees_with_counting_games():
    """Among many games that look and sound alike to the boss, a seat is a Thief as often as he believes."""
    strategy, luck = strategy_at("small_pockets", 5, habits=Habits(1, 0.5, 0.1)), Luck("any")
    cases, thieves, beliefs = Counter(), defaultdict(Counter), {}

    class Seen(Exception):
        pass

    def watch(game, claims):
        if claims:
            view = game.view(0)
            stolen = 15 - view.events[-2]["diamonds"] - view.events[-1]["diamonds"]
            case = (
                stolen,
                *((claim.role, claim.diamonds - view.events[-1]["diamonds"]) for claim in claims[1:]),
            )
            cases[case] += 1
            thieves[case].update(seat for seat in range(5) if game.state.loot[seat])
            beliefs.setdefault(case, []).append((view, claims))
            raise Seen

    for number in range(2500):
        with pytest.raises(Seen):
            game = strategy.table.new_game()
            game.apply("stash 5")
            play(strategy, game, Luck(str(number)), watch=watch)
    for case, times in cases.most_common(4):
        believed = [strategy.belief(*seen, luck).summary().loot for seen in beliefs[case][:40]]
        for seat in range(5):
            mean = sum(loot[seat] for loot in believed) / len(believed)
            assert thieves[case][seat] / times == pytest.approx(mean, abs=1.6 / times**0.5)


def test_testimony_is_worth_much_to_the_boss():
    strategy = strategy_at("classic", 8, habits=Habits(0.9, 0.5, 0.4))
    assert boss_wins(strategy, 40) > boss_wins(strategy, 40, talk=False) + 0.3


@pytest.mark.parametrize(
    ("fact", "holds"),
    [
        ("all(thief)", lambda loot: loot == pytest.approx((0, 0, 1, 0, 1, 0))),
        ("me.left.loot", lambda loot: loot[2] == 1),
        ("count(all(thief))", lambda loot: sum(loot) == pytest.approx(2)),
        ("boss.right.role == thief", lambda loot: loot[5] == 0),
    ],
)
def test_any_fact_that_is_told_is_used(house, fact, holds):
    engine = Engine(load_variant(house(**told_at_the_start(it=fact))))
    game = played(engine, 6, {"seer": 1, "loyal": 1, "agent": 1}, THEFT)
    assert holds(Bot(engine).beliefs(game.view(1)).loot)


def test_a_liar_invents_what_his_cover_would_have_learned(house):
    strategy = strategy_at(house(**told_at_the_start(thieves="all(thief)")), 6, "seer, loyal, agent")
    reports = Counter()

    def watch(game, claims):
        for claim in claims if not game.state.accusations else ():
            if claim.learned:
                is_true = all(game.state.loot[seat] for seat in claim.learned["facts"]["thieves"])
                reports[game.state.roles[claim.seat] == "seer", is_true] += 1

    list(games_of(strategy, 15, watch=watch))
    assert reports[True, True] and reports[False, False] and not reports[True, False]


def test_a_house_role_is_understood_without_code(house):
    def role(name, *effects, **keys):
        return {"name": name, "text": "Plays.", "if_accused": [{"reveal": "me"}, *effects], **keys}

    flees = {"flees": {"when": "before_accusation", "may": "flee", "do": [{"eliminate": "me"}]}}
    roles = {
        "martyr": role("Martyr", {"end": "cleaner_wins", "winners": "me"}),
        "coward": role("Coward", {"eliminate": "me"}, team="family", rules=flees),
    }
    _, lessons = lessons_at(house(roles=roles), 6, {"martyr": 1, "coward": 1, "loyal": 1})
    stances = [lessons.stance((role, False)) for role in ("martyr", "coward", "loyal")]
    assert stances == ["bait", "ally", "ally"]
    assert lessons.gain("godfather", "accuse", ("martyr", False)) < 0
    assert not lessons.is_used("coward", "flee")


@pytest.mark.parametrize(("target", "answer"), [("agent", "pass"), ("thief", "shoot")])
def test_the_cleaner_shoots_a_thief_only_if_that_wins(house, target, answer):
    engine = Engine(load_variant(house(options={"cleaner_targets": [target]})))
    game = played(
        engine, 5, {"cleaner": 1, "agent": 1}, "stash 0, take agent, take cleaner, take 3, take 2, accuse 3"
    )
    assert Bot(engine).move(game.view(2), game.legal_moves()) == answer


@pytest.mark.slow
@pytest.mark.parametrize(("id", "word"), [("senator", "vote"), ("journalist", "guess"), ("meddler", "swap")])
def test_the_bots_use_votes_numbers_and_pairs(id, word):
    side = match_up(Loader(), id, 6, None, (), None).subject
    games = games_of(strategy_at(id, 6, side.mix, games=300), 30)
    assert len({move for game in games for move in game.moves if move.startswith(word)}) > 1


def test_a_journalist_counts_the_thieves_by_the_box_that_he_saw():
    moves = "stash 0, take 3, take 2, take loyal, take agent, take journalist"
    game = played(engine_of("journalist"), 6, "loyal, agent, journalist", moves)
    assert Bot(game.engine).move(game.view(5), game.legal_moves()) in ("guess 2", "guess 3")
    moves = "stash 0, take 3, take 2, take 1, take 1, take journalist"
    game = played(engine_of("journalist"), 6, "loyal, agent, journalist", moves)
    assert Bot(game.engine).move(game.view(5), game.legal_moves()) == "guess 4"


def test_a_near_thing_is_settled_alike_on_both_sides():
    idea = Idea("optional", "cleaner", "shoot", ANYONE)

    def gains(*totals):
        practices = reconciled([Practice({idea: Trials(300, total, 100)}) for total in totals])
        return [Lessons(practice).gain("cleaner", "shoot", ANYONE) for practice in practices]

    assert gains(36, 18) == [pytest.approx(27 / 300)] * 2
    assert gains(60, -60) == [0.2, -0.2]


def test_thinning_keeps_each_weight_on_average():
    scores, totals = {"a": 5, "b": 0.3, "c": 0.2, "d": 0.5}, Counter()
    for step in range(1000):
        kept = thinned(scores, 3, step / 1000)
        assert len(kept) <= 3
        totals.update({item: scores[item] * more / 1000 for item, more in kept.items()})
    assert totals == pytest.approx(scores, abs=0.01)


def test_a_report_that_says_nothing_new_leaves_the_beliefs_as_they_were(house):
    engine = Engine(load_variant(house(**told_at_the_start(it="players"))))
    game, bot = played(engine, 6, {"seer": 1, "loyal": 1, "agent": 1}, THEFT), Bot(engine)
    account, report = true_claims(game.view(1))
    before, after = (bot.beliefs(game.view(0), said).loot for said in ([account], [account, report]))
    assert after == pytest.approx(before, abs=0.01)


def test_a_boss_does_not_accuse_one_player_for_ever(house):
    ghost = {"name": "Ghost", "text": "Nothing happens.", "if_accused": [{"set": {"jokers": "jokers"}}]}
    strategy = strategy_at(house(roles={"ghost": ghost}), 5, {"ghost": 1, "loyal": 1}, games=20)
    assert all(game.is_over for game in games_of(strategy, 30))


@pytest.mark.slow
@pytest.mark.parametrize("id", GAMES)
def test_bots_finish_every_shipped_game(id):
    players = shipped(id).players[2]
    side = match_up(Loader(), id, players, None, (), None).subject
    assert all(game.is_over for game in games_of(strategy_at(id, players, side.mix, games=20), 3))


def test_a_vote_says_something_of_the_voter(house):
    rule = {"when": "box_returns", "do": [{"vote": "amnesty", "by": "suspects", "tie": False}]}
    ends = {"when": "before_accusation", "if": "amnesty", "do": [{"end": "thieves_win"}]}
    rules = {"asks": {"text": "Vote.", **rule}, "ends": {"text": "End.", **ends}}
    engine = Engine(load_variant(house(memory={"amnesty": False}, rules=rules)))

    def loot(*votes):
        moves = ", ".join(
            ["stash 0, take loyal, take 3, take agent, take 2", *(f"vote {it}" for it in votes)]
        )
        return Bot(engine).beliefs(played(engine, 5, None, moves).view(0)).loot

    assert loot("yes", "no", "no", "no")[1] > loot("no", "no", "no", "yes")[1] + 0.1


def test_a_secret_told_late_in_a_long_game_is_used(house):
    chat = {"for": "suspects", "when": "before_accusation", "do": [{"choose": "me.mood", "move": "feel"}] * 6}
    tip = {
        "when": "before_accusation",
        "if": "accusations == 1",
        "do": [{"tell": "boss", "that": {"it": "boss.right.loot"}}],
    }
    rules = {"chat": {"text": "Chat.", **chat}, "tip": {"text": "Tip.", **tip}}
    strategy = strategy_at(house(player_memory={"mood": ["up", "down"]}, rules=rules), 5, games=10)
    game = played(
        strategy.table.new_game().engine, 5, None, "stash 0, take 3, take loyal, take agent, take 2"
    )
    for accusation in ("accuse 1", None):
        while game.question.kind != "accuse":
            game.apply("feel up")
        if accusation:
            game.apply(accusation)
    assert strategy.lessons.is_long
    assert strategy.move(game.view(0), game.legal_moves(), [], Luck("any")) == "accuse 4"
    assert strategy.belief(game.view(0), [], Luck("any")).summary().loot[4] == 1
