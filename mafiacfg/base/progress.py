"""How long work says how far it is, and hears that it should stop."""

from __future__ import annotations

import time
from collections.abc import Callable


class Cancelled(KeyboardInterrupt):
    """Raised inside work that was cancelled. Whatever tidies up after Ctrl-C does so after this too."""


class Progress:
    """Passed to long work. Another thread may read it, or cancel it, at any time."""

    def __init__(self, on_report: Callable[[Progress], object] | None = None, *, every: float = 0) -> None:
        """`on_report` is called at most once in `every` seconds, and not before those have passed."""
        self.stage = ""  # what is being done, in words
        self.done = 0
        self.total: int | None = None  # None while it is not known
        self.is_cancelled = False
        self._on_report, self._every, self._due = on_report, every, time.monotonic() + every

    def report(self, stage: str, done: int = 0, total: int | None = None) -> None:
        """Raises Cancelled if the work should stop."""
        self.stage, self.done, self.total = stage, done, total
        if self._on_report and time.monotonic() >= self._due:
            self._due = time.monotonic() + self._every
            self._on_report(self)
        self.stop_if_cancelled()

    def cancel(self) -> None:
        self.is_cancelled = True

    def stop_if_cancelled(self) -> None:
        if self.is_cancelled:
            raise Cancelled
