"""How a bot picks any move but the theft's: by what practice found each to gain, weighed by its beliefs."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from mafiacfg.bots.events import accused_in, is_disarming
from mafiacfg.bots.inference.belief import Belief
from mafiacfg.bots.lessons import ANYONE, ONESELF, OUT, Lessons
from mafiacfg.bots.luck import HUNCH, Luck
from mafiacfg.bots.play.rollout import Rollout, reluctance
from mafiacfg.bots.table import Look, Table
from mafiacfg.engine import View
from mafiacfg.language.vocabulary import PASS

_CURIOSITY = 0.2  # what settling a doubt about a player's loot is worth
MOVES_ROLLED_OUT = 8
_DECIMALS = 9  # beyond these, two gains are equal and a hunch decides


def accusing(jokers: int) -> str:
    """An accusation's word in the lessons. Its risks are others while a mistake can be paid for."""
    return "accuse with a Joker" if jokers else "accuse"


class Policy:
    def __init__(self, table: Table, lessons: Lessons, whim: float) -> None:
        self._table, self._lessons, self._whim = table, lessons, whim
        self.rollout = Rollout(table, lessons)

    def move(self, view: View, moves: Sequence[str], belief: Belief, luck: Luck) -> str:
        if len(moves) == 1:
            return moves[0]
        turn = 0 if moves[0].startswith("accuse ") else len(view.events)
        hunches = {
            move: luck.of(HUNCH, (self._table.parts(move)[1] or number) + turn)
            for number, move in enumerate(moves)
        }
        if (
            PASS in moves
            or self._table.is_weighed_by_look(moves)
            or self._lessons.is_long
            or not belief.worlds
        ):
            worth = self._by_lessons(view, belief, is_rough=self._lessons.is_long and turn > 0)
        else:
            moves = sorted(moves, key=hunches.__getitem__)[:MOVES_ROLLED_OUT]
            worth = self._by_rollouts(view, belief, luck)
        whim = self._whim if moves[0].startswith("accuse ") else 0
        worths = {move: round(worth(move) + whim * hunches[move], _DECIMALS) for move in moves}
        return max(moves, key=lambda move: (worths[move], move == PASS, hunches[move]))

    def _by_lessons(self, view: View, belief: Belief, *, is_rough: bool) -> Callable[[str], float]:
        """A long game is replayed only for its accusations."""
        table, lessons = self._table, self._lessons
        role = table.kinds.get(view.role or "", "")
        accused = [seat for seat in map(accused_in, view.events) if seat is not None]
        disarmed = [event["seat"] for event in view.events if is_disarming(event["kind"])]
        standing = next((seat for seat in accused[-1:] if seat not in view.revealed), None)

        def looks(seat: int | None) -> Mapping[Look, float]:
            if seat is None:
                return {ANYONE: 1}
            if seat == view.seat or seat in view.out:
                return {ONESELF if seat == view.seat else OUT: 1}
            return (belief.rough_looks if is_rough else belief.looks)[seat]

        def worth(move: str) -> float:
            word, seat = table.parts(move)
            if word == PASS:
                return 0
            extra = 0.0
            if word == "accuse" and seat is not None:
                word, extra = accusing(view.jokers), -reluctance(accused.count(seat) - disarmed.count(seat))
            elif word in lessons.informing:
                loot = 0.5 if seat is None else sum(chance for look, chance in looks(seat).items() if look[1])
                extra = _CURIOSITY * loot * (1.001 - loot)
            if len(lessons.gains.get((role, word), ())) < 2 and not word.startswith("accuse"):
                return lessons.gain(role, word, ANYONE) + extra
            chances = looks(standing if seat is None else seat).items()
            return sum(chance * lessons.gain(role, word, look) for look, chance in chances) + extra

        return worth

    def _by_rollouts(self, view: View, belief: Belief, luck: Luck) -> Callable[[str], float]:
        """Flat Monte Carlo, for a choice among numbers, roles, words or several players."""
        worlds = [
            (game, weight, Luck(f"{luck.name} {number}"))
            for number, (game, weight) in enumerate(belief.few_worlds)
        ]
        return lambda move: sum(
            weight
            for game, weight, own in worlds
            if move in game.legal_moves() and view.seat in self.rollout.winners(game, move, own)[0]
        )
