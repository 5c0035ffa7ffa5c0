"""LibreOffice's workbooks. The libraries for them miss errors and hidden rows, or do not run in a browser."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING
from zipfile import ZipFile

from defusedxml.ElementTree import iterparse

from mafiacfg.base import limits
from mafiacfg.syntax.spreadsheet.grid import Cell, StoredSheet, require_size

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_OFFICE, _TABLE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text", "style")
)
_LAST_COLUMN = 2**14
_SIGNS = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}


def read_ods(archive: ZipFile, file: str) -> list[StoredSheet]:
    reader = _Reader(file)
    for _, element in iterparse(archive.open("content.xml")):
        if element.tag == f"{_STYLE}style":
            reader.note_style(element)
        elif element.tag == f"{_TABLE}table-column":
            reader.add_columns(element)
        elif element.tag == f"{_TABLE}table-row":
            reader.add_rows(element)
            element.clear()
        elif element.tag == f"{_TABLE}table":
            reader.end_sheet(element)
        elif element.tag in (f"{_OFFICE}text", f"{_OFFICE}presentation"):
            raise ValueError("it is a text or a presentation")
    return reader.sheets


class _Reader:
    def __init__(self, file: str) -> None:
        self.file, self.sheets, self.sheet = file, list[StoredSheet](), StoredSheet()
        self.hiding: set[str | None] = set()  # styles, by name
        self.striking: set[str | None] = set()
        self.row = self.column = 1  # the next of each
        self.rows_filled = self.cells_filled = 0

    def note_style(self, style: Element) -> None:
        for properties in style:
            if properties.get(f"{_TABLE}display") == "false":
                self.hiding.add(style.get(f"{_STYLE}name", ""))
            if properties.get(f"{_STYLE}text-line-through-style", "none") != "none":
                self.striking.add(style.get(f"{_STYLE}name", ""))

    def add_columns(self, element: Element) -> None:
        columns = _span(element, "columns-repeated", self.column)
        if _is_hidden(element):
            self.sheet.hidden_columns.update(range(columns.start, min(columns.stop, _LAST_COLUMN)))
        self.column = columns.stop

    def add_rows(self, element: Element) -> None:
        rows, filled = _span(element, "rows-repeated", self.row), list(_filled_cells(element))
        self.row = rows.stop
        if not filled:
            return
        self.rows_filled += len(rows)
        self.cells_filled += len(rows) * sum(len(columns) for columns, _, _ in filled)
        require_size(self.file, self.rows_filled, self.cells_filled)
        self.sheet.hidden_rows.update(rows if _is_hidden(element) else ())
        for row in rows:
            for columns, text, cell in filled:
                self.sheet.cells += (Cell(row, column, text) for column in columns)
                down, across = _span(cell, "rows-spanned", row), _span(cell, "columns-spanned", columns.start)
                if len(down) > 1 or len(across) > 1:
                    self.sheet.merged.append((down, across))
                if cell.get(f"{_TABLE}style-name") in self.striking:
                    self.sheet.struck.update((row, column) for column in columns)

    def end_sheet(self, table: Element) -> None:
        self.sheet.title = table.get(f"{_TABLE}name", "")
        self.sheet.is_hidden = table.get(f"{_TABLE}style-name") in self.hiding
        self.sheets.append(self.sheet)
        self.sheet, self.row, self.column = StoredSheet(), 1, 1


def _span(element: Element, attribute: str, start: int) -> range:
    return range(
        start, start + min(max(int(element.get(f"{_TABLE}number-{attribute}", 1)), 1), limits.SHEET_CELLS)
    )


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"


def _filled_cells(row: Element) -> Iterator[tuple[range, str, Element]]:
    column = 1
    for cell in row:
        columns = _span(cell, "columns-repeated", column)
        column = columns.stop
        if cell.tag == f"{_TABLE}table-cell" and (text := _text(cell)):  # not one that a merged cell covers
            yield columns, text, cell


def _text(cell: Element) -> str:
    """What the cell shows, but for its number format."""
    kind, paragraphs = cell.get(f"{_OFFICE}value-type"), cell.findall(f"{_TEXT}p")
    shown = "\n".join(map(_words, paragraphs))
    if kind == "date":
        return cell.get(f"{_OFFICE}date-value", shown)[:16].replace("T", " ").removesuffix(" 00:00")
    if kind == "float" and not shown.startswith("#"):
        return cell.get(f"{_OFFICE}value", shown)
    if kind == "boolean":
        return cell.get(f"{_OFFICE}boolean-value", shown)
    return shown if kind or paragraphs else cell.get(f"{_TABLE}formula", "").removeprefix("of:")


def _words(element: Element) -> str:
    inner = (_SIGNS.get(part.tag, "") + _words(part) + (part.tail or "") for part in element)
    return (element.text or "") + "".join(inner)
