"""Bots for every seat of one variant and mix.

A move comes from the mover's legal moves, the entries of the log that his seat has witnessed, his reading
of the others, and luck. The bots keep nothing between moves, so a game can be copied and played on.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from mafiacfg.analysis.balance.habits import Habits
from mafiacfg.analysis.balance.looks import NO_ONE, UNREAD, Knowledge, Look, Reading, Tips, witnessed
from mafiacfg.analysis.balance.luck import CARD, HUNCH, OPENING, Luck
from mafiacfg.analysis.balance.thieving import Box, Thieving
from mafiacfg.base.errors import EndlessRules
from mafiacfg.engine import Engine, Game
from mafiacfg.engine.state import Decision, State
from mafiacfg.language.players import seat_of
from mafiacfg.language.vocabulary import PASS
from mafiacfg.model.variant import Mix, Variant

WEIGHED = ("accuse", "offer", "choose")  # the decisions that depend on what a role wants
_MOVES_PER_PLAYER = 15  # past this, a game counts as one that does not end


class Idea(NamedTuple):
    """A kind of move: a role, the move's word, and how the player concerned looks."""

    role: str
    word: str
    look: Look


class Lessons(NamedTuple):
    """What the bots have worked out about a variant's rules."""

    bluffers: frozenset[Look] = frozenset()  # those who want to be accused
    gains: Mapping[Idea, float] = {}  # in the mover's chance to win, over passing or naming an unread player


class Table:
    """One variant and mix, ready for bots."""

    def __init__(self, variant: Variant, players: int, mix: Mix | None) -> None:
        self.variant, self.players, self.mix = variant, players, mix
        self.thieving, self.tips = Thieving(variant), Tips(variant)
        self._start = Engine(variant).start(players, mix)

    def __reduce__(self) -> tuple[Any, ...]:
        return Table, (self.variant, self.players, self.mix)

    def new_game(self) -> Game:
        return self._start.copy()


class Bots:
    def __init__(self, table: Table, habits: Habits, lessons: Lessons) -> None:
        self._table, self._greed, self._gains = table, habits.greed, lessons.gains
        self._read = Reading(table.variant, habits, lessons.bluffers)

    def play(self, game: Game, luck: Luck, until: tuple[str, ...] = (), first: str | None = None) -> bool:
        """Play until nobody can move, or one of some decisions is due. False if the game does not end."""
        state = game.state
        try:
            if first:
                game.apply(first)
            for _ in range(_MOVES_PER_PLAYER * self._table.players):
                decision = state.decision
                if decision is None or decision.kind in until:
                    return True
                game.apply(self.move(state, decision, luck))
        except EndlessRules:
            pass
        return False

    def move(self, state: State, decision: Decision, luck: Luck) -> str:
        seat, kind, moves = decision.seat, decision.kind, decision.moves
        if kind == "take":
            return self._table.thieving.take(seat, moves, _box_seen(state, seat), self._greed, luck)
        if kind in WEIGHED:
            return self.weigh(state, decision, luck)[0][0]
        if kind == "bag":
            return self._table.thieving.bag(seat, moves, _box_seen(state, seat), luck)
        if kind in ("deal", "draw"):
            return list(moves)[luck.below(len(moves), CARD, len(state.cards) % self._table.players)]
        return list(moves)[luck.below(len(moves), OPENING, seat)]

    def weigh(self, state: State, decision: Decision, luck: Luck) -> list[tuple[str, Idea]]:
        """Every move with its idea, the best first.

        Between moves that gain as much, he passes if he may; else he names one who seems to have loot,
        else one whom he cannot read, and among those he follows a hunch.
        """
        seat = decision.seat
        known = Knowledge(seat, witnessed(state, seat), self._table.tips)
        hidden_accused = next((who for who in known.accused[-1:] if who not in known.shown), None)
        ranked: list[tuple[tuple[float, ...], str, Idea]] = []
        for move, player in decision.moves.items():
            if move == PASS:
                ranked.append(((0, 0, 3), move, Idea(known.role, PASS, NO_ONE)))
                continue
            who = seat_of(player) if player else hidden_accused
            look = NO_ONE if who is None else known.looks.get(who) or self._read(state, luck, seat, who)
            idea = Idea(known.role, move.partition(" ")[0], look)
            # A second accusation may do what the first did not, but a third can wait.
            patience = min(1 - known.accused.count(who or 0), 0) if decision.kind == "accuse" else 0
            instinct = 2 if look[1] else look == UNREAD
            hunch = luck.between(HUNCH, seat, who or 0)
            ranked.append(((patience, self._gains.get(idea, 0), instinct, hunch), move, idea))
        ranked.sort(reverse=True)
        return [(move, idea) for _, move, idea in ranked]


def _box_seen(state: State, seat: int) -> Box:
    for entry in reversed(state.log):
        if entry[1] == "box" and entry[0] >> seat & 1:
            return entry[2], entry[3]
    raise AssertionError("the box is shown to whoever has it")
