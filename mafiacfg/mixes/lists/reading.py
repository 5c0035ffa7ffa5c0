"""From the bytes of a chart or a spreadsheet to its mixes."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.errors import InvalidFile
from mafiacfg.i18n.headings import words_for
from mafiacfg.mixes.lists.chart import read_chart
from mafiacfg.mixes.lists.layout import is_heading, is_log, speaks_of_mixes
from mafiacfg.mixes.lists.listed import MixList
from mafiacfg.mixes.lists.sheet import read_sheet
from mafiacfg.mixes.lists.wording import players_named
from mafiacfg.mixes.typed import require_mixes
from mafiacfg.model.variant import Variant
from mafiacfg.syntax.spreadsheet.cleaning import read_sheets, skipped_sheet
from mafiacfg.syntax.spreadsheet.grid import Cell, Grid, distinct

_NOTES_SHOWN = 5  # of a file that holds no mix


def read_mixes(variant: Variant, data: bytes, file: str, players: int | None = None) -> MixList:
    """The content tells the kind of file; `file` is only for messages.

    `players` counts for a mix that does not say how many play. Raises InvalidFile if the file holds no
    mix, or cannot be understood as a whole.
    """
    require_mixes(variant)
    grids, notes, text = read_sheets(data, file, partial(is_heading, variant), words_for("ditto"))
    if text is None:
        found = _from_workbook(variant, grids, players)
    else:
        found = read_sheet(variant, grids[0], players) or read_chart(variant, text, file, players)
    found.diagnostics += notes
    if not found.mixes:
        fix = "Head a column with each piece, or write lines such as `8: 3 loyal, agent, driver`."
        nothing = Diagnostic("error", "bad-value", "This file holds no mix.", Place(file), fix)
        raise InvalidFile([nothing, *found.diagnostics[:_NOTES_SHOWN]])
    return found


def _from_workbook(variant: Variant, grids: list[Grid], players: int | None) -> MixList:
    whole = MixList()
    are_numbered = any(grid.title == "1" for grid in grids)  # else a sheet called `8` is for 8 players
    for grid in grids:
        is_count = not are_numbered and grid.title in map(str, variant.table)
        found = read_grid(variant, grid, int(grid.title) if is_count else players)
        whole.mixes += found.mixes
        whole.diagnostics += [*found.diagnostics, *(grid.diagnostics if found.mixes else ())]
        whole.by_column |= found.by_column
    return whole


def read_grid(variant: Variant, grid: Grid, players: int | None) -> MixList:
    """A club keeps its results and its members beside its mixes."""
    players = players_named(grid.title) or players
    if grid.has_others and is_log(grid):
        return MixList([], [skipped_sheet(grid.file, grid.title, "it holds games, for `mafiacfg stats`")])
    is_about_mixes = not grid.has_others or speaks_of_mixes(variant, grid)
    if is_about_mixes and (found := read_sheet(variant, grid, players)) is not None:
        return found
    found = _as_chart(variant, grid, players)
    if grid.has_others and all(listed.error for listed in found):
        return MixList([], [skipped_sheet(grid.file, grid.title, "it holds no mix that can be read")])
    return found


def _as_chart(variant: Variant, grid: Grid, players: int | None) -> MixList:
    """A sheet with no headings is read as the chart that its rows would be if they were pasted."""
    rows = [distinct(row.values()) for row in grid.rows]
    lines = ("\t".join(" ".join(cell.text.replace("\n", ", ").split()) for cell in row) for row in rows)
    chart = read_chart(variant, "\n".join(lines), grid.file, players)

    def cell_at(place: Place) -> Cell:
        return rows[place.line - 1][place.source_line.count("\t", 0, place.column - 1)]

    mixes = [replace(listed, place=grid.place(cell_at(listed.place))) for listed in chart]
    return MixList(mixes, [grid.note(cell_at(note.place), note.message) for note in chart.diagnostics])
