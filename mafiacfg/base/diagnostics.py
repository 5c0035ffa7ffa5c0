"""What is wrong with an input, and where."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import field
from typing import Any, Literal

from mafiacfg.base.frozen import Frozen

Severity = Literal["error", "warning", "note"]
KeyPath = tuple[str | int, ...]


class Place(Frozen):
    """A stretch of one line of a file. Lines and columns start at 1."""

    file: str
    line: int = 1
    column: int = 1
    length: int = 1
    label: str = ""
    source_line: str = field(default="", compare=False, repr=False)

    def to_json(self) -> dict[str, Any]:
        return {"file": self.file, "line": self.line, "column": self.column}


class Diagnostic(Frozen):
    """One problem, located. `code` is stable; the wording is not."""

    severity: Severity
    code: str
    message: str
    place: Place
    fix: str = ""
    related: tuple[Place, ...] = ()
    game: dict[str, Any] | None = field(default=None, hash=False)  # a record that shows the problem
    story: tuple[str, ...] = ()  # that game in plain words
    path: KeyPath = field(default=(), compare=False)  # the keys that lead to the value; none for a whole file

    @property
    def summary(self) -> str:
        return f"{self.message} {self.fix}".strip()

    def to_json(self) -> dict[str, Any]:
        return {
            "severity": self.severity,
            "code": self.code,
            "message": self.summary,
            "fix": self.fix,
            **self.place.to_json(),
            "path": list(self.path),
            "related": [{**place.to_json(), "message": place.label} for place in self.related],
            **({"game": self.game, "story": list(self.story)} if self.game else {}),
        }


class Spot(Frozen):
    """A place named by its keys: a value, the key before it, or some characters of the value."""

    path: KeyPath
    label: str = ""
    on_key: bool = False
    span: tuple[int, int] | None = None


class Finding(Frozen):
    """A problem as a check sees it, before its spots are turned into places.

    The main place will be the first spot that lies in the file being checked.
    """

    code: str
    message: str
    spots: tuple[Spot, ...]
    fix: str = ""
    severity: Severity = "error"
    unknown: str = ""  # the name that was not found, where that is the problem
    meant: str = ""  # the known name that was probably meant

    def at(self, path: KeyPath, place: Place, related: Iterable[Place] = ()) -> Diagnostic:
        return Diagnostic(self.severity, self.code, self.message, place, self.fix, tuple(related), path=path)
