"""Runs a piece of code once for each way in which its guesses can fall."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

_T = TypeVar("_T")

_MOST_GUESSES = 2_000  # in one run

# What a search can keep track of, in place of guessing. The name of any cell is one too.
Detail = Hashable
STATUS = "how many are out or revealed"
ROLES = "who has which role"
SEATS = "who sits where"
TAKES = "how many diamonds are left to take"
AMOUNTS = "how many diamonds each has"
VOTES = "how each votes"
EVERYTHING = "everything"


class Holder(NamedTuple):
    """The detail of who has this piece."""

    piece: str


def with_implied(*details: Detail) -> set[Detail]:
    """Some can be kept only together with others."""
    implied: dict[Detail, tuple[str, ...]] = {
        AMOUNTS: (TAKES, ROLES, STATUS),
        ROLES: (STATUS,),
        VOTES: (SEATS,),
    }
    return {*details, *(other for detail in details for other in implied.get(detail, ()))}


class Impossible(Exception):
    """The guesses so far contradict each other."""


class TooVague(Exception):
    """There are too many cases to try, unless this detail is kept."""

    def __init__(self, detail: Detail) -> None:
        self.detail = detail


class Guesses:
    """`tick` is called before each run, and may raise to stop them all."""

    def __init__(self, tick: Callable[[], object]) -> None:
        self._tick = tick
        self._script: list[list[Any]] = []  # for each guess of this run: its options, and the one to take
        self._made = 0
        self.ways = 1  # how many runs the guesses so far stand among
        self.details: list[Detail] = []  # that they were about

    def guess(self, about: Detail, options: Callable[[], Sequence[_T]]) -> _T:
        """The options are worked out once, and serve all runs that have guessed alike up to here."""
        if self._made == len(self._script):
            if self._made > _MOST_GUESSES:  # a loop is waiting for them to agree
                raise TooVague(about or EVERYTHING)
            self._script.append([options(), 0])
        offered, taken = self._script[self._made]
        self._made += 1
        if not offered:
            raise Impossible
        if len(offered) > 1:
            self.ways *= len(offered)
            self.details.append(about)
        chosen: _T = offered[taken]
        return chosen

    def each_way(self, run: Callable[[], _T], *, until_true: bool = False) -> list[_T]:
        """`run` must do the same whenever it has guessed the same. It may call this itself."""
        outer, results = (self._script, self._made, self.ways, self.details), []
        script: list[list[Any]] = []
        try:
            while True:
                self._tick()
                self._script, self._made, self.ways, self.details = script, 0, 1, []
                with suppress(Impossible):
                    results.append(run())
                while script and script[-1][1] + 1 >= len(script[-1][0]):
                    script.pop()
                if not script or (until_true and any(results[-1:])):
                    return results
                script[-1][1] += 1
        finally:
            self._script, self._made, self.ways, self.details = outer
