"""Results added up: by player, by role, by ending and by mix."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, NamedTuple

from mafiacfg.analysis.stats.dates import days_meant
from mafiacfg.analysis.stats.intervals import ASSUMPTIONS, Rate
from mafiacfg.analysis.stats.people import People, is_guest, person
from mafiacfg.analysis.stats.results import Result
from mafiacfg.analysis.stats.series import PlayedSeries, SeriesLedger
from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.fields import in_language
from mafiacfg.base.text import counted
from mafiacfg.i18n.nouns import without_article
from mafiacfg.mixes import describe, whole_mix
from mafiacfg.model.variant import Mix, Variant


class NamedRate(NamedTuple):
    id: str
    name: str
    rate: Rate


@dataclass(frozen=True)
class Group:
    """How some games went. An ending's rate is its share of those whose ending is known."""

    games: int
    endings: list[NamedRate]
    roles: list[NamedRate]

    def to_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "endings": [
                {"ending": id, "name": name, "games": rate.wins, **rate.figures()}
                for id, name, rate in self.endings
            ],
            "roles": [
                {
                    "role": id,
                    "name": name,
                    "games": rate.games,
                    "players": rate.tries,
                    "wins": rate.wins,
                    **rate.figures(),
                }
                for id, name, rate in self.roles
            ],
        }


@dataclass(frozen=True)
class PlayedMix:
    variant: Variant
    players: int
    mix: Mix
    played: Group

    @property
    def name(self) -> str:
        """Of the named mixes that are this one, the last: a variant's own come after those it inherits."""
        names = [
            in_language(named.name)
            for named in self.variant.mixes.values()
            if named.players == self.players and whole_mix(self.variant, self.players, named.mix) == self.mix
        ]
        return names[-1] if names else ""

    @property
    def title(self) -> str:
        return ", ".join(filter(None, (self.name, f"{self.players} players", in_language(self.variant.name))))

    @property
    def pieces(self) -> str:
        return "Dealt from cards" if self.variant.deck else describe(self.variant, self.mix)

    def to_json(self) -> dict[str, Any]:
        setup = {
            "variant": self.variant.id,
            "name": self.name,
            "players": self.players,
            "mix": dict(self.mix),
        }
        return setup | self.played.to_json()


@dataclass(frozen=True)
class StatsReport:
    players: list[NamedRate]  # most points first, then most wins
    overall: Group
    mixes: list[PlayedMix]  # most played first
    days: tuple[date, date] | None  # the first and the last, if every game has a clear date
    diagnostics: list[Diagnostic]
    uncounted: int = 0  # games that could not be read, or did not end
    outside: int = 0  # games of other days than were asked for
    points: Mapping[str, int] = field(default_factory=dict)  # by a player's id, if any game is of a series
    series: Sequence[PlayedSeries] = ()

    @property
    def summary(self) -> str:
        days = " to ".join(map(str, dict.fromkeys(self.days or ())))
        parts = [counted(self.overall.games, "game"), counted(len(self.players), "player"), days]
        left_out = f" Not counted: {counted(self.uncounted, 'game')}." if self.uncounted else ""
        left_out += f" Outside the period: {counted(self.outside, 'game')}." if self.outside else ""
        return f"{', '.join(filter(None, parts))}.{left_out}"

    def ranked(self) -> Iterator[tuple[int, NamedRate]]:
        """Equal figures share a place."""
        places: dict[tuple[int, int, int], int] = {}
        for place, row in enumerate(self.players, start=1):
            yield places.setdefault((self.points.get(row.id, 0), row.rate.wins, row.rate.games), place), row

    def to_json(self) -> dict[str, Any]:
        return {
            "players": [
                {"name": name, "games": rate.games, "wins": rate.wins, "place": place, **rate.figures()}
                | ({"points": self.points[id]} if self.points else {})
                for place, (id, name, rate) in self.ranked()
            ],
            "series": [series.to_json() for series in self.series],
            "mixes": [mix.to_json() for mix in self.mixes],
            **self.overall.to_json(),
            "uncounted": self.uncounted,
            "outside": self.outside,
            "intervals": ASSUMPTIONS,
            "diagnostics": [found.to_json() for found in self.diagnostics],
        }


def add_up(
    results: Sequence[Result], diagnostics: Sequence[Diagnostic] = (), uncounted: int = 0, outside: int = 0
) -> StatsReport:
    results, notes = _with_bosses(results)
    ledger, results = SeriesLedger(results), [result for result in results if result.is_in_period]
    people, rates = People(), defaultdict[str, Rate](Rate)
    by_mix: dict[object, list[Result]] = {}
    for result in results:
        named = {seat: name for seat, name in enumerate(result.names) if not is_guest(name)}
        people.meet([*named.values()], result.place)
        for seat, name in named.items():
            rates[person(name)].add(seat in result.winners)
        by_mix.setdefault((result.variant.id, result.players, *result.mix.items()), []).append(result)
    if nameless := [result for result in results if not result.names]:
        message = f"The standings leave out {counted(len(nameless), 'game')} with no names under `players`."
        notes.append(
            Diagnostic("note", "skipped", message, Place(nameless[0].place.file, nameless[0].place.line))
        )
    if guests := [result.place for result in results if any(map(is_guest, result.names))]:
        message = f"The standings leave out the unnamed guests of {counted(len(guests), 'game')}."
        notes.append(Diagnostic("note", "skipped", message, Place(guests[0].file, guests[0].line)))
    players = [NamedRate(key, people.name_of(key), rate) for key, rate in rates.items()]
    points = {key: ledger.points[key] for key in rates if ledger.points}
    series = ledger.series({row.id: row.name for row in players})
    players.sort(key=lambda row: (-ledger.points[row.id], -row.rate.wins, row.rate.games, row.id))
    mixes = [
        PlayedMix(games[0].variant, games[0].players, games[0].mix, _group(games))
        for games in by_mix.values()
    ]
    mixes.sort(key=lambda mix: (-mix.played.games, mix.players))
    days = [days_meant(typed) for typed in {result.date for result in results}]
    span = (min(map(min, days)), max(map(max, days))) if {len(meant) for meant in days} == {1} else None
    notes = [*diagnostics, *notes, *ledger.warnings(), *people.notes()]
    return StatsReport(players, _group(results), mixes, span, notes, uncounted, outside, points, series)


def _with_bosses(results: Sequence[Result]) -> tuple[list[Result], list[Diagnostic]]:
    """The first player is the Godfather, unless a game shows that its file names them in no order."""
    unordered: dict[str, Diagnostic] = {}
    for result in (result for result in results if result.against_order):
        name = without_article(result.variant.name_of(result.variant.theft.boss_role))
        message = f"{result.against_order} So in this file the first player is not counted as the {name}."
        fix = f"Name the {name} first, and count seats from 0. Or give a column `{name}`."
        unordered.setdefault(
            result.place.file, Diagnostic("warning", "bad-result", message, result.place, fix)
        )
    return [
        replace(result, roles={0: result.variant.theft.boss_role, **result.roles})
        if result.lacks_boss and result.place.file not in unordered
        else result
        for result in results
    ], list(unordered.values())


def _group(results: Sequence[Result]) -> Group:
    roles: dict[str, NamedRate] = {}
    names: dict[str, str] = {}
    for result in results:
        won = Counter(role for seat, role in result.roles.items() if seat in result.winners)
        for id, holders in Counter(result.roles.values()).items():
            roles.setdefault(id, NamedRate(id, result.variant.name_of(id), Rate())).rate.add(won[id], holders)
        if result.ending:
            names.setdefault(result.ending, in_language(result.variant.endings[result.ending].name))
    endings = [NamedRate(id, name, Rate()) for id, name in names.items()]
    for ending in filter(None, (result.ending for result in results)):
        for row in endings:
            row.rate.add(row.id == ending)
    endings.sort(key=lambda row: (-row.rate.wins, row.name))
    return Group(
        len(results),
        endings,
        sorted(roles.values(), key=lambda row: (-row.rate.games, -row.rate.value, row.name)),
    )
