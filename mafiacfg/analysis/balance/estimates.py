"""The difference between two rates, with its noise; and what several such differences say together."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, takewhile
from math import hypot, inf, sqrt
from statistics import NormalDist, fmean
from typing import Any, Literal, NamedTuple

Direction = Literal["higher", "lower", "depends on your table", "no clear difference"]
Span = tuple[float, float]
Ratio = Sequence[tuple[int, int]]  # block by block: how many times, out of how many

CONFIDENCE = 0.95
_SURE_OF_ONE_TABLE = 0.99
_FEWEST_BLOCKS, _GROWTH = 5, 1.5
_EARLY_SHARE = 0.2  # of the chance of error, for all the looks before the last


class Estimate(NamedTuple):
    """One figure under one model. A side on which the thing never came up has no rate."""

    subject: float | None
    baseline: float | None
    error: float = inf  # the standard error of their difference
    blocks: int = 0
    share: float = 1  # of the chance of error; the rest is for the other looks at a run that may stop early

    @property
    def difference(self) -> float | None:
        return None if self.subject is None or self.baseline is None else self.subject - self.baseline

    def margin(self, confidence: float = CONFIDENCE) -> float:
        """Half the width of the difference's interval."""
        if self.blocks < _FEWEST_BLOCKS:
            return inf
        return self.error * _student(1 - (1 - confidence) * self.share / 2, self.blocks - 1)

    def sign(self, confidence: float = CONFIDENCE) -> int:
        """1 or -1 if the difference is beyond noise, else 0."""
        difference = self.difference or 0
        return (1 if difference > 0 else -1) if abs(difference) > self.margin(confidence) else 0


_UNPLAYED = Estimate(None, None)


def estimate(subject: Ratio, baseline: Ratio) -> Estimate:
    """Blocks are independent, but the two sides of one share their luck, so the error is that of pairs."""
    (rate, size), (other_rate, other_size) = _rate(subject), _rate(baseline)
    blocks = len(subject)
    if rate is None or other_rate is None or blocks < 2:
        return Estimate(rate, other_rate)
    if list(subject) == list(baseline):
        return Estimate(rate, other_rate, 0, blocks)
    # How far each block pulls the difference: the delta method for a ratio.
    pulls = (
        (times - rate * out_of) / size - (other_times - other_rate * other_out_of) / other_size
        for (times, out_of), (other_times, other_out_of) in zip(subject, baseline, strict=True)
    )
    spread = sqrt(sum(pull * pull for pull in pulls) * blocks / (blocks - 1))
    # Allow for one more game that differs, or a handful that happen to agree would look certain.
    return Estimate(rate, other_rate, hypot(spread, 1 / min(size, other_size)), blocks)


def averaged(estimates: Sequence[Estimate]) -> Estimate:
    """Over models, which have games of their own. One under which the thing never came up is left out."""
    paired = [estimate for estimate in estimates if estimate.difference is not None]
    rates = (
        [rate for estimate in paired or estimates if (rate := estimate[side]) is not None] for side in (0, 1)
    )
    subject, baseline = (fmean(some) if some else None for some in rates)
    if not paired:
        return Estimate(subject, baseline)
    error = hypot(*(estimate.error for estimate in paired)) / len(paired)
    fewest = min(estimate.blocks for estimate in paired)
    # Their errors are pooled, so more is known of the spread than one model shows.
    blocks = fewest * (len(paired) + 2) // 3 if fewest >= _FEWEST_BLOCKS else fewest
    return Estimate(subject, baseline, error, blocks, paired[0].share)


def looks(most: int) -> list[int]:
    """After how many games to look at a run, each time half as many again."""
    sizes = (round(_FEWEST_BLOCKS * _GROWTH**step) for step in count())
    return [*takewhile(lambda games: games * 1.2 < most, sizes), most]


def error_share(looks: int, *, is_last: bool) -> float:
    """Group-sequential bounds: a run's shares add up to 1, so its intervals hold wherever it stops."""
    return 1 if looks == 1 else 1 - _EARLY_SHARE if is_last else _EARLY_SHARE / (looks - 1)


def clear_signs(estimates: Sequence[Estimate]) -> set[int]:
    """Of many figures one will stray by chance, so each must clear a higher bar."""
    strict = 1 - (1 - _SURE_OF_ONE_TABLE) / len(estimates)
    return {estimate.sign(strict) for estimate in estimates} - {0}


def direction(estimates: Sequence[Estimate], kinds: Sequence[Estimate]) -> Direction:
    """From each model's estimate, and the average of those of each kind of table."""
    sign, felt = averaged(estimates).sign(), clear_signs([*estimates, *kinds])
    if sign and -sign not in felt:
        return "higher" if sign > 0 else "lower"
    return "depends on your table" if sign or felt else "no clear difference"


def _rate(ratio: Ratio) -> tuple[float | None, int]:
    size = sum(out_of for _, out_of in ratio)
    return (sum(times for times, _ in ratio) / size if size else None), size


def _student(probability: float, freedom: int) -> float:
    """A quantile of Student's t, by the Cornish-Fisher expansion."""
    z = NormalDist().inv_cdf(probability)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))


@dataclass(frozen=True)
class Figure:
    """One figure under every model. Rates are shares, from 0 to 1."""

    id: str | int
    name: str
    estimates: tuple[Estimate, ...]
    versus: tuple[str, str] | None = None  # the id and name of the baseline's role that this one replaces
    kinds: tuple[tuple[int, ...], ...] = ()  # of table, each as the places of its models
    to_win: Estimate = _UNPLAYED  # at the table that plays to win; all else is of casual ones

    @property
    def label(self) -> str:
        return f"{self.name} vs {self.versus[1]}" if self.versus else self.name

    @property
    def subject(self) -> Span | None:
        return _span(estimate.subject for estimate in self.estimates)

    @property
    def baseline(self) -> Span | None:
        return _span(estimate.baseline for estimate in self.estimates)

    @property
    def difference(self) -> Span | None:
        return _span(estimate.difference for estimate in self.estimates)

    @cached_property
    def direction(self) -> Direction | None:
        """None for a role that only one side has."""
        return direction(self.estimates, self._by_kind) if self.difference else None

    @cached_property
    def mean(self) -> Estimate:
        return averaged(self.estimates)

    @property
    def is_everywhere(self) -> bool:
        """Whether the difference is clear, and the same way, at every kind of table."""
        return self.direction in ("higher", "lower") and all(kind.sign() for kind in self._by_kind)

    @property
    def is_split(self) -> bool:
        """Whether it is clearly up at some tables and clearly down at others."""
        return len(clear_signs([*self.estimates, *self._by_kind])) > 1

    @property
    def _by_kind(self) -> list[Estimate]:
        return [averaged([self.estimates[at] for at in kind]) for kind in self.kinds]

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "name": self.name,
            **({"versus": self.versus[0]} if self.versus else {}),
            "direction": self.direction,
            "everywhere": self.is_everywhere,
            "split": self.is_split,
            "mean": estimate_json(self.mean),
            "to_win": estimate_json(self.to_win),
            "subject": _rounded(self.subject),
            "baseline": _rounded(self.baseline),
            "difference": _rounded(self.difference),
            "interval": _rounded(_span(end for e in self.estimates for end in interval(e) or ())),
            "models": [estimate_json(estimate) for estimate in self.estimates],
        }


class PieceLine(NamedTuple):
    """One new piece in a mix of its own, against that mix without it."""

    mix: Mapping[str, int]
    games: int  # at casual tables
    holder: Figure
    boss: Figure
    thieves: Figure
    # Shares of the games of the table that plays to win, once it has played.
    taken: float | None
    taken_first: float | None  # by the player who gets the box first
    bagged: float | None

    def to_json(self) -> dict[str, Any]:
        holder = self.holder
        return {
            "id": holder.id,
            "name": holder.name,
            "direction": self.boss.direction,
            "wins": _rounded(holder.mean.subject),
            "mix": dict(self.mix),
            "games": self.games,
            **{key: _rounded(getattr(self, key)) for key in ("taken", "taken_first", "bagged")},
            **{key: getattr(self, key).to_json() for key in ("holder", "boss", "thieves")},
        }


class Pair(NamedTuple):
    """Two pieces that do much more together."""

    ids: tuple[str, str]
    holder: str | None  # the one whose wins show it; None for the first boss's
    together: float
    expected: float  # from what each does alone


class Deviation(NamedTuple):
    seat: int
    gain: Estimate  # his wins when he alone plays otherwise, and when he does not
    games: int


def estimate_json(estimate: Estimate) -> dict[str, Any]:
    return {
        "subject": _rounded(estimate.subject),
        "baseline": _rounded(estimate.baseline),
        "difference": _rounded(estimate.difference),
        "interval": _rounded(interval(estimate)),
    }


def interval(estimate: Estimate) -> Span | None:
    """None where there is no difference to speak of, or too few games to bound it."""
    difference, margin = estimate.difference, estimate.margin()
    return None if difference is None or margin == inf else (difference - margin, difference + margin)


def _span(values: Iterable[float | None]) -> Span | None:
    known = [value for value in values if value is not None]
    return (min(known), max(known)) if known else None


def _rounded(value: Span | float | None) -> Any:
    if isinstance(value, tuple):
        return list(map(_rounded, value))
    return None if value is None else round(value, 5) + 0.0  # the sum turns -0.0 into 0.0
