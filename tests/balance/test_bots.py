import re
from random import Random

import pytest

from mafiacfg.analysis.balance.bots import WEIGHED, Bots, Idea, Lessons, Table
from mafiacfg.analysis.balance.habits import MIDDLING, Habits
from mafiacfg.analysis.balance.looks import NO_ONE, UNREAD, Knowledge, witnessed
from mafiacfg.analysis.balance.luck import Luck
from mafiacfg.analysis.balance.rehearsal import ROUNDS, Practice, Trials, learn, practise
from mafiacfg.base.resources import builtin_variants
from mafiacfg.compiler import load_variant

pytestmark = pytest.mark.usefixtures("brief_practice")


def table_of(variant, players, mix=None):
    return Table(load_variant(variant), players, mix)


def lessons_of(table):
    lessons = Lessons()
    for _ in range(ROUNDS):
        lessons, _ = learn([lessons] * 2, [practise(table, lessons)] * 2)
    return lessons


def played(table, *moves):
    game = table.new_game()
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize(
    ("id", "mix"),
    [
        ("classic", {"cleaner": 1, "agent": 1}),
        ("revolucion", {"traitor": 1, "fake_diamond": 1}),
        ("detective", {"detective": 1, "agent": 1}),
        ("bookie", {"bookie": 1, "agent": 1}),
        ("dealt_revolution", None),
    ],
)
def test_without_reading_a_move_follows_from_the_seats_view(id, mix):
    """Among random games, all that look alike from a seat get one move, whatever is hidden in them."""
    table, random = table_of(id, 5, mix), Random(1)
    bots, luck = Bots(table, Habits(0, 0.5, 0.7), lessons_of(table)), Luck("fixed", 5)
    moves, secrets = {}, {}
    for _ in range(250):
        game = table.new_game()
        while decision := game.state.decision:
            if decision.seat >= 0:
                view = repr(game.view(decision.seat))
                move = bots.move(game.state, decision, luck)
                assert moves.setdefault(view, move) == move
                if decision.kind in WEIGHED:
                    secrets.setdefault(view, set()).add(tuple(game.state.roles))
            legal = game.legal_moves()
            # Few amounts, so that many games look alike.
            few = [move for move in legal if not re.match(r"stash [1-9]|take ([2-9]|1\d)", move)]
            game.apply(random.choice(few or legal))
    assert sum(len(roles) > 1 for roles in secrets.values()) >= 5


def test_reading_is_what_lets_hidden_facts_in():
    table, luck = table_of("classic", 5), Luck("fixed", 5)
    games = [
        played(table, "stash 0", *takes, "take loyal", "take nothing")
        for takes in (("take 3", "take agent"), ("take agent", "take 3"))
    ]

    def accusations(reading):
        bots = Bots(table, Habits(reading, 0, 0.5), Lessons())
        return [bots.move(game.state, game.state.decision, luck) for game in games]

    assert accusations(1) == ["accuse 1", "accuse 2"]
    assert len(set(accusations(0))) == 1


def test_what_is_told_reaches_only_its_hearer():
    table = table_of("detective", 5, {"detective": 1, "agent": 1})
    game = played(table, "stash 0", "take detective", "take agent", "take 3", "take 2", "investigate 2")
    boss, detective = (Knowledge(seat, witnessed(game.state, seat), table.tips).looks for seat in (0, 1))
    assert detective[2] == ("agent", False)
    assert 2 not in boss and boss[1] == ("detective", False)


def test_a_house_role_is_understood_without_code(house_file):
    def role(name, *effects):
        return {"name": name, "text": "Plays.", "if_accused": [{"reveal": "me"}, *effects]}

    roles = {
        "martyr": role("Martyr", {"end": "cleaner_wins", "winners": "me"}),
        "coward": role("Coward", {"eliminate": "me"}),
    }
    roles["coward"]["team"] = "family"
    roles["coward"]["rules"] = {
        "flees": {"when": "before_accusation", "may": "flee", "do": [{"eliminate": "me"}]}
    }
    lessons = lessons_of(table_of(house_file(roles=roles), 6, {"martyr": 1, "coward": 1, "loyal": 1}))
    assert ("martyr", False) in lessons.bluffers
    assert not lessons.bluffers & {("coward", False), ("loyal", False), ("thief", True)}
    assert lessons.gains[Idea("godfather", "accuse", ("martyr", False))] < 0
    assert lessons.gains[Idea("coward", "flee", NO_ONE)] < 0


@pytest.mark.parametrize(("target", "answer"), [("agent", "pass"), ("thief", "shoot")])
def test_the_cleaner_shoots_a_thief_only_if_that_wins(house_file, target, answer):
    table = table_of(house_file(options={"cleaner_targets": [target]}), 5, {"cleaner": 1, "agent": 1})
    bots = Bots(table, Habits(1, 0, 0.5), lessons_of(table))
    state = played(table, "stash 0", "take cleaner", "take agent", "take 3", "take nothing", "accuse 3").state
    assert bots.move(state, state.decision, Luck("any", 5)) == answer


def test_a_near_thing_is_settled_alike_on_both_sides():
    idea = Idea("cleaner", "shoot", UNREAD)

    def gains(*totals):
        practices = [Practice({idea: Trials(300, total, 100)}, 0) for total in totals]
        return [lessons.gains.get(idea, 0) for lessons in learn([Lessons()] * 2, practices)]

    assert gains(36, 18) == [pytest.approx(27 / 300)] * 2
    assert gains(60, -60) == [0.2, -0.2]


def test_a_boss_does_not_accuse_one_player_for_ever(house_file):
    ghost = {"name": "Ghost", "text": "Nothing happens.", "if_accused": [{"set": {"jokers": "jokers"}}]}
    table = table_of(house_file(roles={"ghost": ghost}), 5, {"ghost": 1, "loyal": 1})
    bots = Bots(table, MIDDLING, Lessons())
    assert all(bots.play(table.new_game(), Luck(str(number), 5)) for number in range(50))


def test_bots_finish_every_shipped_game():
    for variant in (v for v in map(load_variant, builtin_variants()) if not v.fragment):
        table = Table(variant, variant.players[-1], None)
        bots = Bots(table, MIDDLING, Lessons())
        for number in range(20):
            game = table.new_game()
            assert bots.play(game, Luck(str(number), table.players)) and game.is_over
