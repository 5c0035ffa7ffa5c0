"""Plays an imagined game to its end. Whoever imagined it knows its secrets, so nobody need reason."""

from __future__ import annotations

from collections import Counter

from mafiacfg.base.errors import EndlessRules
from mafiacfg.bots.clock import runs_out
from mafiacfg.bots.events import is_disarming, is_news
from mafiacfg.bots.habits import MIDDLING
from mafiacfg.bots.lessons import ANYONE, ONESELF, OUT, Lessons
from mafiacfg.bots.luck import HUNCH, Luck
from mafiacfg.bots.table import MOVES_PER_PLAYER, Look, Table
from mafiacfg.bots.theft import THEFT_WORDS, Prospect, Thieving
from mafiacfg.engine import CHANCE, Game
from mafiacfg.language.events import TIME_UP
from mafiacfg.language.players import seat_of
from mafiacfg.language.vocabulary import PASS

# The boss's hunch about a player is from 0 to 1. Loot adds to it, and more once his side has learned a fact.
_SUSPICION, _INFORMED = 0.5, 0.25
_CURIOSITY = 0.01


def reluctance(in_vain: int) -> float:
    """To accuse a player again, after accusations that showed nothing: the table may have voted them down."""
    return 0.3 * max(in_vain, 0) ** 2


class Rollout:
    def __init__(self, table: Table, lessons: Lessons) -> None:
        self._table, self._lessons = table, lessons
        self._thieving = Thieving(table, MIDDLING.greed)
        self.moves_made = 0

    def winners(self, game: Game, first: str, luck: Luck) -> tuple[tuple[int, ...], Game]:
        """Those of a copy of the game, after this move; and that copy."""
        game = game.copy()
        try:
            game.apply(first)
            for _ in range(MOVES_PER_PLAYER * self._table.players):
                if game.turn is None:
                    break
                game.apply(self.move(game, luck))
        except EndlessRules:
            return (), game
        return outcome.winners if (outcome := game.outcome) else (), game

    def move(self, game: Game, luck: Luck) -> str:
        seat, moves, state = game.turn or 0, game.legal_moves(), game.state
        word = moves[0].partition(" ")[0]
        self.moves_made += 1
        if seat == CHANCE:
            return luck.roll(game.chance_outcomes(), len(game.moves))
        if word in THEFT_WORDS:
            role = state.roles[seat] if state.taker & state.served else None
            box = self._table.as_they_look(state.box)
            return self._thieving.move(Prospect(seat, moves, state.box_diamonds, box, role=role), luck)
        if word == "accuse":
            return TIME_UP if runs_out(game, luck) else self._accusation(game, moves, luck)
        looks, turn = self._table.looks(game), len(game.moves)

        def worth(number: int) -> tuple[float, bool, float]:
            word, look = self.subject(game, moves[number], looks)
            gain = self._lessons.gain(looks[seat][0], word, look) + _CURIOSITY * (
                word in self._lessons.informing
            )
            return gain, word == PASS, luck.of(HUNCH, number + turn)

        return moves[max(range(len(moves)), key=worth)]

    def subject(self, game: Game, move: str, looks: list[Look]) -> tuple[str, Look]:
        """A move's word, and whom it concerns: the player that it names, or else one who stands accused."""
        (word, seat), state = self._table.parts(move), game.state
        if seat is None and state.accused & ~state.revealed and move != PASS:
            seat = seat_of(state.accused)
        if seat is None:
            return word, ANYONE
        return word, ONESELF if seat == game.turn else OUT if state.out >> seat & 1 else looks[seat]

    def _accusation(self, game: Game, moves: tuple[str, ...], luck: Luck) -> str:
        table, state = self._table, game.state
        suspicion = _SUSPICION + _INFORMED * (table.has_secrets and self._is_informed(game))
        in_vain: Counter[int] = Counter()
        for entry in state.log if state.ever_accused & ~state.revealed & ~state.out else ():
            if entry[1] == "move" and entry[3].startswith("accuse "):
                in_vain[table.parts(entry[3])[1] or 0] += 1
            elif is_disarming(entry[1]):
                in_vain[entry[2]] -= 1

        def hunch(move: str) -> float:
            seat = table.parts(move)[1] or 0
            return (
                luck.of(HUNCH, seat) + suspicion * (state.loot[seat] > 0) - reluctance(in_vain.get(seat, 0))
            )

        return max(moves, key=hunch)

    def _is_informed(self, game: Game) -> bool:
        looks = self._table.looks(game)
        allies = sum(1 << seat for seat, look in enumerate(looks) if self._lessons.stance(look) == "ally")
        return any(is_news(entry[1]) and entry[0] & (allies | game.state.boss) for entry in game.state.log)
