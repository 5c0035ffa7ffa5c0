"""Excel's workbooks, through openpyxl, which parses with defusedxml."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator
from typing import IO, Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from mafiacfg.syntax.spreadsheet.grid import LAST_COLUMN, Cell, StoredSheet, require_size

_FILLED_ROW = re.compile(rb"</(?:\w+:)?c>\s*</(?:\w+:)?row>")
_TRUE = ("1", "true")


class _Parser(WorkSheetParser):
    """Unlike a read-only sheet, it tells what is merged or hidden, and gives a formula beside its result."""

    def parse_cell(self, element: Any) -> Any:
        return super().parse_cell(element), element.findtext(FORMULA_TAG)


def read_xlsx(stream: IO[bytes], archive: ZipFile, file: str) -> Iterator[StoredSheet]:
    """A formula gives its saved result. If none was saved it stays as typed, and never reads as a blank."""
    parts = (archive.read(name) for name in archive.namelist() if name.startswith("xl/worksheets/"))
    require_size(file, sum(len(_FILLED_ROW.findall(part)) for part in parts), 0)  # before the slow work
    book: Any = load_workbook(stream, read_only=True, keep_links=False)
    is_put_off = re.search(rb"fullCalcOnLoad=.(?:1|true)", archive.read("xl/workbook.xml"))
    for sheet in book.worksheets:
        stored = StoredSheet(sheet.title, is_hidden=sheet.sheet_state != "visible")
        formulas = {} if stored.is_hidden else _read_into(stored, sheet)
        # A program that cannot calculate saves a 0 for each formula, and asks the next one to work them out.
        if is_put_off and all(stored.cells[at].text in ("0", "00:00:00") for at in formulas):
            for at, formula in formulas.items():
                stored.cells[at] = stored.cells[at]._replace(text=formula)
        yield stored


def _read_into(stored: StoredSheet, sheet: Any) -> dict[int, str]:
    """Gives the formulas that have a result, by where they stand among the cells."""
    book, formulas = sheet.parent, {}
    parser: Any = _Parser(sheet._get_source(), sheet._shared_strings, True, book.epoch, book._date_formats)
    for found, formula in (cell for _, row in parser.parse() for cell in row):
        cell, typed = ReadOnlyCell(sheet, **found), None if formula is None else f"={formula or '…'}"
        if typed and (cell.value is not None or cell.data_type != "n"):  # an empty text is a result too
            formulas[len(stored.cells)], typed = typed, ""
        if cell.value is not None or typed is not None:
            stored.cells.append(Cell(cell.row, cell.column, typed or _text(cell.value)))
            if cell.has_style and cell.font.strike:
                stored.struck.add((cell.row, cell.column))
    for area in parser.merged_cells.mergeCell if parser.merged_cells else ():
        stored.merged.append((range(area.min_row, area.max_row + 1), range(area.min_col, area.max_col + 1)))
    stored.hidden_rows = {int(at) for at, row in parser.row_dimensions.items() if row.get("hidden") in _TRUE}
    for columns in (it for it in parser.column_dimensions.values() if it.get("hidden") in _TRUE):
        stored.hidden_columns.update(range(int(columns["min"]), min(int(columns["max"]), LAST_COLUMN) + 1))
    return formulas


def _text(value: object) -> str:
    """What the cell shows, but for its number format."""
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    return f"{value:.12g}" if isinstance(value, float) else "" if value is None else str(value)
