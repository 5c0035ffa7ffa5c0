"""LibreOffice's workbooks. The libraries for them miss errors and hidden rows, or do not run in a browser."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring

from mafiacfg.syntax.spreadsheet.grid import LAST_COLUMN, Cell, StoredSheet, require_size

_OFFICE, _TABLE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text", "style")
)
_STYLED = f"{_TABLE}style-name"
_SIGNS = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}


def read_ods(archive: ZipFile, file: str) -> Iterator[StoredSheet]:
    root = fromstring(archive.read("content.xml"))
    if root.find(f"{_OFFICE}body/{_OFFICE}spreadsheet") is None:
        raise ValueError("it is a text or a presentation")
    hiding = _styles(root, f"{_TABLE}display", "true")
    striking = _styles(root, f"{_STYLE}text-line-through-style", "none")
    rows_filled = 0
    for table in root.iter(f"{_TABLE}table"):
        sheet = StoredSheet(table.get(f"{_TABLE}name", ""), is_hidden=table.get(_STYLED) in hiding)
        for columns, column in _numbered(table.iter(f"{_TABLE}table-column"), "columns"):
            if _is_hidden(column):
                sheet.hidden_columns.update(range(columns.start, min(columns.stop, LAST_COLUMN)))
        for rows, row in _numbered(table.iter(f"{_TABLE}table-row"), "rows"):
            if filled := [
                (at, cell, text) for at, cell in _numbered(row, "columns") if (text := _text(cell))
            ]:
                cells = len(sheet.cells) + len(rows) * sum(len(columns) for columns, *_ in filled)
                require_size(file, rows_filled := rows_filled + len(rows), cells)
                sheet.hidden_rows.update(rows if _is_hidden(row) else ())
                for number, (columns, cell, text) in product(rows, filled):
                    sheet.cells += (Cell(number, column, text) for column in columns)
                    sheet.struck.update(product([number], columns) if cell.get(_STYLED) in striking else ())
                    area = _span(cell, "rows-spanned", number), _span(cell, "columns-spanned", columns.start)
                    if max(map(len, area)) > 1:
                        sheet.merged.append(area)
        yield sheet


def _styles(root: Element, setting: str, usual: str) -> set[str]:
    """The names of those that change this setting."""
    styles = root.iter(f"{_STYLE}style")
    return {it.get(f"{_STYLE}name", "") for it in styles for part in it if part.get(setting, usual) != usual}


def _numbered(elements: Iterable[Element], kind: str) -> Iterator[tuple[range, Element]]:
    """One element stands for a run of rows or columns that are alike."""
    numbers = range(1)
    for element in elements:
        yield (numbers := _span(element, f"{kind}-repeated", numbers.stop)), element


def _span(element: Element, attribute: str, start: int) -> range:
    return range(start, start + max(int(element.get(f"{_TABLE}number-{attribute}", 1)), 1))


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"


def _text(cell: Element) -> str:
    """What the cell shows, but for its number format."""
    if cell.tag != f"{_TABLE}table-cell":  # a merged cell covers it
        return ""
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
