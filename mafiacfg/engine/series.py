"""Keeps the score of a series. Players go by their names, since each game seats them anew."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from mafiacfg.engine.evaluation import compile_tree
from mafiacfg.language.players import seats
from mafiacfg.language.state import Setup, Standing, State
from mafiacfg.language.trees import Tree
from mafiacfg.model.options import OptionValue
from mafiacfg.model.variant import Variant


class ScoredGame(NamedTuple):
    names: Sequence[str]  # by seat, so the first boss comes first
    winners: Sequence[int]  # seats
    points: Sequence[int]  # by seat


class Scoreboard:
    """A `state` is that of a game which is over: for `scored` one to be added, and else the last added."""

    def __init__(self, variant: Variant, games: Iterable[ScoredGame] = ()) -> None:
        self.variant = variant
        self.games: list[ScoredGame] = []
        self.standings: dict[str, Standing] = {}
        for game in games:
            self.add(game)

    def options(self, names: Sequence[str]) -> dict[str, OptionValue]:
        """Those that the series sets for the next game, in which the players sit like this."""
        variant = self.variant
        state = State(Setup(len(names), {}, variant.option_values), 0, 0, {}, {})
        self._seat(state, names, len(self.games) + 1)
        values = {id: self._value(tree, state) for id, tree in variant.series.options.items()}
        return {
            id: min(max(it, variant.options[id].min), variant.options[id].max) if type(it) is int else it
            for id, it in values.items()
        }

    def scored(self, names: Sequence[str], state: State) -> ScoredGame:
        self._seat(state, names, len(self.games) + 1)
        points = [0] * len(names)
        for score in self.variant.series_points.values():
            for seat in seats(self._value(score.who, state)):
                state.me = 1 << seat
                points[seat] += self._value(score.points, state)
        return ScoredGame(names, seats(state.winners), points)

    def add(self, game: ScoredGame) -> None:
        self.games.append(game)
        for seat, name in enumerate(game.names):
            points, wins, games_led = self.standings.get(name, Standing())
            self.standings[name] = Standing(
                points + game.points[seat], wins + (seat in game.winners), games_led + (seat == 0)
            )

    def length(self, state: State) -> int:
        """The most games that it can have, or 0 for no limit."""
        return int(self._value(self.variant.series.games, state))

    def champions(self, state: State) -> list[str]:
        """Who has won the series. There are none while it goes on."""
        series, names = self.variant.series, self._after_the_last_game(state)
        best = max(standing.points for standing in self.standings.values())
        if not (
            0 < self.length(state) <= len(self.games)
            or 0 < self._value(series.target, state) <= best
            or self._value(series.ends_if, state)
        ):
            return []
        named = [names[seat] for seat in seats(self._value(series.won_by, state))]
        return named or [name for name, standing in self.standings.items() if standing.points == best]

    def next_boss(self, state: State) -> str:
        """Of several, the first on the left of the last one. If the series names nobody, all are meant."""
        names = self._after_the_last_game(state)
        named = seats(self._value(self.variant.series.next_boss, state) or state.everyone)
        return names[next((seat for seat in named if seat), 0)]

    def ranked(self) -> list[tuple[int, str, Standing]]:
        """With each player's place. Equal points share one."""
        rows = sorted(self.standings.items(), key=lambda row: -row[1].points)
        points = [standing.points for _, standing in rows]
        return [(points.index(standing.points) + 1, name, standing) for name, standing in rows]

    def _after_the_last_game(self, state: State) -> Sequence[str]:
        self._seat(state, names := self.games[-1].names, len(self.games))
        return names

    def _seat(self, state: State, names: Sequence[str], number: int) -> None:
        state.standings = tuple(self.standings.get(name, Standing()) for name in names)
        state.game_number = number

    def _value(self, tree: Tree, state: State) -> Any:
        return compile_tree(tree, self.variant)(state)
