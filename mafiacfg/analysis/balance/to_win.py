"""Trains tables that play to win, and measures what one seat still gains by playing otherwise."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from mafiacfg.analysis.balance.arena import Arena, Blocks, Entrant, total
from mafiacfg.analysis.balance.estimates import Deviation
from mafiacfg.analysis.balance.rows import compared
from mafiacfg.analysis.balance.sampling import GAMES, Deviant, Run
from mafiacfg.bots.practice.fictitious_play import Average, BestResponse, Exploring, Trembling, Trying
from mafiacfg.bots.tactics import Payoffs, Tactics

_FIRST_ROUNDS, _OWN_ROUNDS = 10, 5
_MOST_GAMES = 5_000  # casual ones, past which the tables that play to win do no more
_DOUBT_REGAINED = 0.2
_NO_ROOM = 0.97  # a seat that wins this often has next to nothing to gain
_TRIES, _HEATS = 4, 3  # rounds in which single seats explore; and in which the best of them is found


class Workload(NamedTuple):
    """Numbers of games."""

    first: float  # in which one table learns alone
    own: float  # in which each table goes on learning
    shown: float  # that each then plays for the report
    responding: float  # in which single seats look for a better way

    @classmethod
    def beside(cls, games: float) -> Workload:
        """For casual tables that play this many."""
        return cls(*(share * min(games, _MOST_GAMES) for share in (0.44, 0.2, 0.2, 0.38)))

    def total(self, tables: int) -> float:
        return self.first + tables * (self.own + self.shown) + self.responding + self.shown


def learned(
    arena: Arena, entrants: Sequence[Entrant], seed: int, games: Workload, own: Sequence[float] = ()
) -> list[Run]:
    """For each table, a run of no games with the tactics that it settles on.

    All start from what one has learned and go on with the same luck, so only their rules part them. That is
    the first table, or among several pieces the one that has none. `own` has the games of each table.
    """
    pioneer = entrants[1 if entrants[3:] else 0]
    (start,) = _trained(arena, [pioneer], Average(""), f"{seed} first", _FIRST_ROUNDS, [games.first])
    tables = _trained(arena, entrants, start, f"{seed} own", _OWN_ROUNDS, own or [games.own] * len(entrants))
    return [
        Run(*it, Trembling(table), f"{seed} shown", range(0))
        for it, table in zip(entrants, tables, strict=True)
    ]


def _trained(
    arena: Arena, entrants: Sequence[Entrant], start: Average, seed: str, rounds: int, games: Sequence[float]
) -> list[Average]:
    tables = [start] * len(entrants)
    for name in (f"{seed} {round}" for round in range(rounds)):
        runs = [
            Run(*entrant, Trying(table), name, range(ceil(own / rounds)))
            for entrant, table, own in zip(entrants, tables, games, strict=True)
        ]
        results = zip(tables, arena.play(runs), strict=True)
        tables = [Average(name, table, total([played]).samples) for table, played in results]
    return tables


def deviation(arena: Arena, table: Run, shown: Blocks, games: float) -> Deviation:
    """Each seat alone learns a best response to the table, in so many games between them.

    The one who gains most then plays with the luck of the table's `shown` games, which he has not met.
    """
    usual = table.style if isinstance(table.style, Tactics) else Tactics()
    payoffs = usual.payoffs.after((), _DOUBT_REGAINED) if isinstance(usual, Trembling) else Payoffs()
    wins, everyone = total([shown]).counts, range(table.table.players)
    seats = [seat for seat in everyone if wins["seat", seat] < _NO_ROOM * wins[GAMES]] or [*everyone]

    def each_seat(tactics: Tactics, share: float) -> list[Run]:
        numbers = range(ceil(share * games / len(seats)))
        run = table._replace(seed=f"{table.seed} {tactics.name}", numbers=numbers)
        return [run._replace(deviant=Deviant(seat, tactics)) for seat in seats]

    for number in range(_TRIES):
        runs = each_seat(Exploring(f"try {number}", payoffs), 0.5 / _TRIES)
        payoffs = payoffs.after(total(arena.play(runs)).samples)
    gains = dict.fromkeys(seats, 0)
    for number in range(_HEATS):  # successive halving, against the table's way with the same luck
        runs = each_seat(BestResponse(f"heat {number}", usual, payoffs), 0.5 / (_HEATS + 1))
        plain, *played = (total([it]) for it in arena.play([runs[0]._replace(deviant=None), *runs]))
        for seat, tally in zip(seats, played, strict=True):
            gains[seat] += tally.counts["seat", seat] - plain.counts["seat", seat]
            payoffs = payoffs.after(tally.samples)
        seats = sorted(seats, key=lambda seat: (-gains[seat], wins["seat", seat]))[: ceil(len(seats) / 2)]
    best, count = Deviant(seats[0], BestResponse("best", usual, payoffs)), wins[GAMES]
    (scored,) = arena.play([table._replace(numbers=range(count), deviant=best)])
    gain = compared(scored, shown, (("seat", best.seat), GAMES))
    # Games that all happen to agree do not prove that none would differ.
    return Deviation(best.seat, gain._replace(error=max(gain.error, 1 / count)), count)
