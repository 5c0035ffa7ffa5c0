"""How a table learns to play to win, and how one seat learns to beat it.

In fictitious play, each round's best response to the table so far is mixed into that table. Listeners know
the table's odds, so a choice that is made too often gives its maker away, and stops paying.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import exp

from mafiacfg.bots.tactics import Payoffs, Sample, Situation, Tactics, logistic

_SHARPNESS = 6  # of a response: an option's odds grow by this power of its odds of winning
_UNHABITUAL = 0.05  # the weight that a response gives to what habit would never do
_DRIFT = 0.06
_LEAST_STEP = 0.2
_TRYING, _LEAST_TRYING = 0.5, 0.04  # the chance of a choice at random, which falls from round to round
_RARE, _POOR = 0.08, 0.15  # beside the commonest option; and in chances to win, below the best
_HOPE = 1.0
_WORTH_A_CHANGE = 0.005


class Average(Tactics):
    """The table after some rounds."""

    def __init__(self, name: str, earlier: Average | None = None, samples: Iterable[Sample] = ()) -> None:
        super().__init__(name)
        self._earlier = earlier
        self.rounds: int = earlier.rounds + 1 if earlier else 0
        self.payoffs: Payoffs = earlier.payoffs.after(samples, _DRIFT) if earlier else Payoffs()

    def _weights(self, situation: Situation) -> Sequence[float]:
        if not self._earlier:
            return situation.at_first
        payoffs = self.payoffs.of(situation)
        best, step = max(payoffs), max(2 / (self.rounds + 3), _LEAST_STEP)
        response = [
            (first + _UNHABITUAL) * exp(_SHARPNESS * (payoff - best))
            for first, payoff in zip(situation.at_first, payoffs, strict=True)
        ]
        pairs, total = zip(self._earlier.odds(situation), response, strict=True), sum(response)
        return [(1 - step) * old + step * new / total for old, new in pairs]


class Trying(Tactics):
    """A table that now and then tries anything, so that no option is judged by old games alone."""

    def __init__(self, average: Average) -> None:
        super().__init__(f"{average.name} trying")
        self._average = average

    def _weights(self, situation: Situation) -> Sequence[float]:
        odds = self._average.odds(situation)
        trying = max(_TRYING / (self._average.rounds + 2), _LEAST_TRYING)
        return [(1 - trying) * chance + trying / len(odds) for chance in odds]


class Settled(Tactics):
    """A table that has stopped learning, without what is left of its early rounds."""

    def __init__(self, average: Average) -> None:
        super().__init__(f"{average.name} settled")
        self._average, self.payoffs = average, average.payoffs

    def _weights(self, situation: Situation) -> Sequence[float]:
        wins = list(map(logistic, self.payoffs.of(situation)))
        pairs = zip(self._average.odds(situation), wins, strict=True)
        odds = [chance + _RARE**2 if own > max(wins) - _POOR else 0 for chance, own in pairs]
        return [max(chance - _RARE * max(odds), 0) for chance in odds]


class BestResponse(Tactics):
    """Takes the option that pays best. Where that is hardly better than the table's way, he keeps to that."""

    def __init__(self, name: str, table: Tactics, payoffs: Payoffs, *, is_exploring: bool = False) -> None:
        super().__init__(name)
        self._table, self._payoffs, self._hope = table, payoffs, _HOPE * is_exploring

    def gain(self, situation: Situation) -> float:
        """What he expects of it, in his chance to win."""
        chances = list(map(logistic, self._payoffs.of(situation, self._hope)))
        return max(chances) - sum(a * b for a, b in zip(chances, self._table.odds(situation), strict=True))

    def by_promise(self, seats: Sequence[int], samples: Iterable[Sample]) -> list[int]:
        """From the situations that they met in some games, those who expect to gain most come first."""
        gains: dict[int, float] = defaultdict(float)
        for situation, times in Counter(sample.situation for sample in samples).items():
            gains[situation.seat] += times * self.gain(situation)
        return sorted(seats, key=lambda seat: -gains[seat])

    def _weights(self, situation: Situation) -> Sequence[float]:
        if self.gain(situation) < _WORTH_A_CHANGE:
            return self._table.odds(situation)
        payoffs = self._payoffs.of(situation, self._hope)
        return [float(payoff == max(payoffs)) for payoff in payoffs]
