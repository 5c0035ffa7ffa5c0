"""The games in a file of any kind: records in YAML or JSON, or a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import IO

from mafiacfg.analysis.stats.book import Book
from mafiacfg.analysis.stats.log_columns import are_headings, find_tables, key_of
from mafiacfg.analysis.stats.log_sheet import Logged, read_log
from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.errors import InvalidFile, refuse_errors
from mafiacfg.base.text import shortened
from mafiacfg.engine.records.reading import read_stream
from mafiacfg.i18n.headings import words_for
from mafiacfg.syntax.decoding import encoding_of
from mafiacfg.syntax.spreadsheet import is_workbook, read_sheets

_HEAD = 16_000  # bytes, in which a spreadsheet's headings must lie
_HEADINGS = (
    "With a row for each game, head the columns `Date`, `Players` and `Winners`. "
    "With a row for each player, head them `Game`, `Player` and `Won`."
)


def read_games(stream: IO[bytes], file: str) -> Iterator[Logged | Diagnostic]:
    data = stream.read(limits.SHEET_BYTES + 2)
    stream.seek(0)
    if not (is_workbook(data) or _is_sheet(data, file)):
        for entry in read_stream(stream, file):
            yield from entry.notes
            yield Logged(entry.place, entry.data, entry.error)
        return
    grids, notes, _ = read_sheets(data, file, key_of, words_for("ditto"))
    refuse_errors(problem for grid in grids for problem in grid.problems)
    found = [(grid, *find_tables(grid)) for grid in grids]
    others = [grid for grid, _, tables in found if not any(table.holds_games for table in tables)]
    if len(others) == len(grids):
        message = "This sheet has no headings that say who played and who won."
        raise InvalidFile([Diagnostic("error", "bad-sheet", message, Place(file), _HEADINGS), *notes])
    yield from notes
    book = Book(others)
    for grid, above, tables in found:
        if any(grid is other for other in others):
            message = (
                f"The sheet “{shortened(grid.title)}” has no headings for games, so none is read from it."
            )
            yield Diagnostic("note", "skipped", message, Place(file))
            continue
        yield from grid.warnings
        for it in read_log(grid, above, tables):
            yield replace(it, book=book) if isinstance(it, Logged) else it


def _is_sheet(data: bytes, file: str) -> bool:
    """By content where that is clear, since files get saved under any name."""
    encoding = encoding_of(data, file, goes_on=len(data) > limits.SHEET_BYTES)
    lines = data[:_HEAD].decode(encoding, "ignore").lstrip("\ufeff").splitlines()
    if any(line.lstrip().startswith(("{", "- ", "variant:", "players:")) for line in lines[:2]):
        return False
    if file.lower().endswith((".csv", ".tsv")):
        return True
    sample = "\n".join(line for line in lines if not line.startswith("#")).encode()
    return any(map(are_headings, read_sheets(sample, file, key_of, ()).grids[0].rows))
