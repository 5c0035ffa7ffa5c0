"""The games in a file of any kind: records in YAML or JSON, or a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import IO

from mafiacfg.analysis.stats.book import Book
from mafiacfg.analysis.stats.log_sheet import Logged, headings_row, key_of, read_log
from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.text import shortened
from mafiacfg.engine.records.reading import read_stream
from mafiacfg.syntax.decoding import decode_with_notes, encoding_of, refusal
from mafiacfg.syntax.spreadsheet import is_workbook, read_delimited, read_workbook

_HEAD = 16_000  # bytes, in which a spreadsheet's headings must lie
_HEADINGS = (
    "Head the columns `Date`, `Variant`, `Mix`, `Players`, `Ending` and `Winners`, with a row for each game."
)


def read_games(stream: IO[bytes], file: str) -> Iterator[Logged | Diagnostic]:
    data = stream.read(limits.SHEET_BYTES + 2)
    stream.seek(0)
    if is_workbook(data):
        grids, notes = read_workbook(data, file)
    elif _is_sheet(data, file):
        text, notes = decode_with_notes(data, file, limits.SHEET_BYTES)
        grids = [read_delimited(text, file, key_of)]
    else:
        for entry in read_stream(stream, file):
            yield from entry.notes
            yield Logged(entry.place, entry.data, entry.error)
        return
    if all(headings_row(grid) is None for grid in grids):
        raise refusal(
            Place(file), "bad-sheet", "This sheet has no headings that say who played and who won.", _HEADINGS
        )
    yield from notes
    book = Book([grid for grid in grids if headings_row(grid) is None])
    for grid in grids:
        if (start := headings_row(grid)) is None:
            message = (
                f"The sheet “{shortened(grid.title)}” has no headings for games, so none is read from it."
            )
            yield Diagnostic("note", "skipped", message, Place(file))
        else:
            for found in read_log(grid, start):
                yield replace(found, book=book) if isinstance(found, Logged) else found


def _is_sheet(data: bytes, file: str) -> bool:
    """By content where that is clear, since files get saved under any name."""
    encoding = encoding_of(data, file, goes_on=len(data) > limits.SHEET_BYTES)
    lines = data[:_HEAD].decode(encoding, "ignore").lstrip("\ufeff").splitlines()
    if any(line.lstrip().startswith(("{", "- ", "variant:", "players:")) for line in lines[:2]):
        return False
    sample = read_delimited("\n".join(line for line in lines if not line.startswith("#")), file, key_of)
    return file.lower().endswith((".csv", ".tsv")) or headings_row(sample) is not None
