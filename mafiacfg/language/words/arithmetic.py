"""Numbers, comparisons and logic."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from mafiacfg.base import limits
from mafiacfg.language.trees import Type
from mafiacfg.language.word import Getter, word

NUMBER, YES_NO = Type.NUMBER, Type.YES_NO
_first = partial(word, reads=(), needs="", format=1)


def clamp(number: int) -> int:
    """Numbers stop at a bound, so that no rule can fill the memory and any language can follow."""
    return max(-limits.NUMBER, min(limits.NUMBER, number))


def chained(join: Callable[[Getter, Getter], Getter]) -> Callable[..., Getter]:
    """Joins any number of getters. A balanced tree keeps a long chain off the call stack."""

    def build(variant: Any, *getters: Getter) -> Getter:
        half = len(getters) // 2
        return join(build(variant, *getters[:half]), build(variant, *getters[half:])) if half else getters[0]

    return build


# fmt: off
_first("add", "number + number", NUMBER, "The sum.", pure=lambda *terms: clamp(sum(terms)), is_chain=True)
_first("subtract", "number - number", NUMBER, "The difference.", pure=lambda one, other: clamp(one - other))
_first("multiply", "number * number", NUMBER, "The product.", pure=lambda one, other: clamp(one * other))
word("divide", "number / number", NUMBER, "The quotient, rounded down; 0 if the second is 0.", (),
     pure=lambda one, other: one // other if other else 0, format=2)
word("remainder", "number % number", NUMBER, "What `/` leaves over; 0 if the second is 0.", (),
     pure=lambda one, other: one % other if other else 0)
_first("min", "min(number, number)", NUMBER, "The smaller.", pure=min)
_first("max", "max(number, number)", NUMBER, "The larger.", pure=max)
_first("less", "number < number", YES_NO, "Less than.", pure=operator.lt)
_first("at_most", "number <= number", YES_NO, "At most.", pure=operator.le)
_first("more", "number > number", YES_NO, "More than.", pure=operator.gt)
_first("at_least", "number >= number", YES_NO, "At least.", pure=operator.ge)
_first("not", "not yes_no", YES_NO, "The opposite.", pure=operator.not_)
_first("and", "yes_no and yes_no", YES_NO, "Both hold.", is_chain=True,
       build=chained(lambda one, other: lambda state: one(state) and other(state)))
_first("or", "yes_no or yes_no", YES_NO, "At least one holds.", is_chain=True,
       build=chained(lambda one, other: lambda state: one(state) or other(state)))
# fmt: on
