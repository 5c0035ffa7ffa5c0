"""Excel's workbooks, through openpyxl, which parses with defusedxml."""

from __future__ import annotations

import datetime
import io
import re
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.worksheet.cell_range import CellRange

from mafiacfg.syntax.spreadsheet.grid import Cell, StoredSheet, require_size

_LAST_ROW, _LAST_COLUMN = 2**20, 2**14  # of any sheet
_FILLED_ROW = re.compile(rb"</(?:\w+:)?c>\s*</(?:\w+:)?row>")
_MERGED = re.compile(rb"<(?:\w+:)?mergeCell ref=.([A-Z]+[0-9]+:[A-Z]+[0-9]+)")
_HIDDEN = re.compile(rb"<(?:\w+:)?(?:row|col) ([^<>]*\bhidden=.(?:1|true)[^<>]*)")


def read_xlsx(data: bytes, archive: ZipFile, file: str) -> list[StoredSheet]:
    """A formula gives its saved result. If none was saved it stays as typed, and never reads as a blank."""
    parts = (archive.read(name) for name in archive.namelist() if name.startswith("xl/worksheets/"))
    require_size(file, sum(len(_FILLED_ROW.findall(part)) for part in parts), 0)  # before the slow work
    book: Any = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
    sheets = {sheet.title: _outline(sheet, archive) for sheet in book.worksheets}
    formulas: dict[tuple[str, int, int], int] = {}  # where each stands among its sheet's cells
    for title, found in _stored_cells(book, file):
        if found.value is not None:
            if found.data_type == "f":
                formulas[title, found.row, found.column] = len(sheets[title].cells)
            if found.has_style and found.font.strike:
                sheets[title].struck.add((found.row, found.column))
            sheets[title].cells.append(_cell(found))
    for (title, *_), at, result in _results(data, archive, file, formulas) if formulas else ():
        sheets[title].cells[at] = result
    return list(sheets.values())


def _outline(sheet: Any, archive: ZipFile) -> StoredSheet:
    """What is merged or hidden. openpyxl tells that only if it holds the whole sheet in memory."""
    stored = StoredSheet(sheet.title, is_hidden=sheet.sheet_state != "visible")
    xml = archive.read(sheet._worksheet_path)
    for area in (CellRange(found.decode()) for found in _MERGED.findall(xml)):
        stored.merged.append((range(area.min_row, area.max_row + 1), range(area.min_col, area.max_col + 1)))
    for attributes in _HIDDEN.findall(xml):
        at = {key: int(number) for key, number in re.findall(rb"\b(r|min|max)=.([0-9]+)", attributes)}
        stored.hidden_rows.add(at.get(b"r", 0))
        stored.hidden_columns.update(range(at.get(b"min", 1), min(at.get(b"max", 0), _LAST_COLUMN) + 1))
    return stored


def _results(
    data: bytes, archive: ZipFile, file: str, formulas: dict[tuple[str, int, int], int]
) -> list[tuple[tuple[str, int, int], int, Cell]]:
    book = load_workbook(io.BytesIO(data), read_only=True, keep_links=False, data_only=True)
    results = [
        (where, formulas[where], _cell(found))
        for title, found in _stored_cells(book, file)
        if (where := (title, found.row, found.column)) in formulas
        and (found.value is not None or found.data_type != "n")  # an empty text is a result too
    ]
    # A program that cannot calculate saves a 0 for each formula, and asks the next one to work them out.
    is_put_off = re.search(rb"fullCalcOnLoad=.(?:1|true)", archive.read("xl/workbook.xml"))
    return [] if is_put_off and all(cell.text in ("0", "00:00:00") for *_, cell in results) else results


def _stored_cells(book: Any, file: str) -> Iterator[tuple[str, Any]]:
    cells = 0
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        sheet.reset_dimensions()  # programs state them wrongly, which would cut rows off
        for number, row in enumerate(sheet.iter_rows(), start=1):
            if number > _LAST_ROW:
                raise ValueError(f"it has a row beyond {_LAST_ROW:,}")
            if row:
                cells += len(row)
                require_size(file, 0, cells)
                yield from ((sheet.title, cell) for cell in row if cell is not EMPTY_CELL)


def _cell(found: Any) -> Cell:
    """What the cell shows, but for its number format."""
    value = found.value
    if isinstance(value, datetime.datetime):
        value = value.isoformat(" ", "minutes").removesuffix(" 00:00")
    elif isinstance(value, float):
        value = f"{value:.12g}"
    text = "" if value is None else str(getattr(value, "text", value))  # an array formula has `text`
    return Cell(found.row, found.column, text)
