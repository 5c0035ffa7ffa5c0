"""The days that a written date may mean. `03/04/2026` has two, unless its column tells the order."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache

from mafiacfg.base.errors import SetupError
from mafiacfg.base.text import shortened
from mafiacfg.i18n.catalogue import languages

_DAY_ZERO = date(1899, 12, 30)  # of spreadsheets
_TIME = re.compile(r"(?<=[0-9]),?[ T][0-9]{1,2}:[0-9]{2}(?:(?![0-9]{4}$).)*$")
_TWO_NUMBERS = re.compile(r"\D*([0-9]{1,2}) ?([-/. ]) ?([0-9]{1,2})\b")
_TWO_PARTS = re.compile(r"[0-9]\D+[0-9]|[0-9]{5}")
_LONGEST = 60  # characters


def days_meant(typed: str) -> frozenset[date]:
    return _days(day, _orders(day)) if (day := _without_time(typed)) else frozenset()


def settled(column: Iterable[str]) -> dict[str, str]:
    """Those dates of a column that only the others make clear, each as `2026-04-03`."""
    days = {typed: _without_time(typed) for typed in column}
    told = {orders for day in days.values() if len(orders := _orders(day)) == 1 and _is_numeric(day)}
    if len(told) != 1:
        return {}
    (order,) = told
    unclear = {typed: day for typed, day in days.items() if len(_orders(day)) > 1}
    return {typed: str(it) for typed, day in unclear.items() for it in _days(day, order)}


def _without_time(typed: str) -> str:
    return _TIME.sub("", typed.strip()) if len(typed) <= _LONGEST and _TWO_PARTS.search(typed) else ""


def _is_numeric(day: str) -> bool:
    return bool((found := _TWO_NUMBERS.match(day)) and found[2] != ".")


def _orders(day: str) -> tuple[str, ...]:
    """Nobody puts the month first between dots."""
    if re.match(r"\D*[0-9]{4}", day):
        return ("YMD",)
    if not (found := _TWO_NUMBERS.match(day)):
        return ("MDY",) if re.match(r"\D{3,}[0-9]{1,2}\D{1,4}[0-9]{2}$", day) else ("DMY",)
    if int(found[3]) > 12:
        return ("MDY",)
    return ("DMY",) if int(found[1]) > 12 or found[2] == "." else ("DMY", "MDY")


@lru_cache(maxsize=4096)
def _days(day: str, orders: tuple[str, ...]) -> frozenset[date]:
    if re.fullmatch(r"[0-9]{5}([.,][0-9]+)?", day):  # a date cell that has lost its format
        return frozenset([_DAY_ZERO + timedelta(int(day[:5]))])
    with suppress(ValueError):
        return frozenset([date.fromisoformat(day)])
    from dateparser import parse

    found = (
        parse(
            day,
            languages=languages(),
            settings={"DATE_ORDER": order, "STRICT_PARSING": True, "PARSERS": ["absolute-time"]},
        )
        for order in orders
    )
    return frozenset(moment.date() for moment in found if moment)


def is_within(typed: str, first: date | None, last: date | None) -> bool:
    """Both ends are included."""
    if not (first or last):
        return True
    if len(answers := {(first or day) <= day <= (last or day) for day in days_meant(typed)}) == 1:
        return answers.pop()
    problem = "could mean two days" if answers else "is not a whole date"
    said = f"`{shortened(typed)}` {problem}" if typed else "This game has no date"
    raise SetupError(f"{said}, so it may or may not be in the period. Write one such as 2026-03-14.")
