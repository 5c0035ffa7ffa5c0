"""From what a file stores to the cells as a person sees them. Every sheet goes through here."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.text import joined, shortened
from mafiacfg.syntax.decoding import decode_with_notes
from mafiacfg.syntax.spreadsheet.delimited import FORMULA, read_delimited
from mafiacfg.syntax.spreadsheet.grid import Cell, Cells, Grid, StoredSheet, distinct, located, require_size
from mafiacfg.syntax.spreadsheet.workbook import is_workbook, read_workbook

_LINE_END = re.compile(r"(?:_x000D_|\r)\n?|_x000A_|\v")
_UNSEEN = re.compile("[\0-\b\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_ODD_SPACE = re.compile(r"[^\S\n]")
# `#N/A`, `#¡VALOR!`, `Err:502`, and the `###` of a narrow column.
_ERROR = re.compile(r"#(?:[¡¿]?[A-ZÀ-Ý/0 _]{3,20}[!?]|N/?[ADV]|#{2,})|(?:Err|Fehler) ?: ?5[0-9]{2}")
_DITTO_MARKS = ('"', "''", "“", "”", "„", "〃", '-"-', "-''-")
_LISTED_AT_MOST = 8

_Rows = dict[int, Cells]


def read_sheets(
    data: bytes, file: str, is_heading: Callable[[str], object], dittos: Collection[str]
) -> tuple[list[Grid], list[Diagnostic], str | None]:
    """The visible sheets that hold anything, notes on the file, and its text if it is no workbook.

    `dittos` are the words that repeat the cell above.
    """
    dittos = {*_DITTO_MARKS, *dittos}
    if not is_workbook(data):
        text, notes = decode_with_notes(data, file, limits.SHEET_BYTES)
        return [_grid(read_delimited(text, file, is_heading), file, dittos)], notes, text
    sheets = [sheet for sheet in read_workbook(data, file) if sheet.cells or sheet.is_hidden]
    grids = (_grid(sheet, file, dittos, len(sheets) > 1) for sheet in sheets if not sheet.is_hidden)
    notes = [skipped_sheet(file, sheet.title, "it is hidden") for sheet in sheets if sheet.is_hidden]
    return [grid for grid in grids if grid.rows], notes, None


def skipped_sheet(file: str, title: str, why: str) -> Diagnostic:
    return Diagnostic("note", "skipped", f"The sheet “{shortened(title)}” is skipped: {why}.", Place(file))


def _grid(sheet: StoredSheet, file: str, dittos: Collection[str], has_others: bool = False) -> Grid:
    rows: _Rows = defaultdict(Cells)
    for row, column, stored, start, *_ in sheet.cells:
        text, problem = _as_seen(stored, is_csv=bool(sheet.source))
        if text:
            rows[row][column] = Cell(row, column, text, start, problem)
    _repeat_dittos(rows, dittos)
    _spread_merged(rows, sheet, file)
    grid = Grid(file, list(rows.values()), sheet.title, has_others, sheet.source, sheet.problems)
    grid.diagnostics.extend(_out_of_sight(grid, sheet))
    return grid


@lru_cache(maxsize=4096)
def _as_seen(stored: str, *, is_csv: bool) -> tuple[str, str]:
    """The text, and why it holds no value, if it does not."""
    text = _ODD_SPACE.sub(" ", _UNSEEN.sub("", _LINE_END.sub("\n", stored)))
    text = unicodedata.normalize("NFC", text).strip()
    if quoted := re.fullmatch(r'="([^"]*)"', text):  # how programs keep a text from becoming a number
        return quoted[1].strip(), ""
    if is_csv and text.startswith("'") and FORMULA.match(text):
        return text[1:], ""
    if re.match(r"=.", text):
        fix = "Open the file and save it again."
        return text, f"`{shortened(text)}` is a formula with no saved result. {fix}"
    if _ERROR.fullmatch(text):
        return text, f"`{text}` is a spreadsheet's error, not a value. Mend the cell, or empty it."
    return text, ""


def _repeat_dittos(rows: _Rows, dittos: Collection[str]) -> None:
    above: dict[int, Cell] = {}
    for row in rows.values():
        if len(row) == 1 and not above:
            continue
        for column, cell in list(row.items()):
            if above and cell.text.casefold().rstrip(".") in dittos:
                if column in above:
                    row[column] = cell._replace(text=above[column].text, problem=above[column].problem)
                elif len(row) > 1:
                    del row[column]
        above = row if len(row) > 1 else above


def _spread_merged(rows: _Rows, sheet: StoredSheet, file: str) -> None:
    """A merged cell holds in each row and column that it covers, if that has anything of its own."""
    numbers, columns = sorted(rows), sorted({column for row in rows.values() for column in row})
    touched, copies = set(), 0
    for down, across in sheet.merged:
        if not (cell := rows.get(down.start, Cells()).get(across.start)):
            continue
        covered, origin = _within(columns, across), (down.start, across.start)
        for number in _within(numbers, down):
            require_size(file, 0, copies := copies + len(covered))
            touched.add(number)
            rows[number] |= {at: cell._replace(row=number, column=at, merged_from=origin) for at in covered}
    for number in touched:
        cells = [cell for _, cell in sorted(rows[number].items())]
        is_title = len(distinct(cells)) == 1
        rows[number] = Cells({cell.column: cell for cell in cells[: 1 if is_title else None]})


def _within(numbers: list[int], span: range) -> list[int]:
    return numbers[bisect_left(numbers, span.start) : bisect_left(numbers, span.stop)]


def _out_of_sight(grid: Grid, sheet: StoredSheet) -> Iterator[Diagnostic]:
    """A filter hides rows that still count, and a hand those that do not. The file does not tell which."""
    kinds: dict[tuple[str, str], dict[str, Cell]] = {}
    if not (sheet.hidden_rows or sheet.hidden_columns or sheet.struck):
        return
    for cell in (cell for row in grid.rows for cell in row.values()):
        if cell.row in sheet.hidden_rows:
            kinds.setdefault(("Row", "hidden"), {}).setdefault(str(cell.row), cell)
        elif cell.column in sheet.hidden_columns:
            kinds.setdefault(("Column", "hidden"), {}).setdefault(cell.address.rstrip("0123456789"), cell)
        elif (cell.row, cell.column) in sheet.struck:
            kinds.setdefault(("Cell", "struck through"), {})[cell.address] = cell
    for (kind, state), cells in kinds.items():
        names = [*cells][:_LISTED_AT_MOST] + ["more"] * (len(cells) > _LISTED_AT_MOST)
        subject = f"{kind}s {joined(names)} are" if len(names) > 1 else f"{kind} {names[0]} is"
        message, fix = f"{subject} {state}, but read all the same.", "Delete what should not count."
        yield located("warning", "hidden-cells", message, grid.place(cells[names[0]]), fix)
