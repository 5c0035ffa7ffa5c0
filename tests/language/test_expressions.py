import pytest

from mafiacfg.engine.evaluation import compile_tree
from mafiacfg.language.parser import parse
from mafiacfg.language.players import seats
from mafiacfg.language.scope import ANYWHERE, ExpressionError
from mafiacfg.language.trees import Type, nodes
from mafiacfg.language.vocabulary import WORDS
from tests.support import engine_of, played, shipped

MOVES = "stash 2, take loyal, take 4 fake_diamond, take driver, take 3, take 1, accuse 4, accuse 1"
# In the game above, as seat 3 sees it: each expression with its value.
VALUES = {
    "players * 2 - jokers + -1": 11,
    "stash + stolen + missing": 15,
    "accusations": 2,
    "cancelled_accusations": 0,
    "box_diamonds": 5,
    "box_empty or not last_seat": False,
    "took(thief) or took(fake_diamond)": False,
    "yet_to_take + next_taker": (),
    "lap + nobody.saw_diamonds + count(nobody.saw_tokens)": 1,
    "min(3, 2) < max(1, 3) <= 3": True,
    "jokers >= 1 or jokers > 0": False,
    "1000000 * 1000000": 1000000,
    "me": (3,),
    "boss + accused": (0, 1),
    "offender + victim + target + winners": (),
    "everyone - in_play": (4,),
    "suspects": (1, 2, 3, 5),
    "accuser + accusable": (0, 2, 3, 5),
    "accused.team in [urchins, family] and me.team not in [family]": True,
    "both(revealed, ever_accused)": (1, 4),
    "me.right + me.left": (2, 4),
    "boss.right": (5,),
    "boss.right.left": (0,),
    "nobody.right + nobody.left": (),
    "me.seat": 3,
    "nobody.seat": -1,
    "me.role": "driver",
    "me.seen_as == driver": True,
    "me.team == nobody": True,
    "accused.team": "family",
    "boss.wealth": 3,
    "me.right.loot": 4,
    "nobody.wealth": 0,
    "accused.revealed": True,
    "me.left.in_play": False,
    "all(thief)": (2, 5),
    "all(family)": (0, 1),
    "all(agent)": (),
    "all(me.team)": (),
    "all([loyal, driver])": (1, 3),
    "holders(fake_diamond)": (2,),
    "holds(me, fake_diamond)": False,
    "richest(everyone)": (2,),
    "poorest(boss + all(thief))": (5,),
    "poorest(suspects)": (1, 3),
    "richest(nobody)": (),
    "count(suspects)": 4,
    "wealth(in_play)": 8,
    "first(all(thief))": (2,),
    "me in suspects and not boss in suspects": True,
    "nobody in everyone": False,
    "me.role not in options.cleaner_targets": True,
    "ending.solo": False,
    "me if mix.driver == 1 else boss": (3,),
    "me.partner": (),
    "7 / 2 + -7 / 2 + 7 / 0": -1,
    "7 % 4 * 10 + -7 % 4 + 7 % 0": 31,
    "taker + protected": (),
    "me.left_in_play + me.left.left.right_in_play": (3, 5),
    "nobody.left_in_play": (),
    "me.believes": "driver",
    "me.silenced": False,
    "[me, all(thief)]": (2, 3, 5),
    "where(everyone, it.left.role == thief and it.role == thief)": (4,),
    "where(suspects, it in richest(where(suspects, it.seat > 2)))": (5,),
    "highest(everyone, it.loot)": (2,),
    "lowest(suspects, min(it.seat, 2))": (1,),
    "total(all(thief), it.loot * it.seat)": 13,
    "roles(suspects)": ("driver", "loyal", "thief", "thief"),
    "count(tokens(box)) + count(tokens(bag)) + count(tokens(me))": 1,
    "first(tokens(me))": "driver",
    "diamonds(box) * 100 + diamonds(stash) * 10 + diamonds(boss)": 523,
    "holds(aside, fake_diamond)": False,
    "game_number * 100 + me.points * 10 + me.games_won + me.games_led + me.score": 100,
    "leaders + first_boss": (0,),
}


def parsed(text):
    return parse(text, shipped("revolucion").scope, ANYWHERE)


@pytest.mark.parametrize("text", VALUES)
def test_values(text):
    state = played(engine_of("revolucion"), 6, "loyal, driver, fake_diamond, joker", MOVES).state
    state.me = 1 << 3
    tree, type = parsed(text)
    value = compile_tree(tree, shipped("revolucion"))(state)
    assert (seats(value) if type in (Type.PLAYER, Type.PLAYERS) else value) == VALUES[text]


def test_the_sign_for_both_is_answered_with_the_word():
    with pytest.raises(ExpressionError) as refused:
        parsed("all(thief) & revealed")
    assert "`both(A, B)`" in refused.value.fix


def test_those_cover_the_whole_vocabulary():
    assert {node[0] for text in VALUES for node in nodes(parsed(text).tree)} >= WORDS.keys()


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os').system('true')",
        "me.__class__",
        "open('x')",
        "[x for x in everyone]",
        "lambda: 1",
        "9 ** 9 ** 9",
        "f'{me}'",
        "(a := 1)",
        "me[0]",
        "1.5",
        "count(*everyone)",
        "(" * 300 + "1" + ")" * 300,
        "not " * 900 + "yes",
        "me" + ".right" * 600,
        "1 + " * 2000 + "1",
        "",
    ],
    ids=lambda text: text[:20],
)
def test_anything_else_is_refused(text):
    with pytest.raises(ExpressionError):
        parsed(text)
