"""What stops a print, with the keys of the variant that are to blame."""

from __future__ import annotations

from collections.abc import Iterable

from mafiacfg.base.diagnostics import Finding, Spot
from mafiacfg.base.errors import MafiacfgError


class CannotPrint(MafiacfgError):
    """Something of the variant does not fit, or no font can show it."""

    def __init__(self, message: str, findings: Iterable[Finding] = ()) -> None:
        super().__init__(message)
        self.findings = tuple(findings)


def blame(code: str, message: str, fix: str, *keys: str) -> Finding:
    """`keys` are such as `roles.barber.text`. The first that the variant's own file has is pointed at."""
    return Finding(code, message, tuple(Spot(tuple(key.split("."))) for key in keys), fix)
