"""Numbers whose value is left open. Adding them decides nothing; comparing them guesses, and remembers."""

from __future__ import annotations

from operator import index
from typing import Any, NamedTuple

from mafiacfg.analysis.prove.lazy.guesses import Detail, TooVague
from mafiacfg.analysis.prove.lazy.knowledge import Knowledge

_MOST_TRIED = 256  # values of one number


class Variable(NamedTuple):
    about: Detail
    name: object  # two of one name are one
    lowest: int
    highest: int


def unknown(known: Knowledge, about: Detail, lowest: int, highest: int, name: object = None) -> Any:
    """To the engine it is an `int`."""
    return Unknown(known, {Variable(about, name or known.new_name(), lowest, highest): 1}, 0)


class Unknown:
    """A constant, and so many times each of some variables."""

    __slots__ = ("_constant", "_known", "_terms")

    def __init__(self, known: Knowledge, terms: dict[Variable, int], constant: int) -> None:
        self._known, self._terms, self._constant = known, terms, constant

    @property  # type: ignore[misc]
    def __class__(self) -> type:  # for `isinstance`
        return int

    def bounds(self) -> tuple[int, int]:
        ranges, lowest, highest = self._known.learnt, self._constant, self._constant
        for variable, times in self._terms.items():
            low, high = ranges.get(variable) or variable[2:]
            lowest += times * (low if times > 0 else high)
            highest += times * (high if times > 0 else low)
        if ranges and len(self._terms) > 1 and (found := ranges.get(frozenset(self._terms.items()))):
            return max(lowest, found[0] + self._constant), min(highest, found[1] + self._constant)
        return lowest, highest

    def _exceeds(self, number: int) -> bool:
        lowest, highest = self.bounds()
        if lowest > number or highest <= number:
            return lowest > number
        does = self._known.guesses.guess(self._about, lambda: (True, False))
        lowest, highest = (number + 1, highest) if does else (lowest, number)
        self._narrow(lowest - self._constant, highest - self._constant)
        return does

    def _narrow(self, lowest: int, highest: int) -> None:
        """The sum of the terms lies between these."""
        ranges, terms = self._known.learnt, self._terms.items()
        if len(terms) > 1:
            ranges[frozenset(terms)] = lowest, highest
            ranges[frozenset((variable, -times) for variable, times in terms)] = -highest, -lowest
            return
        ((variable, times),) = terms
        low, high = (lowest, highest) if times > 0 else (highest, lowest)
        ranges[variable] = -(-low // times), high // times

    @property
    def _about(self) -> Detail:
        return next(iter(self._terms)).about

    def __add__(self, other: Any) -> Any:
        if type(other) is not Unknown:
            return Unknown(self._known, self._terms, self._constant + other) if other else self
        terms, constant = self._terms.copy(), self._constant + other._constant
        for variable, times in other._terms.items():
            if total := terms.pop(variable, 0) + times:
                terms[variable] = total
        return Unknown(self._known, terms, constant) if terms else constant

    def __mul__(self, other: Any) -> Any:
        factor = index(other)
        terms = {variable: times * factor for variable, times in self._terms.items()}
        return factor and Unknown(self._known, terms, self._constant * factor)

    __radd__, __rmul__ = __add__, __mul__

    def __sub__(self, other: Any) -> Any:
        return self + other * -1

    def __rsub__(self, other: int) -> Any:
        return self * -1 + other

    def __floordiv__(self, other: Any) -> Any:
        divisor = index(other)
        lowest, highest = sorted(bound // divisor for bound in self.bounds())
        name = frozenset(self._terms.items()), self._constant, divisor
        return unknown(self._known, self._about, lowest, highest, name)

    def __rfloordiv__(self, other: int) -> int:
        return other // index(self)

    def __mod__(self, other: Any) -> Any:
        divisor = index(other)
        lowest, highest = (bound // divisor for bound in self.bounds())
        if lowest == highest:
            return self - lowest * divisor
        name = "remainder", frozenset(self._terms.items()), self._constant, divisor
        return unknown(self._known, self._about, min(divisor + 1, 0), max(divisor - 1, 0), name)

    def __rmod__(self, other: int) -> int:
        return other % index(self)

    def __gt__(self, other: Any) -> bool:
        return bool(self - other > 0) if type(other) is Unknown else self._exceeds(other)

    def __lt__(self, other: Any) -> bool:
        return not self > other - 1

    def __ge__(self, other: Any) -> bool:
        return bool(self > other - 1)

    def __le__(self, other: Any) -> bool:
        return not self > other

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, int) and self <= other and self >= other

    def __bool__(self) -> bool:
        return self._exceeds(0) or not self._exceeds(-1)

    def __index__(self) -> int:
        """Where only the very value will do, each is tried."""
        lowest, highest = self.bounds()
        if highest - lowest > _MOST_TRIED:
            raise TooVague(self._about)
        value = self._known.guesses.guess(self._about, lambda: range(lowest, highest + 1))
        self._narrow(value - self._constant, value - self._constant)
        return value

    def __hash__(self) -> int:
        """A cache would carry it into another run."""
        raise TooVague(self._about)

    def __str__(self) -> str:
        return str(index(self))

    def __repr__(self) -> str:
        return f"Unknown({self._terms}, {self._constant})"
