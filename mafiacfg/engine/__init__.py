"""Plays a compiled variant. It knows diamonds, Jokers, a box that goes round and a boss who accuses."""

from mafiacfg.engine.game import Engine, Game
from mafiacfg.engine.moves import Move, Question
from mafiacfg.engine.view import View
from mafiacfg.engine.winners import Outcome
from mafiacfg.language.players import CHANCE

__all__ = ["CHANCE", "Engine", "Game", "Move", "Outcome", "Question", "View"]
