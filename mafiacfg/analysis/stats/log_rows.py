"""Which rows of a log are games, and which of them belong together."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from mafiacfg.analysis.stats.dates import days_meant, settled
from mafiacfg.analysis.stats.log_columns import LISTS, Column, LogTable, key_of
from mafiacfg.analysis.stats.people import (
    is_empty_seat,
    is_unused,
    person,
    split_list,
)
from mafiacfg.base.diagnostics import Diagnostic
from mafiacfg.base.text import shortened
from mafiacfg.i18n.headings import field_of, is_total
from mafiacfg.syntax.spreadsheet import Cell, Grid, Line, distinct, is_remark, number_in

_CARRIED = ("date", "variant", "game", "series")  # written once, for the rows below too


def find_games(
    grid: Grid, above: Sequence[Line], tables: Sequence[LogTable]
) -> Iterator[tuple[LogTable, Iterable[list[Line]]] | Diagnostic]:
    """Each table with the rows of each of its games. `above` are the rows that stand before the tables."""
    yield from (_skipped(grid, row) for row in above if _says_anything(row))
    evening = _evening(above, grid.title if days_meant(grid.title) else "")
    for table in tables:
        if not table.holds_games:
            message = "This table has no games, so it is skipped."
            yield grid.diagnostic("note", "skipped", next(iter(table.columns.values())).heading, message)
            continue
        rows: list[Line] = []
        yield from _sort_out(grid, table, rows, evening)
        evening = _evening(table.rows, evening)
        dated = table.under("date")[0]
        dates = settled(row[dated].text for row in rows if dated in row)
        for at, row in enumerate(rows):
            if dated in row and row[dated].text in dates:
                rows[at] = {**row, dated: row[dated]._replace(text=dates[row[dated].text])}
        yield table, _long_games(table, rows) if table.is_long else ([row] for row in rows)


def _evening(rows: Sequence[Line], otherwise: str) -> str:
    """The last date that stands alone in its row."""
    titles = (cell.text for row in reversed(rows) if len(row) == 1 for cell in row.values())
    return next(filter(days_meant, titles), otherwise)


def _sort_out(grid: Grid, table: LogTable, games: list[Line], evening: str) -> Iterator[Diagnostic]:
    """Adds to `games` the rows that are part of one, each with what is carried down to it."""
    if not table.under("date"):
        table.columns[0] = Column(Cell(1, 1), "date")  # for that of a title
    dated, carried = table.under("date")[0], table.under(*_CARRIED)
    above = {dated: Cell(1, 1, evening)} if evening else {}
    is_told = False
    for row in filter(_says_anything, table.rows):
        first = next(iter(row.values()))
        own = {at: row[at] for at in carried if at in row and not is_empty_seat(row[at].text)}
        if not _is_game(table, row) or (games and _is_sum(table, row, games[-1])):
            yield _skipped(grid, row)
            if len(row) == 1 and days_meant(first.text):
                above[dated] = first
            elif not _is_total(table, row):
                above |= own
            continue
        blank = [at for at in above if at not in row and table.columns[at].heading.text]
        if blank and not (is_told or table.is_long):
            is_told, message = True, "A blank date or variant is read as the one above it."
            yield grid.diagnostic("note", "skipped", Cell(first.row, blank[0]), message)
        above |= own
        games.append({**row, **above})


def _says_anything(row: Line) -> bool:
    return any(re.search(r"\w", cell.text) for cell in row.values()) and not is_remark(row)


def _skipped(grid: Grid, row: Line) -> Diagnostic:
    words = shortened(", ".join(cell.text for cell in distinct(row.values())))
    return grid.diagnostic(
        "note", "skipped", next(iter(row.values())), f"`{words}` is no game, and is skipped."
    )


def _is_total(table: LogTable, row: Line) -> bool:
    """`Total Chaos` may be a mix, and `Average Joe` a player."""
    words = [cell for cell in row.values() if re.search(r"[^\W\d]", cell.text)]
    is_label = len(words) == 1 and not (table.is_long and words[0].column in table.under("players"))
    return bool(words) and (is_total(words[0].text) if is_label else field_of(words[0].text) == "total")


def _is_sum(table: LogTable, row: Line, game: Line) -> bool:
    """Whether it has only numbers, under a game that has names."""
    has_names = any(at in game and number_in(game[at].text) is None for at in table.under("players"))
    return has_names and all(number_in(cell.text) is not None for cell in row.values())


def _is_game(table: LogTable, row: Line) -> bool:
    said = {
        at: cell
        for at in table.under(*LISTS, "ending")
        if (cell := row.get(at)) and table.marks.get(cell.text, not is_unused(cell.text))
    }
    if _is_total(table, row) or not said:
        return False
    if len(row) == 1:
        ((at, cell),) = row.items()
        is_heading = key_of(cell.text) == "game" or days_meant(cell.text)
        has_players = table.is_long or len(split_list(cell.text)) > 2
        return at in table.under("players") and has_players and not is_heading
    # Not so a remark that is merged across the players and the winners.
    return len(distinct(said.values())) >= len({table.columns[at].key for at in said})


def _long_games(table: LogTable, rows: Sequence[Line]) -> Iterable[list[Line]]:
    """With no column that tells games apart, an empty row or a merged result does."""
    games: dict[object, list[Line]] = {}
    numbered, dated, seated = table.under("game"), table.under("date"), table.under("seat")
    shared = table.under("ending", "winners", "mix")
    block = last = 0
    for row in rows:
        first = next(iter(row.values()))
        starts = any(at in row and row[at].merged_from == (first.row, at) for at in shared)
        block, last = block + (not numbered and (first.row != last + 1 or starts)), first.row
        texts = {at: row[at].text if at in row else "" for at in (*dated, *numbered, *table.under("series"))}
        key = (
            days_meant(text) or text if at in dated and numbered else person(text)
            for at, text in texts.items()
        )
        games.setdefault((block, *key), []).append(row)
    for game in games.values():
        if seated and all(seated[0] in row and row[seated[0]].text.isdecimal() for row in game):
            game.sort(key=lambda row: int(row[seated[0]].text[:9]))
    return games.values()
