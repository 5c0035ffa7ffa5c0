"""Trains tables that play to win, and measures what one seat still gains by playing otherwise."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from mafiacfg.analysis.balance.arena import Arena, Blocks, Entrant, total
from mafiacfg.analysis.balance.estimates import Deviation
from mafiacfg.analysis.balance.rows import compared
from mafiacfg.analysis.balance.sampling import GAMES, Deviant, Run
from mafiacfg.bots.practice.fictitious_play import Average, BestResponse, Settled, Trying
from mafiacfg.bots.tactics import Payoffs, Tactics

_FIRST_ROUNDS, _OWN_ROUNDS = 10, 5
_DOUBT_REGAINED = 0.2
_HEATS, _TRIES = 3, 2  # of the seats that look for a better way; and responses in each heat


class Workload(NamedTuple):
    """Numbers of games."""

    first: float  # in which the first table learns alone
    own: float  # in which each table goes on learning
    shown: float  # that each then plays for the report
    responding: float  # in which single seats look for a better way
    scored: float  # in which the best of those is tried

    @classmethod
    def beside(cls, games: float) -> Workload:
        """For casual tables that play this many."""
        return cls(0.4 * games, 0.2 * games, 0.22 * games, 0.25 * games, 0.17 * games)

    def total(self, tables: int) -> float:
        return self.first + tables * (self.own + self.shown) + self.responding + 2 * self.scored


def learned(
    arena: Arena, entrants: Sequence[Entrant], seed: int, first: float, own: Sequence[float]
) -> list[Run]:
    """For each table, a run of no games with the tactics that it settles on.

    All start from what one has learned and go on with the same luck, so only their rules part them. That is
    the first table, or among several pieces the one that has none.
    """
    (start,) = _trained(
        arena,
        entrants[1:2] if entrants[3:] else entrants[:1],
        Average(""),
        f"{seed} first",
        _FIRST_ROUNDS,
        [first],
    )
    tables = _trained(arena, entrants, start, f"{seed} own", _OWN_ROUNDS, own)
    return [
        Run(*it, Settled(table), f"{seed} shown", range(0))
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


def deviation(arena: Arena, table: Run, watched: Blocks, games: Workload) -> Deviation:
    """Each seat alone learns a best response to the table. The most promising one plays fresh games.

    They start from all that the table knows and that its `watched` games show, and try what might be better.
    """
    usual = table.style if isinstance(table.style, Tactics) else Tactics()
    payoffs = usual.payoffs.after((), _DOUBT_REGAINED) if isinstance(usual, Settled) else Payoffs()
    met = total([watched]).samples
    payoffs, seats = payoffs.after(met), list(range(table.table.players))
    for heat in range(_HEATS):
        numbers = range(ceil(games.responding / _HEATS / _TRIES / len(seats)))
        for name in (f"{table.seed} heat {heat} {number}" for number in range(_TRIES)):
            response = BestResponse(name, usual, payoffs, is_exploring=True)
            runs = [
                table._replace(seed=f"{name} {s}", numbers=numbers, deviant=Deviant(s, response))
                for s in seats
            ]
            samples = total(arena.play(runs)).samples
            payoffs, met = payoffs.after(samples), met + samples
        response = BestResponse(f"{name} best", usual, payoffs)
        seats = response.by_promise(seats, met)[: 1 if heat else (len(seats) + 1) // 3 or 1]
    (seat,) = seats
    plain = table._replace(seed=f"{table.seed} scored", numbers=range(ceil(games.scored)))
    ours, theirs = arena.play([plain._replace(deviant=Deviant(seat, response)), plain])
    gain, count = compared(ours, theirs, (("seat", seat), GAMES)), len(plain.numbers)
    # Games that all happen to agree do not prove that none would differ.
    return Deviation(seat, gain._replace(error=max(gain.error, 1 / count)), count)
