"""CSV and its kin, with any of the usual separators."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.syntax.spreadsheet.grid import Cell, StoredSheet, require_size, too_large

_SEPARATORS = ("\t", ";", ",", "|")
_GAP = re.compile(" {2,}")
_LINES_SAMPLED = 60
# A spreadsheet runs a cell that starts like this, unless an apostrophe comes first.
FORMULA = re.compile(r"'*\s*[=+\-@]")


def read_delimited(text: str, file: str, is_heading: Callable[[str], object]) -> StoredSheet:
    """The separator is the one that sets apart the most headings, or else the most numbers."""
    text = text.rstrip("\n " + "".join(_SEPARATORS))  # a spreadsheet may save a million empty rows
    require_size(file, text.count("\n") + 1, 0)
    lines = text.split("\n")
    filled = [line for line in lines if re.search(r"\w", line)]
    sample = filled[:_LINES_SAMPLED]

    def merit(separator: str) -> tuple[int, int]:
        rows = [row for line in sample for row in _records([line], separator) if len(row) > 1]
        first_heading = next((row for row in rows if any(is_heading(cell.strip()) for cell in row)), [])
        numbers = sum(cell.strip().isdecimal() for row in rows for cell in row)
        return numbers + sum(bool(is_heading(cell.strip())) for cell in first_heading), len(rows)

    try:
        if _is_aligned(filled):
            return _sheet([_GAP.sub("\t", line.strip()) for line in lines], "\t", file)
        separator = max(_SEPARATORS, key=merit)
        require_size(file, 0, text.count(separator))
        return _sheet(lines, separator, file)
    except csv.Error:
        raise too_large(file, f"has a cell of more than {csv.field_size_limit():,} characters") from None


def _is_aligned(lines: list[str]) -> bool:
    """Whether spaces line up the columns. That can be trusted only if no cell is blank."""
    widths = {len(_GAP.split(line.strip())) for line in lines} - {1}
    tabled = [line for line in lines if _GAP.search(line.strip())]
    has_separator = any(separator in line for line in tabled[:1] for separator in _SEPARATORS)
    return len(widths) == 1 and len(tabled) * 2 > len(lines) and not has_separator


def _records(lines: Iterable[str], separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    ended = (line + "\n" for line in lines)
    return csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=strict)


def _sheet(lines: list[str], separator: str, file: str) -> StoredSheet:
    sheet, first = StoredSheet(), 0
    for number, record in enumerate(_records(lines, separator), start=1):
        line, height = lines[first], 1 + sum(text.count("\n") for text in record)
        if height > 1 and not _is_well_quoted(lines[first : first + height], separator):
            place = Place(file, first + 1, line.rfind('"') + 1, source_line=line)
            message = f"A quote in row {number} is not closed, so its cell would swallow the rows below."
            fix = "Close it, or take it out."
            sheet.problems.append(Diagnostic("error", "bad-sheet", message, place, fix))
        if cells := list(_cells(number, record, line)):
            sheet.cells += cells
            sheet.source[number] = (first + 1, line)
        first += height
    return sheet


def _cells(row: int, record: list[str], line: str) -> Iterator[Cell]:
    end = 0
    for column, text in enumerate(record, start=1):
        if text := text.strip():
            start = max(line.find(text, end), end)
            end = start + len(text)
            yield Cell(row, column, text, start)


def _is_well_quoted(lines: list[str], separator: str) -> bool:
    try:
        return bool(list(_records(lines, separator, strict=True)))
    except csv.Error:
        return False


def write_csv(rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """Row by row, without line ends. Text stays text in a spreadsheet, and reads back as it was."""
    for row in rows:
        line = io.StringIO()
        cells = (f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row)
        csv.writer(line).writerow(cells)
        yield line.getvalue().removesuffix("\r\n")
