"""What stops a print, with the keys of the variant that are to blame."""

from __future__ import annotations

from collections.abc import Iterable

from mafiacfg.base.diagnostics import Finding, Spot
from mafiacfg.base.errors import MafiacfgError

MOST_IN_A_PDF = 1_000  # cards, stickers or mixes: the typesetter holds them all in memory


class CannotPrint(MafiacfgError):
    """Something of the variant does not fit, or no font can show it."""

    def __init__(self, message: str, findings: Iterable[Finding] = ()) -> None:
        super().__init__(message)
        self.findings = tuple(findings)


def require_few(count: int, things: str) -> None:
    if count > MOST_IN_A_PDF:
        raise CannotPrint(
            f"That makes {count:,} {things}, and a PDF holds {MOST_IN_A_PDF:,} at most. "
            "Print some at a time, with `--players`, `--mix` or `--file`."
        )


def blame(code: str, message: str, fix: str, *keys: str) -> Finding:
    """`keys` are such as `roles.barber.text`. The first that the variant's own file has is pointed at."""
    return Finding(code, message, tuple(Spot(tuple(key.split("."))) for key in keys), fix)
