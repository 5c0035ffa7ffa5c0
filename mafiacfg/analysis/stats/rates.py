"""A rate with its Wilson score interval, where what happens within one game is not independent."""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

ASSUMPTIONS = (
    "Each range is a 95% interval: where the rate may lie in the long run. It assumes that games are "
    "independent and that the chances stay the same from one to the next. Players who share a role in one "
    "game often win together, so they count as one game of evidence. Who plays with whom, and in which "
    "role, is not allowed for. Among many ranges, expect one in twenty to miss."
)

_Z = NormalDist().inv_cdf(0.975)


@dataclass
class Rate:
    id: str = ""  # of a player, a role or an ending
    name: str = ""
    games: int = 0
    tries: int = 0  # more than the games where several players have one role
    wins: int = 0
    _squares: int = 0

    def add(self, wins: int, tries: int = 1) -> None:
        """One game."""
        self.games += 1
        self.tries += tries
        self.wins += wins
        self._squares += tries**2

    @property
    def value(self) -> float:
        return self.wins / self.tries

    @property
    def interval(self) -> tuple[float, float]:
        """By Kish's effective size, as if all in one game won or lost together: the worst case."""
        size, rate = self.tries**2 / self._squares, self.value
        centre = rate + _Z**2 / (2 * size)
        spread = _Z * sqrt(rate * (1 - rate) / size + _Z**2 / (4 * size**2))
        scale = 1 + _Z**2 / size
        return max((centre - spread) / scale, 0.0), min((centre + spread) / scale, 1.0)

    @property
    def span(self) -> str:
        """`12–65%`."""
        low, high = self.interval
        return f"{low * 100:.0f}–{high:.0%}"

    def to_json(self, **counts: object) -> dict[str, object]:
        low, high = self.interval
        figures = {"rate": round(self.value, 4), "low": round(low, 4), "high": round(high, 4)}
        return {"name": self.name, "games": self.games, **counts, **figures}
