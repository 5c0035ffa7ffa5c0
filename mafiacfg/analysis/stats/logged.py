"""One game as it was written, in a record or in a spreadsheet, and what there is to say of it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from mafiacfg.base.diagnostics import Diagnostic, Place, Severity
from mafiacfg.base.errors import SetupError
from mafiacfg.engine import Engine
from mafiacfg.model.variant import Variant
from mafiacfg.syntax.spreadsheet.grid import Cell, Grid, located


class Uncounted(SetupError):
    """Why a game does not count. `key` is the field at fault, which in a spreadsheet tells the cell."""

    def __init__(self, key: str, message: object, severity: Severity = "error") -> None:
        super().__init__(str(message))
        self.key, self.severity = key, severity


@contextmanager
def about(key: str) -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        raise error if isinstance(error, Uncounted) else Uncounted(key, error) from None


@dataclass
class Logged:
    place: Place
    data: Any
    error: str = ""  # why it could not be read
    remarks: list[Diagnostic] = field(default_factory=list)
    # The rest is what only a spreadsheet has.
    grid: Grid | None = None
    cells: dict[str, Cell] = field(default_factory=dict)  # of its fields
    others: list[tuple[Cell, Cell]] = field(default_factory=list)  # unknown headings, and their cells
    is_in_order: bool = True  # the players are named by seat, the boss first
    with_mixes: Callable[[Engine], Variant] | None = None  # adds those of its workbook to the named ones

    def remark(self, key: str, message: str, severity: Severity = "warning") -> None:
        place = self.grid.place(self.cells[key]) if self.grid and key in self.cells else self.place
        self.remarks.append(located(severity, "bad-result", message, place))
