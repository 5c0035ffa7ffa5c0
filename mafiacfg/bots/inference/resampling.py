"""Two ways to get more from few samples: systematic resampling, and a control variate."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeVar

_Item = TypeVar("_Item")


def thinned(scores: Mapping[_Item, float], most: int, start: float) -> dict[_Item, float]:
    """Those that stay, each with 1 over its chance of staying. `start` is a random number below 1."""
    step = sum(scores.values()) / most
    kept, left = {}, start * step
    for item, score in scores.items():
        if score >= step:
            kept[item] = 1.0
        elif (left := left - score) < 0:
            kept[item] = step / score
            left += step
    return kept


Shares = Sequence[Mapping[_Item, float]]  # several distributions


def steadied(
    reweighted: Shares[_Item], drawn: Shares[_Item], exact: Shares[_Item]
) -> list[dict[_Item, float]]:
    """Takes the error of a draw out of its reweighted shares, as far as the new weights left it alone."""
    moved = max(
        sum(max(share - new.get(item, 0), 0) for item, share in old.items())
        for new, old in zip(reweighted, drawn, strict=True)
    )
    results = []
    for new, old, true in zip(reweighted, drawn, exact, strict=True):
        errors = {item: old.get(item, 0) - true.get(item, 0) for item in (*new, *true)}
        shares = {item: max(new.get(item, 0) - (1 - moved) * error, 0) for item, error in errors.items()}
        results.append({item: share / sum(shares.values()) for item, share in shares.items()})
    return results
