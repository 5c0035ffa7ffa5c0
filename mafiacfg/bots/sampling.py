"""Systematic resampling: keeps a few of many weighted things, and every total right on average."""

from __future__ import annotations

from collections.abc import Mapping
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
