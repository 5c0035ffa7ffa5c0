"""What reading a list of mixes gives."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.errors import InvalidFile, SetupError, refuse_errors
from mafiacfg.base.fields import ENGLISH
from mafiacfg.model.variant import Mix, NamedMix
from mafiacfg.syntax.spreadsheet.grid import located

_MOST_DOUBTS = 1_000


@dataclass(frozen=True)
class ListedMix:
    place: Place  # in a spreadsheet, its `label` names the cell
    players: int
    mix: Mix  # as written: Jokers and extra items may be left out
    error: SetupError | None = None  # why it cannot be read
    name: str = ""
    text: str = ""  # the host's notes on it

    @property
    def problem(self) -> Diagnostic | None:
        return located("error", "bad-mix", str(self.error), self.place) if self.error else None

    def named(self) -> NamedMix:
        name, text = {ENGLISH: self.name}, {ENGLISH: self.text} if self.text else {}
        return NamedMix(name=name, text=text, players=self.players, mix=self.mix, expect=None, repair=None)


@dataclass
class MixList:
    mixes: list[ListedMix] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)  # on all that was left out
    by_column: bool = False  # laid out like the rulebook's table, with a column for each mix
    _doubts: int = 0

    def __iter__(self) -> Iterator[ListedMix]:
        return iter(self.mixes)

    def add(self, found: ListedMix | Diagnostic) -> None:
        """Finding out what a misspelt word may mean is slow, so a file of nothing else is given up on."""
        if isinstance(found, ListedMix):
            self.mixes.append(found)
        else:
            self.diagnostics.append(found)
        self._doubts += isinstance(found, Diagnostic) or bool(found.error)
        if self._doubts > _MOST_DOUBTS:
            message = f"More than {_MOST_DOUBTS:,} lines so far cannot be read as mixes, so reading stops."
            first = [*(listed.problem for listed in self.mixes if listed.problem), *self.diagnostics][:3]
            raise InvalidFile([*first, Diagnostic("error", "over-limit", message, found.place)])

    def require(self) -> list[ListedMix]:
        """The mixes, unless one cannot be read. They may still be illegal."""
        refuse_errors(listed.problem for listed in self.mixes if listed.problem)
        return self.mixes
