"""The days that a written date may mean. `03/04/2026` has two, and neither is guessed."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import lru_cache

from mafiacfg.base.errors import SetupError
from mafiacfg.base.text import shortened

_DAY_ZERO = date(1899, 12, 30)  # of spreadsheets
_FORMS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y", "%d.%m.%y"),
    *(f"{order}{year}" for order in ("%d/%m/", "%m/%d/", "%d-%m-", "%m-%d-") for year in ("%Y", "%y")),
    *(form for month in ("%b", "%B") for form in (f"%d {month} %Y", f"{month} %d, %Y", f"%d-{month}-%Y")),
)


@lru_cache(maxsize=4096)
def days_meant(typed: str) -> frozenset[date]:
    day = re.sub(r"[ T][0-9]{1,2}:[0-9]{2}.*", "", typed.strip())
    if re.fullmatch("[0-9]{5}", day):  # a date cell that has lost its format
        return frozenset([_DAY_ZERO + timedelta(int(day))])
    days = set()
    for form in _FORMS:
        with suppress(ValueError):
            days.add(datetime.strptime(day, form).date())
    return frozenset(days)


@dataclass(frozen=True)
class Period:
    """Both ends are included."""

    first: date | None = None
    last: date | None = None

    def holds(self, typed: str) -> bool:
        if not (self.first or self.last):
            return True
        answers = {(self.first or day) <= day <= (self.last or day) for day in days_meant(typed)}
        if len(answers) == 1:
            return answers.pop()
        problem = "could mean two days" if answers else "is not a date"
        said = f"`{shortened(typed)}` {problem}" if typed else "This game has no date"
        raise SetupError(f"{said}, so it may or may not be in the period. Write one such as 2026-03-14.")
