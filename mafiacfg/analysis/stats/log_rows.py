"""Which rows of a log are games, and which of them belong together."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from mafiacfg.analysis.stats.dates import days_meant, settled
from mafiacfg.analysis.stats.log_columns import LISTS, Column, LogTable, key_of
from mafiacfg.analysis.stats.people import is_empty_seat, person, split_list
from mafiacfg.base.diagnostics import Diagnostic
from mafiacfg.i18n.headings import field_of, is_total
from mafiacfg.syntax.spreadsheet.grid import Cell, Cells, Grid, number_in

_CARRIED = ("date", "variant", "game", "series")  # written once, for the rows below too


def find_games(
    grid: Grid, above: Sequence[Cells], tables: Sequence[LogTable]
) -> Iterator[tuple[LogTable, list[Cells]] | Diagnostic]:
    """The rows of each game, with their table. `above` are the rows that stand before the tables."""
    yield from (grid.skipped(row, "is no game") for row in above if _says_anything(row))
    evening = _evening(above, grid.title if days_meant(grid.title) else "")
    for table in tables:
        if not table.holds_games:
            heading = table.columns[min(table.columns)].heading
            yield grid.note(heading, "This table has no games, so it is skipped.")
            continue
        rows: list[Cells] = []
        yield from _sort_out(grid, table, rows, evening)
        evening, dated = _evening(table.rows, evening), table.under("date")[0]
        dates = settled(row[dated].text for row in rows if dated in row)
        for row in (row for row in rows if dated in row and row[dated].text in dates):
            row[dated] = row[dated]._replace(text=dates[row[dated].text])
        games = _long_games(table, rows) if table.is_long else ([row] for row in rows)
        yield from ((table, game) for game in games)


def _evening(rows: Sequence[Cells], otherwise: str) -> str:
    """The last date that stands alone in its row."""
    return next(filter(days_meant, (row.first.text for row in reversed(rows) if len(row) == 1)), otherwise)


def _sort_out(grid: Grid, table: LogTable, games: list[Cells], evening: str) -> Iterator[Diagnostic]:
    """Adds to `games` the rows that are part of one, each with what is carried down to it."""
    if not table.under("date"):
        table.columns[0] = Column(Cell(1, 1), "date")  # for that of a title
    dated, carried = table.under("date")[0], table.under(*_CARRIED)
    above = {dated: Cell(1, 1, evening)} if evening else {}
    is_told = False
    for row in filter(_says_anything, table.rows):
        own = {at: row[at] for at in carried if at in row and not is_empty_seat(row[at].text)}
        if not _is_game(table, row) or (games and _is_sum(table, row, games[-1])):
            yield grid.skipped(row, "is no game")
            if len(row) == 1 and days_meant(row.first.text):
                above[dated] = row.first
            elif not _is_total(table, row):
                above |= own
            continue
        blank = [at for at in above if at not in row and table.columns[at].heading.text]
        if blank and not (is_told or table.is_long):
            is_told, message = True, "A blank date or variant is read as the one above it."
            yield grid.note(Cell(row.first.row, blank[0]), message)
        above |= own
        games.append(Cells(row | above))


def _says_anything(row: Cells) -> bool:
    return any(re.search(r"\w", text) for text in row.texts) and not row.is_remark


def _is_total(table: LogTable, row: Cells) -> bool:
    """`Total Chaos` may be a mix, and `Average Joe` a player."""
    words = [cell for cell in row.values() if re.search(r"[^\W\d]", cell.text)]
    is_label = len(words) == 1 and not (table.is_long and words[0].column in table.under("players"))
    return bool(words) and (is_total(words[0].text) if is_label else field_of(words[0].text) == "total")


def _is_sum(table: LogTable, row: Cells, game: Cells) -> bool:
    """Whether it has only numbers, under a game that has names."""
    has_names = any(at in game and number_in(game[at].text) is None for at in table.under("players"))
    return has_names and all(number_in(text) is not None for text in row.texts)


def _is_game(table: LogTable, row: Cells) -> bool:
    said = [at for at in table.under(*LISTS, "ending") if at in row and table.says_something(row[at])]
    # The cells of one game may be merged down, to make room for more notes.
    own = {at for at, cell in row.items() if (cell.merged_from or cell)[0] == cell.row}
    if _is_total(table, row) or not said or own <= {*table.under("notes")}:
        return False
    if len(row) == 1:
        is_heading = key_of(row.first.text) == "game" or days_meant(row.first.text)
        has_players = table.is_long or len(split_list(row.first.text)) > 2
        return said[0] in table.under("players") and has_players and not is_heading
    # Not so a remark that is merged across the players and the winners.
    return len(row.at(said)) >= len({table.columns[at].key for at in said})


def _long_games(table: LogTable, rows: Sequence[Cells]) -> Iterable[list[Cells]]:
    """With no column that tells games apart, an empty row or a merged result does."""
    games: dict[object, list[Cells]] = {}
    numbered, seated = table.under("game"), table.under("seat")
    naming = [*table.under("date"), *numbered, *table.under("series")]
    shared = table.under("ending", "winners", "mix")
    block = last = 0
    for row in rows:
        starts = any(at in row and row[at].merged_from == (row.first.row, at) for at in shared)
        block, last = block + (not numbered and (row.first.row != last + 1 or starts)), row.first.row
        day, *labels = (row[at].text if at in row else "" for at in naming)
        key = block, (days_meant(day) or day) if numbered else person(day), *map(person, labels)
        games.setdefault(key, []).append(row)
    for game in games.values():
        if seated and all(seated[0] in row and row[seated[0]].text.isdecimal() for row in game):
            game.sort(key=lambda row: int(row[seated[0]].text[:9]))
    return games.values()
