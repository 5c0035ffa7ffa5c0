"""The games in a file of any kind: records in YAML or JSON, or a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import IO

from mafiacfg.analysis.stats.log_columns import are_headings, find_tables, key_of
from mafiacfg.analysis.stats.log_sheet import read_log
from mafiacfg.analysis.stats.logged import Logged
from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.errors import InvalidFile, MafiacfgError, refuse_errors
from mafiacfg.engine import Engine
from mafiacfg.engine.records.reading import read_stream
from mafiacfg.i18n.headings import words_for
from mafiacfg.mixes.lists.reading import read_grid
from mafiacfg.mixes.lists.wording import is_mix
from mafiacfg.mixes.typed import mixes_called
from mafiacfg.model.variant import Variant
from mafiacfg.syntax.decoding import encoding_of
from mafiacfg.syntax.spreadsheet.cleaning import read_sheets, skipped_sheet
from mafiacfg.syntax.spreadsheet.grid import Grid
from mafiacfg.syntax.spreadsheet.workbook import is_workbook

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
    refuse_errors(problem for grid in grids for problem in grid.diagnostics)
    logs, others = [], []
    for grid in grids:
        above, tables = find_tables(grid)
        if any(table.holds_games for table in tables):
            logs.append((grid, above, tables))
        else:
            others.append(grid)
    if not logs:
        message = "This sheet has no headings that say who played and who won."
        raise InvalidFile([Diagnostic("error", "bad-sheet", message, Place(file), _HEADINGS), *notes])
    yield from notes
    yield from (skipped_sheet(file, grid.title, "it has no headings for games") for grid in others)
    with_mixes = cache(partial(_with_mixes, others))
    for grid, above, tables in logs:
        yield from grid.diagnostics
        for it in read_log(grid, above, tables):
            yield replace(it, with_mixes=with_mixes) if isinstance(it, Logged) and others else it


def _with_mixes(grids: list[Grid], engine: Engine) -> Variant:
    """A mix that cannot be read is left out, so a game that names it gets the error."""
    variant, mixes = engine.variant, {}
    for grid in () if variant.deck else grids:
        with suppress(MafiacfgError):
            for it in read_grid(variant, grid, None):
                if it.name and not (it.error or is_mix(variant, it.name) or mixes_called(variant, it.name)):
                    mixes[it.place.label] = it.named()
    return replace(variant, mixes={**variant.mixes, **mixes})


def _is_sheet(data: bytes, file: str) -> bool:
    """By content where that is clear, since files get saved under any name."""
    encoding = encoding_of(data, file, goes_on=len(data) > limits.SHEET_BYTES)
    lines = data[:_HEAD].decode(encoding, "ignore").lstrip("\ufeff").splitlines()
    if any(line.lstrip().startswith(("{", "- ", "variant:", "players:")) for line in lines[:2]):
        return False
    if file.lower().endswith((".csv", ".tsv")):
        return True
    sample = "\n".join(line for line in lines if not line.startswith("#")).encode()
    (grid,), *_ = read_sheets(sample, file, key_of, ())
    return any(map(are_headings, grid.rows))
