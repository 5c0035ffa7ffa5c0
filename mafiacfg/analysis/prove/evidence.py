"""All that play can show: the rules that fire, the roles that win, and a game for each flaw."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mafiacfg.analysis.prove.watch import CLASH, MEETING, How
from mafiacfg.language.players import REFEREE, seats
from mafiacfg.language.state import Entry, Setup, State
from mafiacfg.language.vocabulary import PASS
from mafiacfg.model.variant import JOKER

NO_WINNER = "no-winner"  # about an ending
STUCK = "stuck"  # about a kind of decision, or BOSS_IS_OUT
TRAP = "trap"  # no ending can be reached
LOOP = "loop"  # a position comes round again
RUNAWAY = "runaway"  # the last move passes a limit of the engine; about its message
NOBODY = "nobody"  # about the key path of an effect
CIRCLE = "circle"  # about the roles whose `wins_if` hang on each other
# In the order of the report: causes first.
HOLES = (NOBODY, CLASH, CIRCLE, NO_WINNER, STUCK, TRAP, RUNAWAY, LOOP)

BOSS_IS_OUT = "boss is out"

# What is as it should be. The first is about a rule, the second an ending, and the others a role.
FIRES, ENDS, IS_HAD, FINISHES, SURVIVES, WINS = "fires", "ends", "is had", "finishes", "survives", "wins"


class Sighting(NamedTuple):
    kind: str  # one of those above, or one that the watch logs
    about: tuple[str | int, ...] = ()

    @classmethod
    def of(cls, entry: Entry) -> Sighting:
        return cls(entry[1], entry[2:])

    @property
    def needs_a_game(self) -> bool:
        return self.kind == MEETING or self.kind in HOLES

    @property
    def gist(self) -> Hashable:
        """The search looks for only one of the sightings that have the same."""
        if self.kind == MEETING:  # of two pieces, by whichever rules
            return MEETING, frozenset(map(owner_of, self.about[:2]))
        return self.kind, {CLASH: self.about[:2], RUNAWAY: ()}.get(self.kind, self.about)

    @property
    def way(self) -> Hashable:
        """Sightings with the same are reported once."""
        if self.kind != MEETING:
            return self.gist
        rule, other, _, how = self.about
        return owner_of(rule), owner_of(other), How.REPLACES if how == How.CAN_STOP else how


def owner_of(rule: object) -> str:
    return str(rule).partition(".")[0]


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


def sightings(state: State, *, has_stopped: bool) -> Iterator[Sighting]:
    """What a position and its log show, apart from who wins."""
    believed = None  # the entry after such a note shows a player a role that he does not have
    for entry in state.log:
        if (kind := entry[1]) == "role":
            if entry[2:] != believed:
                yield Sighting(IS_HAD, entry[3:])
            believed = None
        elif entry[0] != REFEREE:
            continue
        elif kind == "rule":
            yield Sighting(FIRES, entry[2:3])
        elif kind == "believes":
            believed = entry[2:]
        elif kind == NOBODY:
            yield Sighting(NOBODY, entry[2])
        elif kind == CIRCLE:
            yield Sighting(CIRCLE, tuple(sorted({state.roles[seat] or "" for seat in entry[2]})))
        elif kind in (MEETING, CLASH):
            yield Sighting.of(entry)
    if state.over:
        yield Sighting(ENDS, (state.ending or "",))
        if not state.winners:
            yield Sighting(NO_WINNER, (state.ending or "",))
    elif has_stopped:
        asked = next(entry[3] for entry in reversed(state.log) if entry[1] == "turn")
        yield Sighting(STUCK, (BOSS_IS_OUT if state.boss & state.out else asked,))


@dataclass
class Observations:
    """What real games have shown."""

    seen: set[Hashable] = field(default_factory=set)  # gists
    games: dict[Sighting, Playthrough] = field(default_factory=dict)

    def __contains__(self, sighting: Sighting) -> bool:
        """Every trap holds a circle."""
        return sighting.gist in self.seen or (sighting.kind == LOOP and Sighting(TRAP) in self.seen)

    def note(self, state: State, moves: Sequence[str]) -> None:
        """Take in the position that these moves lead to, and its log."""
        for sighting in set(sightings(state, has_stopped=not state.decision)):
            self.keep(sighting, state.setup, moves)
        if state.over:
            groups = {FINISHES: state.everyone, SURVIVES: state.everyone & ~state.out, WINS: state.winners}
            self.seen.update(
                (kind, (state.roles[seat],)) for kind, group in groups.items() for seat in seats(group)
            )
            # A role that was given up on the way has still led to a win.
            shown = [entry[2:] for entry in state.log if entry[1] == "role" and state.winners >> entry[2] & 1]
            believed = [entry[2:] for entry in state.log if entry[1] == "believes"]
            self.seen.update((WINS, had[1:]) for had in shown if had not in believed)

    def keep(self, sighting: Sighting, setup: Setup, moves: Sequence[str]) -> None:
        self.seen.add(sighting.gist)
        if sighting.needs_a_game and (
            sighting not in self.games or spoken(moves) < spoken(self.games[sighting].moves)
        ):
            self.games[sighting] = Playthrough(setup, tuple(moves))

    def merge(self, other: Observations) -> None:
        self.seen |= other.seen
        for sighting, game in other.games.items():
            self.games[sighting] = min(game, self.games.get(sighting, game), key=lambda game: game.length)

    def has(self, kind: str, id: str) -> bool:
        return (kind, (id,)) in self.seen

    def distinct(self) -> list[Sighting]:
        """Of those that have a game, the one with the shortest for each way."""
        found: dict[Hashable, Sighting] = {}
        for sighting in sorted(self.games, key=lambda it: (self.games[it].length, repr(it))):
            if sighting.kind != LOOP or Sighting(TRAP) not in self.games:
                found.setdefault(sighting.way, sighting)
        return list(found.values())
