"""Tables of bots, as `balance` sets them up."""

from mafiacfg import Engine, load_variant
from mafiacfg.bots.habits import AMONG_BOTS, MIDDLING
from mafiacfg.bots.lessons import Lessons
from mafiacfg.bots.luck import Luck
from mafiacfg.bots.play.strategy import Strategy, play
from mafiacfg.bots.practice.paired_rollouts import practise
from mafiacfg.bots.table import Table


def lessons_at(variant, players, mix=None, games=80):
    table = Table(Engine(load_variant(variant)), players, mix)
    return table, Lessons(practise(table, games))


def strategy_at(variant, players, mix=None, habits=MIDDLING, games=80):
    table, lessons = lessons_at(variant, players, mix, games)
    return Strategy(table, habits, lessons, AMONG_BOTS)


def games_of(strategy, count, **how):
    for number in range(count):
        game = strategy.table.new_game()
        assert play(strategy, game, Luck(str(number)), **how)
        yield game


def boss_wins(strategy, count, **how):
    return sum(0 in game.outcome.winners for game in games_of(strategy, count, **how)) / count


def told_at_the_start(**facts):
    """The keys of a variant in which a Seer, who sides with the boss, is told these facts."""
    rule = {"when": "box_returns", "do": [{"tell": "me", "that": facts}]}
    seer = {"name": "Seer", "text": "Sees.", "replaces": "loyal", "team": "family", "rules": {"sees": rule}}
    return {"roles": {"seer": seer}}
