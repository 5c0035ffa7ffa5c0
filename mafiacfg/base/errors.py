"""The exceptions that bad input raises. Anything else that escapes is a bug."""

from __future__ import annotations

from collections.abc import Iterable

from mafiacfg.base.diagnostics import Diagnostic, Finding


class MafiacfgError(Exception):
    """The input is wrong; the message says how, in a user's words."""


class UsageError(MafiacfgError):
    """The request is wrong, or a path cannot be read or written."""


class InvalidFile(MafiacfgError):
    """A file has errors, each with its place."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(
            f"{found.place.file}:{found.place.line}:{found.place.column}: {found.summary}"
            for found in self.diagnostics
        )


def refuse_errors(diagnostics: Iterable[Diagnostic]) -> None:
    """Raise InvalidFile if any of these is an error. Warnings and notes pass."""
    if errors := [found for found in diagnostics if found.severity == "error"]:
        raise InvalidFile(errors)


class SetupError(MafiacfgError):
    """A mix, player count or option cannot be understood or played."""


class CannotPrint(MafiacfgError):
    """Something of the variant does not fit, or no font can show it. `findings` name the keys to blame."""

    def __init__(self, message: str, findings: Iterable[Finding] = ()) -> None:
        super().__init__(message)
        self.findings = tuple(findings)


class IllegalMove(MafiacfgError):
    """A move that the rules do not allow now. The game is unchanged."""

    def __init__(self, message: str, legal: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.legal = tuple(legal)


class EndlessRules(MafiacfgError):
    """The rules keep running, or the game keeps going, past every limit."""
