"""XLSX workbooks. openpyxl reads them, through defusedxml, and is imported only when one comes."""

from __future__ import annotations

import datetime
import io
import re
import unicodedata
import warnings
from collections.abc import Iterator
from typing import Any

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.errors import InvalidFile
from mafiacfg.base.text import shortened
from mafiacfg.syntax.decoding import refusal
from mafiacfg.syntax.spreadsheet.grid import Cell, Grid, require_size, too_large

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAVE_AGAIN = "Save it again as XLSX or CSV."
_LAST_ROW = 2**20  # of any XLSX sheet
_FILLED_ROW = re.compile(rb"</(?:\w+:)?c>\s*</(?:\w+:)?row>")

_Sheets = dict[str, dict[int, dict[int, Cell]]]  # by title, row and column


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(data: bytes, file: str) -> tuple[list[Grid], list[Diagnostic]]:
    """The sheets that hold anything, and a note for each hidden one, which is left out."""
    if len(data) > limits.SHEET_BYTES:
        raise too_large(file, f"is larger than {limits.SHEET_BYTES:,} bytes")
    if data.startswith(_OLD_OFFICE):
        message = "This is an old Excel or Word file, or one with a password."
        raise refusal(Place(file), "bad-sheet", message, _SAVE_AGAIN)
    try:
        _inspect(data, file)
        with warnings.catch_warnings(action="ignore"):  # of styles and such, which do not matter here
            sheets, hidden = _sheets(data, file)
    except InvalidFile:
        raise
    except Exception as error:  # a damaged file can make openpyxl raise anything
        message = f"This cannot be read as an XLSX workbook: {shortened(error).rstrip('.')}."
        raise refusal(Place(file), "bad-sheet", message, _SAVE_AGAIN) from None
    grids = [
        Grid(file, list(rows.values()), title if len(sheets) + len(hidden) > 1 else "")
        for title, rows in sheets.items()
    ]
    skipped = (f"The sheet “{shortened(title)}” is hidden, and is skipped." for title in hidden)
    return grids, [Diagnostic("note", "skipped", message, Place(file)) for message in skipped]


def _inspect(data: bytes, file: str) -> None:
    """Refuses what is no workbook, or too large, before the slow work of parsing it."""
    from zipfile import ZipFile

    with ZipFile(io.BytesIO(data)) as archive:
        if not any(name.startswith("xl/") for name in archive.namelist()):
            kind = (
                "an OpenDocument file"
                if "content.xml" in archive.namelist()
                else "a Word, Numbers or zip file"
            )
            raise refusal(Place(file), "bad-sheet", f"This is {kind}, not an XLSX workbook.", _SAVE_AGAIN)
        if sum(part.file_size for part in archive.infolist()) > limits.SHEET_UNPACKED_BYTES:
            raise too_large(file, f"unpacks to more than {limits.SHEET_UNPACKED_BYTES:,} bytes")
        parts = (archive.read(name) for name in archive.namelist() if name.startswith("xl/worksheets/"))
        require_size(file, sum(len(_FILLED_ROW.findall(part)) for part in parts), 0)


def _sheets(data: bytes, file: str) -> tuple[_Sheets, list[str]]:
    """A formula gives its saved result. If none was saved it stays as typed, and never reads as a blank."""
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
    sheets: _Sheets = {}
    formulas = set()
    for title, found in _stored_cells(book, file):
        if text := _text(found.value):
            row = sheets.setdefault(title, {}).setdefault(found.row, {})
            row[found.column] = Cell(found.row, found.column, text)
            if found.data_type == "f":
                formulas.add((title, found.row, found.column))
    if formulas:
        results = load_workbook(io.BytesIO(data), read_only=True, keep_links=False, data_only=True)
        for title, found in _stored_cells(results, file):
            if (title, found.row, found.column) not in formulas:
                continue
            if text := _text(found.value):
                sheets[title][found.row][found.column] = Cell(found.row, found.column, text)
            elif found.data_type != "n":  # the result is an empty text
                del sheets[title][found.row][found.column]
    filled = {title: {number: row for number, row in rows.items() if row} for title, rows in sheets.items()}
    return filled, [sheet.title for sheet in book.worksheets if sheet.sheet_state != "visible"]


def _stored_cells(book: Any, file: str) -> Iterator[tuple[str, Any]]:
    from openpyxl.cell.read_only import EMPTY_CELL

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


def _text(value: object) -> str:
    """What the cell shows, but for its number format."""
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, float):
        return f"{value:.12g}"
    text = "" if value is None else str(getattr(value, "text", value))  # an array formula has `text`
    return unicodedata.normalize("NFC", text).strip()
