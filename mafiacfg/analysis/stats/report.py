"""Results added up: by player, by role, by ending and by mix."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import product
from typing import Any, NamedTuple

from mafiacfg.analysis.stats.dates import days_meant
from mafiacfg.analysis.stats.people import People, is_guest, person
from mafiacfg.analysis.stats.rates import ASSUMPTIONS, Rate
from mafiacfg.analysis.stats.results import Result
from mafiacfg.analysis.stats.series import PlayedSeries, SeriesLedger
from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.fields import in_language
from mafiacfg.base.text import counted
from mafiacfg.i18n.nouns import bare_name
from mafiacfg.mixes import describe, whole_mix
from mafiacfg.model.variant import Mix, Variant


class Group(NamedTuple):
    """How some games went. An ending's rate is its share of those whose ending is known."""

    games: int
    endings: list[Rate]
    roles: list[Rate]

    def to_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "endings": [{"ending": it.id, **it.to_json(games=it.wins)} for it in self.endings],
            "roles": [{"role": it.id, **it.to_json(players=it.tries, wins=it.wins)} for it in self.roles],
        }


class PlayedMix(NamedTuple):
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
        setup = {"variant": self.variant.id, "name": self.name, "players": self.players, "mix": {**self.mix}}
        return setup | self.played.to_json()


@dataclass(frozen=True)
class StatsReport:
    players: list[Rate]  # most points first, then most wins
    overall: Group
    mixes: list[PlayedMix]  # most played first
    days: tuple[date, date] | None  # the first and the last, if every game has a clear date
    diagnostics: list[Diagnostic]
    uncounted: int  # games that could not be read, or did not end
    outside: int  # games of other days than were asked for
    points: Mapping[str, int]  # by a player's id, if any game is of a series
    series: Sequence[PlayedSeries]

    @property
    def summary(self) -> str:
        days = " to ".join(map(str, dict.fromkeys(self.days or ())))
        parts = [counted(self.overall.games, "game"), counted(len(self.players), "player"), days]
        left_out = f" Not counted: {counted(self.uncounted, 'game')}." if self.uncounted else ""
        left_out += f" Outside the period: {counted(self.outside, 'game')}." if self.outside else ""
        return f"{', '.join(filter(None, parts))}.{left_out}"

    def ranked(self) -> Iterator[tuple[int, Rate]]:
        """Equal figures share a place."""
        places: dict[tuple[int, int, int], int] = {}
        for place, row in enumerate(self.players, start=1):
            yield places.setdefault((self.points.get(row.id, 0), row.wins, row.games), place), row

    def to_json(self) -> dict[str, Any]:
        players = [row.to_json(wins=row.wins, place=place) for place, row in self.ranked()]
        for player, row in zip(players, self.players if self.points else (), strict=False):
            player["points"] = self.points[row.id]
        return {
            "players": players,
            "series": [series.to_json() for series in self.series],
            "mixes": [mix.to_json() for mix in self.mixes],
            **self.overall.to_json(),
            "uncounted": self.uncounted,
            "outside": self.outside,
            "intervals": ASSUMPTIONS,
            "diagnostics": [found.to_json() for found in self.diagnostics],
        }


def add_up(results: list[Result], notes: list[Diagnostic], uncounted: int, outside: int) -> StatsReport:
    notes = [*notes, *_seat_bosses(results)]
    ledger, results = SeriesLedger(results), [result for result in results if result.is_in_period]
    people, rates = People(), defaultdict[str, Rate](Rate)
    by_mix: dict[object, list[Result]] = {}
    for result in results:
        named = {seat: name for seat, name in enumerate(result.names) if not is_guest(name)}
        people.meet([*named.values()], result.place)
        for seat, name in named.items():
            rates[person(name)].add(seat in result.winners)
        by_mix.setdefault((result.variant.id, result.players, *result.mix.items()), []).append(result)
    for what, places in {
        "{} with no names under `players`": [it.place for it in results if not it.names],
        "the unnamed guests of {}": [it.place for it in results if any(map(is_guest, it.names))],
    }.items():
        if places:
            message = f"The standings leave out {what.format(counted(len(places), 'game'))}."
            notes.append(Diagnostic("note", "skipped", message, Place(places[0].file, places[0].line)))
    players = [replace(rate, id=key, name=people.name_of(key)) for key, rate in rates.items()]
    players.sort(key=lambda row: (-ledger.points[row.id], -row.wins, row.games, row.id))
    points = {key: ledger.points[key] for key in rates if ledger.points}
    series = ledger.series({row.id: row.name for row in players})
    mixes = [PlayedMix(it[0].variant, it[0].players, it[0].mix, _group(it)) for it in by_mix.values()]
    mixes.sort(key=lambda mix: (-mix.played.games, mix.players))
    days = [days_meant(typed) for typed in {result.date for result in results}]
    span = (min(map(min, days)), max(map(max, days))) if {len(meant) for meant in days} == {1} else None
    notes += (*ledger.warnings(), *people.notes())
    return StatsReport(players, _group(results), mixes, span, notes, uncounted, outside, points, series)


def _seat_bosses(results: Sequence[Result]) -> list[Diagnostic]:
    """The first player is the boss, unless a game shows that its file names them in no order."""
    unordered: dict[str, Diagnostic] = {}
    for it in (it for it in results if it.against_order):
        name = bare_name(it.variant, it.variant.theft.boss_role)
        message = f"{it.against_order} So in this file the first player is not counted as the {name}."
        fix = f"Name the {name} first, and count seats from 0. Or give a column `{name}`."
        unordered.setdefault(it.place.file, Diagnostic("warning", "bad-result", message, it.place, fix))
    for it in (it for it in results if it.lacks_boss and it.place.file not in unordered):
        it.roles = {0: it.variant.theft.boss_role, **it.roles}
    return list(unordered.values())


def _group(results: Sequence[Result]) -> Group:
    roles: dict[str, Rate] = {}
    for result in results:
        won = Counter(role for seat, role in result.roles.items() if seat in result.winners)
        for id, holders in Counter(result.roles.values()).items():
            roles.setdefault(id, Rate(id, result.variant.name_of(id))).add(won[id], holders)
    names = {it.ending: in_language(it.variant.endings[it.ending].name) for it in results[::-1] if it.ending}
    endings = [Rate(id, name) for id, name in names.items()]
    for row, ending in product(endings, filter(None, (result.ending for result in results))):
        row.add(row.id == ending)
    endings.sort(key=lambda row: (-row.wins, row.name))
    most_played = sorted(roles.values(), key=lambda row: (-row.games, -row.value, row.name))
    return Group(len(results), endings, most_played)
