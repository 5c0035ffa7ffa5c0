"""How a table learns to play to win, and how one seat learns to beat it.

In fictitious play, each round's best response to the table so far is mixed into that table. Listeners know
the table's odds, so a choice that is made too often gives its maker away, and stops paying.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import exp
from statistics import fmean

from mafiacfg.bots.tactics import Payoffs, Sample, Situation, Tactics

_SHARPNESS = 6  # of a response: an option's odds grow by this power of its odds of winning
_UNHABITUAL = 0.05  # the weight that a response gives to what habit would never do
_DRIFT = 0.12
_LEAST_STEP = 0.15
_SLIPPING = 0.06  # the chance of a choice at random, where that costs nothing
_TOLERATED, _AVERSION = 0.1, 15  # a loss too small to be sure of; and how fast a greater one gets rarer
_TRYING, _TRYING_AVERSION = 0.6, 4  # the same while learning, as a weight beside the table's own odds
_HOPE = 1.0  # standard errors
_LONG_SHOT, _FOCUS = 0.02, 3  # an explorer's odds are this power of an option's chance, plus a long shot's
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


class Trembling(Tactics):
    """A table whose players slip now and then, but the more rarely the more it would cost them.

    So listeners expect a surprise from one who has nothing to lose, and not from one who is winning: a proper
    equilibrium.
    """

    def __init__(self, average: Average) -> None:
        super().__init__(f"{average.name} trembling")
        self._average, self.payoffs = average, average.payoffs

    def _weights(self, situation: Situation) -> Sequence[float]:
        odds, chances = self._average.odds(situation), self.payoffs.chances(situation)
        return [
            (usual + _SLIPPING / len(odds)) * exp(-_AVERSION * max(max(chances) - own - _TOLERATED, 0))
            for usual, own in zip(odds, chances, strict=True)
        ]


class Trying(Tactics):
    """A table that tries more than its listeners expect, so that no option is judged by old games alone."""

    def __init__(self, average: Average) -> None:
        super().__init__(f"{average.name} trying")
        self._table = Trembling(average)

    def expected(self, situation: Situation) -> Sequence[float]:
        return self._table.odds(situation)

    def _weights(self, situation: Situation) -> Sequence[float]:
        odds, chances = self._table.odds(situation), self._table.payoffs.chances(situation, _HOPE)
        return [
            usual + _TRYING / len(odds) * exp(-_TRYING_AVERSION * (max(chances) - own))
            for usual, own in zip(odds, chances, strict=True)
        ]


class Exploring(Tactics):
    """One who looks for a better way. Of options that have never won, he tries each as often as another."""

    def __init__(self, name: str, payoffs: Payoffs) -> None:
        super().__init__(name)
        self._payoffs = payoffs

    def _weights(self, situation: Situation) -> Sequence[float]:
        return [(chance + _LONG_SHOT) ** _FOCUS for chance in self._payoffs.chances(situation, _HOPE)]


class BestResponse(Tactics):
    """Takes the option that pays best. Where that is hardly better than the table's way, he keeps to that."""

    def __init__(self, name: str, table: Tactics, payoffs: Payoffs) -> None:
        super().__init__(name)
        self._table, self._payoffs = table, payoffs

    def _weights(self, situation: Situation) -> Sequence[float]:
        chances, usual = self._payoffs.chances(situation), self._table.odds(situation)
        if max(chances) - fmean(chances, usual) < _WORTH_A_CHANGE:
            return usual
        return [float(chance == max(chances)) for chance in chances]
