"""One sheet's filled cells, and how a message points at one."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic, Place, Severity
from mafiacfg.base.errors import InvalidFile, SetupError
from mafiacfg.base.text import shortened
from mafiacfg.syntax.decoding import refusal

LAST_COLUMN = 2**14  # of any sheet


class Cell(NamedTuple):
    row: int  # from 1, as a spreadsheet counts
    column: int
    text: str = ""
    start: int = 0  # in a text file, where it stands in its line
    problem: str = ""  # why it holds no value, as an error or a formula with no result does not
    merged_from: tuple[int, int] | None = None  # the row and column at which its merged cell starts

    @property
    def address(self) -> str:
        """`C4`."""
        letters, left = "", self.column
        while left:
            left, letter = divmod(left - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.row}"


class BadCell(SetupError):
    def __init__(self, cell: Cell, message: object) -> None:
        super().__init__(str(message))
        self.cell = cell


class Cells(dict[int, Cell]):
    """The filled cells of a row by their column, or of a column by their row."""

    @property
    def first(self) -> Cell:
        return next(iter(self.values()))

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.values()]

    @property
    def is_remark(self) -> bool:
        """A comment, or the first line in which Excel names its separator: neither needs a message."""
        return len(self) == 1 and bool(re.match(r"(?i)# |sep=.?$", self.first.text))

    def at(self, positions: Iterable[int]) -> list[Cell]:
        """The cells that stand there, with each merged cell only once."""
        return distinct(self[at] for at in positions if at in self)


@dataclass
class StoredSheet:
    """A sheet as its file has it, before it is cleaned."""

    title: str = ""
    cells: list[Cell] = field(default_factory=list)  # row by row
    is_hidden: bool = False
    merged: list[tuple[range, range]] = field(default_factory=list)  # the rows and the columns of each
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    struck: set[tuple[int, int]] = field(default_factory=set)
    source: dict[int, tuple[int, str]] = field(default_factory=dict)  # by row: its line's number and text
    problems: list[Diagnostic] = field(default_factory=list)


@dataclass(frozen=True)
class Grid:
    file: str
    rows: Sequence[Cells]  # those that hold anything
    title: str  # of a workbook's sheet
    has_others: bool  # sheets, in its workbook
    source: Mapping[int, tuple[int, str]]
    diagnostics: list[Diagnostic]  # errors if the cells cannot be trusted, and warnings for their reader

    def columns(self) -> list[Cells]:
        columns = defaultdict[int, Cells](Cells)
        for cell in (cell for row in self.rows for cell in row.values()):
            columns[cell.column][cell.row] = cell
        return [columns[number] for number in sorted(columns)]

    def place(self, cell: Cell) -> Place:
        label = f"cell {cell.address}" + (f" of sheet “{shortened(self.title)}”" if self.has_others else "")
        if cell.row not in self.source:
            return Place(self.file, cell.row, cell.column, label=label)
        number, line = self.source[cell.row]
        return Place(self.file, number, cell.start + 1, len(cell.text) or 1, label, source_line=line)

    def note(self, cell: Cell, message: str, severity: Severity = "note") -> Diagnostic:
        return located(severity, "skipped", message, self.place(cell))

    def skipped(self, line: Cells, why: str) -> Diagnostic:
        words = shortened(", ".join(cell.text for cell in distinct(line.values())))
        return self.note(line.first, f"`{words}` {why}, and is skipped.")

    def refusal(self, cell: Cell, message: str, fix: str, code: str = "ambiguous-sheet") -> InvalidFile:
        return InvalidFile([located("error", code, message, self.place(cell), fix)])


def distinct(cells: Iterable[Cell]) -> list[Cell]:
    """With each merged cell only once."""
    first: dict[tuple[int, int], Cell] = {}
    for cell in cells:
        first.setdefault(cell.merged_from or (cell.row, cell.column), cell)
    return list(first.values())


def located(severity: Severity, code: str, message: str, place: Place, fix: str = "") -> Diagnostic:
    """The message is led by the cell that it is about, if the place is one."""
    return Diagnostic(severity, code, f"In {place.label}: {message}" if place.label else message, place, fix)


def mostly(answers: Iterable[object]) -> bool:
    """A sheet is judged by most of its cells, since a few may be slips or remarks."""
    return sum(1 if answer else -1 for answer in answers) > 0


def number_in(text: str) -> int | None:
    """The whole number that a cell holds, in whichever format: `8`, `8.0`, `8,00` or `8E+00`."""
    found = re.fullmatch(r"'?(\d{1,9}(?:[.,]\d{1,2})?(?:[eE]\+0\d)?)", text)
    number = float(found[1].replace(",", ".")) if found else None
    return int(number) if number is not None and number.is_integer() else None


def require_size(file: str, rows: int, cells: int) -> None:
    if rows > limits.SHEET_ROWS:
        raise too_large(file, f"has more than {limits.SHEET_ROWS:,} rows")
    if cells > limits.SHEET_CELLS:
        raise too_large(file, f"has more than {limits.SHEET_CELLS:,} cells")


def too_large(file: str, how: str) -> InvalidFile:
    fix = "Split it, or copy the cells that matter to a new file."
    return refusal(Place(file), "over-limit", f"This file {how}, the most that is read.", fix)
