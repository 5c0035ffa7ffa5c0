"""How every seat plays and talks at one table, under one set of habits."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from mafiacfg.base.errors import EndlessRules
from mafiacfg.bots.claims import Claim
from mafiacfg.bots.events import is_open_to_talk
from mafiacfg.bots.habits import Effort, Habits
from mafiacfg.bots.inference.belief import Belief, Reasoning
from mafiacfg.bots.inference.evidence import own_turn
from mafiacfg.bots.inference.markov_chain import Chain
from mafiacfg.bots.inference.testimony import Testimony
from mafiacfg.bots.lessons import Lessons
from mafiacfg.bots.luck import Luck
from mafiacfg.bots.play.policy import Policy
from mafiacfg.bots.table import MOVES_PER_PLAYER, Table
from mafiacfg.bots.theft import THEFT_WORDS, Thieving
from mafiacfg.engine import CHANCE, Game, View

_WORK_PER_MOVE, _WORK_PER_ANSWER = 12, 30  # that of weighing one arc is 1


class Strategy:
    """It holds nothing of any one game, so each answer follows from its arguments alone."""

    def __init__(
        self, table: Table, habits: Habits, lessons: Lessons, effort: Effort, chain: Chain | None = None
    ) -> None:
        """Strategies that differ in neither greed nor effort can share a `chain`."""
        self.table = table
        self.chain = chain or Chain(
            table, Thieving(table, habits.greed), lessons.side_effects, effort.odd_takes
        )
        self._testimony = Testimony(table, habits, lessons, self.chain.thieving)
        self._reasoning = Reasoning(table, lessons, self.chain, self._testimony, effort)
        self._policy = Policy(table, lessons)
        self._answers = 0

    @property
    def work(self) -> int:
        """The time taken so far, in a measure that is the same on every machine."""
        imagined = self._reasoning.moves_replayed + self._policy.rollout.moves_made
        weighing = round(self._reasoning.beam.arcs_weighed * self.chain.coldness)
        return weighing + _WORK_PER_MOVE * imagined + _WORK_PER_ANSWER * self._answers

    def move(self, view: View, moves: tuple[str, ...], claims: Sequence[Claim], luck: Luck) -> str:
        self._answers += 1
        if moves[0].partition(" ")[0] not in THEFT_WORDS:
            return self._policy.move(view, moves, self.belief(view, claims, luck), luck)
        box = next((event for event in reversed(view.events) if event["kind"] == "box"), None)
        diamonds, pieces = (box["diamonds"], box["pieces"]) if box else (0, ())
        return self.chain.thieving.move(view.seat, moves, diamonds, pieces, luck)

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
    strategy: Strategy, game: Game, luck: Luck, *, talk: bool = True, watch: Watcher | None = None
) -> bool:
    """Referees a game between bots until nobody can move. False if it does not end."""
    table = strategy.table
    claims: list[Claim] = []
    speakers = list(range(table.players)) if talk else []
    rolls = 0
    try:
        for _ in range(MOVES_PER_PLAYER * table.players):
            if (seat := game.turn) is None:
                return True
            moves = game.legal_moves()
            if seat == CHANCE:
                game.apply(luck.roll(game.chance_outcomes(), rolls := rolls + 1))
                continue
            if speakers and is_open_to_talk(game):
                for speaker in speakers:
                    claims += strategy.claims(game.view(speaker), claims, luck)
                if not table.has_secrets:
                    speakers = sorted(set(speakers) - {claim.seat for claim in claims})
            if watch:
                watch(game, claims)
            game.apply(strategy.move(game.view(seat), moves, claims, luck))
    except EndlessRules:
        pass
    return False
