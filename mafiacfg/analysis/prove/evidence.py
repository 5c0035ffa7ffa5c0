"""All that play has shown: the rules that fired, the roles that won, and a game for each flaw."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mafiacfg.analysis.prove.conflicts import CLASH, MEETING, TIE
from mafiacfg.language.players import REFEREE, seats
from mafiacfg.language.state import Setup, State
from mafiacfg.language.vocabulary import PASS
from mafiacfg.model.variant import JOKER

NO_WINNER = "no-winner"  # about an ending
STUCK = "stuck"  # about a kind of decision, or BOSS_IS_OUT
TRAP = "trap"  # no ending can be reached
LOOP = "loop"  # a position comes round again
RUNAWAY = "runaway"  # the last move passes a limit of the engine; about its message
NOBODY = "nobody"  # about the key path of an effect
CIRCLE = "circle"  # about the roles whose `wins_if` hang on each other

BOSS_IS_OUT = "boss is out"


class Sighting(NamedTuple):
    kind: str  # one of those above, or one that the watch logs
    about: tuple[str | int, ...] = ()


class Playthrough(NamedTuple):
    """A game from its first move, as `Game.apply` takes them."""

    setup: Setup
    moves: tuple[str, ...]

    @property
    def length(self) -> tuple[object, ...]:
        """Orders any two games, so that the one kept does not depend on which came first."""
        players, mix, _ = self.setup
        return players, spoken(self.moves), mix[JOKER], self.moves, tuple(mix.items())


def spoken(moves: Sequence[str]) -> int:
    """How many moves there are to tell."""
    return len(moves) - moves.count(PASS)


def sightings(state: State) -> Iterator[Sighting]:
    """What a position and its log show."""
    for entry in state.log:
        if entry[0] == REFEREE:
            if entry[1] == "nobody":
                yield Sighting(NOBODY, entry[2])
            elif entry[1] == CIRCLE:
                yield Sighting(CIRCLE, tuple(sorted({state.roles[seat] or "" for seat in entry[2]})))
            elif entry[1] in (MEETING, CLASH, TIE):
                yield Sighting(entry[1], entry[2:])
    if state.over:
        if not state.winners:
            yield Sighting(NO_WINNER, (state.ending or "",))
    elif state.decision is None:
        asked = next(entry[3] for entry in reversed(state.log) if entry[1] == "turn")
        yield Sighting(STUCK, (BOSS_IS_OUT if state.boss & state.out else asked,))


@dataclass
class Observations:
    rules: set[str] = field(default_factory=set)
    endings: set[str] = field(default_factory=set)
    roles: set[str] = field(default_factory=set)  # that somebody had
    finishers: set[str] = field(default_factory=set)  # roles that somebody had at an ending
    survivors: set[str] = field(default_factory=set)  # roles that were in play at an ending
    winners: set[str] = field(default_factory=set)  # roles
    games: dict[Sighting, Playthrough] = field(default_factory=dict)

    def note(self, state: State, moves: Sequence[str]) -> None:
        """Take in the position that these moves lead to, and its log."""
        believed = None  # the entry after such a note shows a player a role that he does not have
        for entry in state.log:
            if entry[1] == "rule":
                self.rules.add(entry[2])
            elif entry[1] == "believes":
                believed = entry[2:]
            elif entry[1] == "role" and entry[2:] == believed:
                believed = None
            elif entry[1] == "role":
                self.roles.add(entry[3])
                if state.over and state.winners >> entry[2] & 1:
                    self.winners.add(entry[3])  # a role that was given up on the way has still led to a win
        if state.over:
            self.endings.add(state.ending or "")
            self.finishers.update(filter(None, state.roles))
            self.survivors.update([state.roles[seat] or "" for seat in seats(state.everyone & ~state.out)])
            self.winners.update([state.roles[seat] or "" for seat in seats(state.winners)])
        for sighting in sightings(state):
            self.keep(sighting, state.setup, moves)

    def keep(self, sighting: Sighting, setup: Setup, moves: Sequence[str]) -> None:
        if sighting not in self.games or spoken(moves) < spoken(self.games[sighting].moves):
            self.games[sighting] = Playthrough(setup, tuple(moves))

    def merge(self, other: Observations) -> None:
        self.rules |= other.rules
        self.endings |= other.endings
        self.roles |= other.roles
        self.finishers |= other.finishers
        self.survivors |= other.survivors
        self.winners |= other.winners
        for sighting, witness in other.games.items():
            self.games[sighting] = min(
                witness, self.games.get(sighting, witness), key=lambda game: game.length
            )

    def pairs(self, kind: str) -> set[tuple[str | int, ...]]:
        """The two rules of each entry of this kind that the watch has logged."""
        return {sighting.about[:2] for sighting in self.games if sighting.kind == kind}
