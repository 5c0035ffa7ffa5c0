"""One sheet's filled cells, and how a message points at one."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic, Place, Severity
from mafiacfg.base.errors import InvalidFile
from mafiacfg.base.text import shortened
from mafiacfg.syntax.decoding import refusal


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


Line = Mapping[int, Cell]  # the filled cells of a row by their column, or of a column by their row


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
    rows: Sequence[Line]  # those that hold anything
    title: str  # of a workbook's sheet
    has_others: bool  # sheets, in its workbook
    source: Mapping[int, tuple[int, str]]
    problems: Sequence[Diagnostic]  # why the cells cannot be trusted
    warnings: list[Diagnostic] = field(default_factory=list)  # for whoever reads anything from it

    def columns(self) -> list[Line]:
        columns: dict[int, dict[int, Cell]] = {}
        for row in self.rows:
            for cell in row.values():
                columns.setdefault(cell.column, {})[cell.row] = cell
        return [columns[number] for number in sorted(columns)]

    def place(self, cell: Cell) -> Place:
        label = f"cell {cell.address}" + (f" of sheet “{shortened(self.title)}”" if self.has_others else "")
        if cell.row not in self.source:
            return Place(self.file, cell.row, cell.column, label=label)
        number, line = self.source[cell.row]
        return Place(self.file, number, cell.start + 1, len(cell.text) or 1, label, source_line=line)

    def say(self, cell: Cell, message: str) -> str:
        return with_cell(self.place(cell), message)

    def diagnostic(
        self, severity: Severity, code: str, cell: Cell, message: str, fix: str = ""
    ) -> Diagnostic:
        return Diagnostic(severity, code, self.say(cell, message), self.place(cell), fix)


def distinct(cells: Iterable[Cell]) -> list[Cell]:
    """With each merged cell only once."""
    first: dict[tuple[int, int], Cell] = {}
    for cell in cells:
        first.setdefault(cell.merged_from or (cell.row, cell.column), cell)
    return list(first.values())


def is_remark(line: Line) -> bool:
    """A comment, or the first line in which Excel names its separator: neither needs a message."""
    return len(line) == 1 and bool(re.match(r"(?i)# |sep=.?$", next(iter(line.values())).text))


def with_cell(place: Place, message: str) -> str:
    """The message, led by the cell that it is about, if the place is one."""
    return f"In {place.label}: {message}" if place.label else message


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
