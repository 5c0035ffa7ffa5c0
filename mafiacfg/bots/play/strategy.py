"""How every seat plays and talks at one table, under one set of habits or playing to win."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from operator import or_

from mafiacfg.base.errors import EndlessRules
from mafiacfg.bots.claims import Claim
from mafiacfg.bots.clock import runs_out
from mafiacfg.bots.events import is_news, is_open_to_talk
from mafiacfg.bots.habits import Effort, Habits
from mafiacfg.bots.inference.beam_search import Beam
from mafiacfg.bots.inference.belief import Belief, Reasoning
from mafiacfg.bots.inference.evidence import own_turn, places_on_path
from mafiacfg.bots.inference.testimony import Testimony
from mafiacfg.bots.lessons import Lessons
from mafiacfg.bots.luck import Luck
from mafiacfg.bots.play.deeds import leanings
from mafiacfg.bots.play.policy import Policy
from mafiacfg.bots.table import MOVES_PER_PLAYER, Table
from mafiacfg.bots.tactics import Scheming, Tactics
from mafiacfg.bots.theft import THEFT_WORDS, Prospect, Thieving
from mafiacfg.engine import CHANCE, Game, View
from mafiacfg.language.events import TIME_UP

_WORK_PER_MOVE, _WORK_PER_ANSWER = 12, 30  # that of weighing one arc is 1


class Strategy:
    """It holds nothing of any one game, so each answer follows from its arguments alone."""

    def __init__(
        self,
        table: Table,
        habits: Habits,
        lessons: Lessons,
        effort: Effort,
        *,
        thieving: Thieving | None = None,
        beam: Beam | None = None,
    ) -> None:
        """Its seats steal by habit unless `thieving` is given, or the `beam` of another strategy."""
        self.table, self.lessons = table, lessons
        self.thieving = beam.chain.thieving if beam else thieving or Thieving(table, habits.greed)
        self._testimony = Testimony(table, habits, lessons, self.thieving)
        self.beam = beam or Beam(self._testimony, lessons, effort)
        deeds = partial(leanings, table, lessons)
        self._reasoning = Reasoning(table, lessons, self.beam, self._testimony, effort, deeds)
        self._policy = Policy(table, lessons, effort.whim)
        self._answers = 0

    @property
    def work(self) -> int:
        """The time taken so far, in a measure that is the same on every machine."""
        imagined = self._reasoning.moves_replayed + self._policy.rollout.moves_made
        weighing = round(self.beam.arcs_weighed * self.beam.chain.coldness)
        return weighing + _WORK_PER_MOVE * imagined + _WORK_PER_ANSWER * self._answers

    def adopt(self, tactics: Tactics) -> None:
        """Where its seats play to win."""
        if isinstance(self.thieving, Scheming) and self.thieving.tactics.name != tactics.name:
            self.thieving.tactics = tactics
            self._testimony.forget()
            self.beam.chain.forget()

    def forget_game(self) -> None:
        """What it has worked out of one game is of no use in the next, and takes much memory."""
        self._reasoning.forget_game()

    def move(self, view: View, moves: tuple[str, ...], claims: Sequence[Claim], luck: Luck) -> str:
        self._answers += 1
        if moves[0].partition(" ")[0] not in THEFT_WORDS:
            return self._policy.move(view, moves, self.belief(view, claims, luck), luck)
        box = next((event for event in reversed(view.events) if event["kind"] == "box"), None)
        seen = (box["diamonds"], box["pieces"], len(box["cards"])) if box else ()
        card = self.table.variant.deck.get(view.card or "")
        turn = own_turn(view) if self.table.has_later_laps and view.seat else None
        place = places_on_path(self.table, view)[0][view.seat]
        prospect = Prospect(place, moves, *seen)._replace(card=card, role=turn and view.role)
        return self.thieving.move(prospect, luck)

    def claims(self, view: View, said: Sequence[Claim], luck: Luck) -> list[Claim]:
        """What this seat has yet to say. One who has not had the box, or who is out, says nothing."""
        self._answers += 1
        turn = own_turn(view)
        if turn is None or view.seat in view.out:
            return []
        return self._testimony.claims(view, turn, luck)[sum(claim.seat == view.seat for claim in said) :]

    def belief(self, view: View, claims: Sequence[Claim], luck: Luck) -> Belief:
        return Belief(self._reasoning, view, claims, luck)


Watcher = Callable[[Game, list[Claim]], None]  # is called before each move of a player


def play(
    strategy: Strategy,
    game: Game,
    luck: Luck,
    *,
    talk: bool = True,
    watch: Watcher | None = None,
    deviants: Mapping[int, Strategy] | None = None,
) -> bool:
    """Referees a game between bots until nobody can move. False if it does not end.

    The seats of `deviants` steal and talk in their own way, which nobody else knows.
    """
    table, deviants = strategy.table, deviants or {}
    claims: list[Claim] = []
    rolls = 0
    try:
        for _ in range(MOVES_PER_PLAYER * table.players):
            if (seat := game.turn) is None:
                return True
            moves = game.legal_moves()
            if seat == CHANCE:
                game.apply(luck.roll(game.chance_outcomes(), rolls := rolls + 1))
                continue
            for speaker in _speakers(strategy, game, claims) if talk and is_open_to_talk(game) else ():
                claims += deviants.get(speaker, strategy).claims(game.view(speaker), claims, luck)
            if runs_out(game, luck):
                game.apply(TIME_UP)
                continue
            if watch:
                watch(game, claims)
            mover = deviants.get(seat, strategy) if moves[0].partition(" ")[0] in THEFT_WORDS else strategy
            game.apply(mover.move(game.view(seat), moves, claims, luck))
    except EndlessRules:
        pass
    return False


def _speakers(strategy: Strategy, game: Game, claims: Sequence[Claim]) -> list[int]:
    """Those who may have more to say: who have not spoken, were told something, or pose as one who is."""
    table = strategy.table
    told = (
        reduce(or_, (entry[0] for entry in game.state.log if is_news(entry[1])), 0)
        if table.has_secrets
        else 0
    )
    covers = {claim.seat: table.kinds.get(claim.role or "") for claim in reversed(claims)}
    return [
        seat
        for seat in range(table.players)
        if seat not in covers or told >> seat & 1 or (covers[seat], seat) in strategy.lessons.rumours
    ]
