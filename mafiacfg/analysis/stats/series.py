"""Which games make up each series, with its standings and its winner."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, cast

from mafiacfg.analysis.stats.dates import days_meant
from mafiacfg.analysis.stats.people import person
from mafiacfg.analysis.stats.results import Result
from mafiacfg.analysis.stats.written_game import NotWritten, WrittenGame, asking_only_of_winners
from mafiacfg.base.diagnostics import Diagnostic
from mafiacfg.base.fields import in_language
from mafiacfg.base.text import counted, joined
from mafiacfg.engine.series import Scoreboard, ScoredGame
from mafiacfg.language.parts import Part
from mafiacfg.language.state import State
from mafiacfg.language.trees import NOBODY, nodes
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.model.expressions import series_uses
from mafiacfg.model.variant import Variant


class PlayedSeries(NamedTuple):
    variant: Variant
    name: str  # as the log calls it, or else its days
    games: int
    standings: list[tuple[int, str, int]]  # place, name and points
    is_over: bool
    winners: list[str]  # none while it goes on, or if they are not known
    unknown: int  # how many of its games lack what it needs

    @property
    def title(self) -> str:
        parts = in_language(self.variant.name), self.name, counted(self.games, "game")
        return ", ".join(filter(None, parts))

    @property
    def verdict(self) -> str:
        if self.unknown:
            return f"Its winner is not known: the log says too little of {counted(self.unknown, 'game')}."
        return f"Won by {joined(self.winners)}." if self.is_over else "It is not over yet."

    def to_json(self) -> dict[str, Any]:
        return {
            "variant": self.variant.id,
            "name": self.name,
            "games": self.games,
            "finished": self.is_over,
            "winners": self.winners,
            "games_unknown": self.unknown,
            "players": [dict(zip(("place", "name", "points"), row, strict=True)) for row in self.standings],
        }


class _Tally:
    """One series, as far as its games have been met."""

    def __init__(self, first: Result) -> None:
        self.board = Scoreboard(asking_only_of_winners(first.variant))
        self.results: list[Result] = []
        self.champions: list[str] = []
        self.lacking: list[tuple[Result, str]] = []
        self.doubts: dict[object, Diagnostic] = {}
        self._due = ""  # who is to lead the next game, if the series says so
        used = (use for use in series_uses(first.variant) if use.path[1] not in ("next_boss", "options"))
        self._words = {node[0] for use in used for node in nodes(use.tree)} & WORDS.keys()

    def goes_on_with(self, result: Result) -> bool:
        """Unless the log names the series, most of a game's players tell which it is."""
        first, known = self.results[0], sum(person(name) in self.board.standings for name in result.names)
        is_same = (first.variant.id, person(first.series)) == (result.variant.id, person(result.series))
        return is_same and (bool(result.series) or known * 2 > result.players)

    def add(self, result: Result) -> ScoredGame:
        board, names = self.board, [person(name) for name in result.names]
        state = result.state or cast(State, WrittenGame(result, board.options(names)))
        game, lack = ScoredGame(names, sorted(result.winners), result.points or [0] * len(names)), ""
        try:
            self._require_seats(result)
            game = board.scored(names, state)
        except NotWritten as error:
            lack = "" if result.points else str(error)
        board.add(game)
        try:
            self.champions = board.champions(state)
        except NotWritten as error:
            lack = str(error)
        self.results.append(result)
        self.lacking += [(result, lack)] if lack else []
        self._question(result, game)
        self._due = ""
        with suppress(NotWritten):
            if board.variant.series.next_boss != NOBODY and result.is_in_order and not self.lacking:
                self._due = board.next_boss(state)
        return game

    def _question(self, result: Result, game: ScoredGame) -> None:
        if result.points and list(result.points) != list(game.points):
            points = ", ".join(f"{name} {n}" for name, n in zip(result.names, game.points, strict=True))
            message = f"By the rules the points are {points}, and that is counted."
            self.doubts[result.place] = Diagnostic("warning", "bad-result", message, result.place)
        if self._due in game.names[1:]:
            due = result.names[game.names.index(self._due)]
            message = f"By the rules {due} leads this game, not {result.names[0]}. It is counted as written."
            fix = "Name the players in their order round the table, from the one who leads."
            self.doubts.setdefault("order", Diagnostic("warning", "bad-result", message, result.place, fix))

    def _require_seats(self, result: Result) -> None:
        if result.state:
            return
        boss = result.variant.theft.boss_role
        if result.roles.get(0) != boss and self._words & {"first_boss", "games_led"}:
            raise NotWritten("who began as the boss")
        if not result.is_in_order and any(Part.SEATS in WORDS[it].reads for it in self._words):
            raise NotWritten("who sat where")

    def played(self, names: Mapping[str, str]) -> PlayedSeries:
        first, last = self.results[0], self.results[-1]
        spelt = {person(name): name for result in self.results for name in result.names} | {**names}
        return PlayedSeries(
            first.variant,
            first.series or " to ".join(filter(None, dict.fromkeys((first.date, last.date)))),
            len(self.results),
            [(place, spelt[key], standing.points) for place, key, standing in self.board.ranked()],
            bool(self.champions),
            [] if self.lacking else [spelt[key] for key in self.champions],
            len(self.lacking),
        )


class SeriesLedger:
    """Games outside the period still tell where a series starts, and how it stood."""

    def __init__(self, results: Sequence[Result]) -> None:
        self.points = Counter[str]()  # by person
        self._tallies: list[_Tally] = []
        going_on: list[_Tally] = []
        for result in map(_with_the_boss_first, _in_order_of_play(results)):
            if not (tally := next((it for it in reversed(going_on) if it.goes_on_with(result)), None)):
                going_on.append(tally := _Tally(result))
                self._tallies.append(tally)
            game = tally.add(result)
            if tally.champions:
                going_on.remove(tally)
            if result.is_in_period:
                self.points.update(dict(zip(game.names, game.points, strict=True)))
        self._tallies = [it for it in self._tallies if it.results[-1].is_in_period]

    def series(self, names: Mapping[str, str]) -> list[PlayedSeries]:
        return [tally.played(names) for tally in self._tallies]

    def warnings(self) -> Iterator[Diagnostic]:
        yield from (doubt for tally in self._tallies for doubt in tally.doubts.values())
        lacking: dict[tuple[str, str], list[Result]] = {}
        for result, what in (lack for tally in self._tallies for lack in tally.lacking):
            lacking.setdefault((result.place.file, what), []).append(result)
        for (_, what), games in lacking.items():
            message = f"The series needs to know {what}. The log lacks that for {counted(len(games), 'game')}"
            message += ", so the standings lack points, or the series a winner."
            fix = "Add that, or the game's `moves`, or each player's `points`."
            yield Diagnostic("warning", "points-unknown", message, games[0].place, fix)


def _in_order_of_play(results: Sequence[Result]) -> list[Result]:
    """By day if each game has one, and else as they are written. Those after the period are left out."""
    games = [result for result in results if result.variant.series_points and result.names]
    if all(len(days_meant(game.date)) == 1 for game in games):
        games.sort(key=lambda game: min(days_meant(game.date)))
    while games and not games[-1].is_in_period:
        games.pop()
    return games


def _with_the_boss_first(result: Result) -> Result:
    """A log may name him in a column of his own, and the players in the same order for every game."""
    bosses = [seat for seat, role in result.roles.items() if role == result.variant.theft.boss_role]
    if result.state or not (first := min(bosses, default=0)):
        return result
    return replace(
        result,
        names=result.names[first:] + result.names[:first],
        points=result.points[first:] + result.points[:first],
        winners=frozenset((seat - first) % result.players for seat in result.winners),
        roles={(seat - first) % result.players: role for seat, role in result.roles.items()},
    )
