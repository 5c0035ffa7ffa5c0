"""How the players stand in a series of games. No rule of a game can read these."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from mafiacfg.language.players import seats
from mafiacfg.language.state import State
from mafiacfg.language.trees import Type
from mafiacfg.language.word import word

NUMBER = Type.NUMBER
_series = partial(word, reads=(), needs="series")


def _of_a_player(figure: str) -> Callable[[State, int], int]:
    read = attrgetter(figure)
    return lambda state, who: sum(read(it) for seat, it in enumerate(state.standings) if who >> seat & 1)


def _leaders(state: State) -> int:
    points = [standing.points for standing in state.standings]
    return sum(1 << seat for seat, own in enumerate(points) if own == max(points) > min(points))


# fmt: off
_series("game_number", "game_number", NUMBER, "Which game of the series this is, from 1.",
        run=attrgetter("game_number"))
_series("first_boss", "first_boss", Type.PLAYER, "The player who began this game as the boss.",
        run=lambda state: 1)
_series("leaders", "leaders", Type.PLAYERS, "Those with the most points; nobody while all are level.",
        run=_leaders)
_series("points_of", "player.points", NUMBER, "His points so far.", run=_of_a_player("points"))
_series("games_won", "player.games_won", NUMBER, "How many games he has won.", run=_of_a_player("wins"))
_series("games_led", "player.games_led", NUMBER, "How many games he has begun as the boss.",
        run=_of_a_player("games_led"))
_series("score_of", "player.score", NUMBER, "What this game's `scoring` gave him.",
        run=lambda state, who: sum(state.scores[seat] for seat in seats(who) if state.scores))
# fmt: on
