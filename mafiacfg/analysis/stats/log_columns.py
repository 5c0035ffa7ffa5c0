"""Finding the tables of a log, and what each of their columns holds."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count, takewhile
from typing import NamedTuple

from mafiacfg.analysis.stats.people import is_unused, person, split_list
from mafiacfg.i18n.headings import field_of, is_word
from mafiacfg.syntax.spreadsheet.grid import Cell, Cells, Grid, distinct, mostly, number_in

SINGLE = ("date", "variant", "mix", "ending", "options", "series")
LISTS = ("players", "winners", "roles", "moves", "won")  # in one cell, or in a column each, as `Player 1`
_OTHER = ("day", "game", "seat", "name", "forename", "surname", "notes", "points")
_ROWS_SOUGHT, _CELLS_SAMPLED = 40, 200
_NUMBER = re.compile(r"([0-9]{1,3})\W*$")
_WON, _LOST = re.compile(r"[1✓✔☑✅🏆★⭐*+]\ufe0f?"), re.compile(r"[-‐‑–—−0☐✗✘❌]")
_EITHER = ("x", "v")  # a cross; and `V`, which is a win in French and a loss in German


class Column(NamedTuple):
    heading: Cell
    key: str | None = None  # one of headings.yaml, or `count` of the players, or whether one has `won`
    number: int | None = None  # as in `Player 3`


@dataclass
class LogTable:
    columns: dict[int, Column]
    rows: list[Cells] = field(default_factory=list)
    is_long: bool = False  # it has a row for each player, not for each game
    marks: dict[str, bool] = field(default_factory=dict)  # whether each text in the `won` columns is a win

    @property
    def holds_games(self) -> bool:
        """Standings have one player in a row too, but no games, days or roles."""
        has_results = self.under("winners", "won", "moves", "ending")
        return bool(has_results and (not self.is_long or self.under("game", "date", "roles")))

    def under(self, *keys: str) -> list[int]:
        return [at for at, column in self.columns.items() if column.key in keys]

    def texts(self, *columns: int) -> list[str]:
        return [row[at].text for row in self.rows if len(row) > 1 for at in columns if at in row]

    def says_something(self, cell: Cell) -> bool:
        """Not so a dash, or a box that is not ticked."""
        return self.marks.get(cell.text, not is_unused(cell.text))

    def rekey(self, key: str | None, *columns: int) -> None:
        self.columns |= {at: self.columns[at]._replace(key=key) for at in columns}


@lru_cache(maxsize=4096)
def key_of(heading: str) -> str | None:
    if re.search(r"[{\[]", heading):
        return None
    key = field_of(heading) or field_of(_NUMBER.sub("", heading))
    key = "players" if key == "seat" and _NUMBER.search(heading) else key
    return key if key in (*SINGLE, *LISTS, *_OTHER) else None


def are_headings(row: Cells) -> bool:
    """`Winners` alone is enough beside many other words, which may be roles."""
    cells = distinct(row.values())
    keys = {key_of(cell.text) for cell in cells} - {None}
    is_wordy = "winners" in keys and len(cells) > 3 and not any(cell.text[0].isdecimal() for cell in cells)
    return bool(keys & {"winners", "moves", "ending"}) and (len(keys) > 1 or is_wordy)


def find_tables(grid: Grid) -> tuple[list[Cells], list[LogTable]]:
    """The rows above the first headings, and the tables. Headings may come again, below or beside."""
    start = next((at for at, row in enumerate(grid.rows[:_ROWS_SOUGHT]) if are_headings(row)), len(grid.rows))
    tables: list[LogTable] = []
    for row in grid.rows[start:]:
        if tables and not tables[-1].rows and _are_subheadings(tables[-1], row):
            tables[-1] = _joined(tables[-1], row)
        elif not tables or (_is_mostly_headings(tables[-1], row) and are_headings(row)):
            tables.append(LogTable({at: _column(cell) for at, cell in row.items()}))
        else:
            tables[-1].rows.append(row)
    parts = (part for table in tables for part in _side_by_side(table))
    return [*grid.rows[:start]], [_understood(grid, part) for part in parts]


def _is_mostly_headings(table: LogTable, row: Cells) -> bool:
    """Not so `Game 2, Ana, Thief, Won`, though two of its cells could be."""
    known, texts = {column.heading.text for column in table.columns.values()}, row.texts
    heads_players = any(key_of(text) in ("players", "name", "forename") for text in texts)
    return {*texts} <= known or (heads_players and mostly(key_of(text) or text in known for text in texts))


def _column(heading: Cell) -> Column:
    number = _NUMBER.search(heading.text)
    return Column(heading, key_of(heading.text), int(number[1]) if number else None)


def _are_subheadings(table: LogTable, row: Cells) -> bool:
    """As `1`, `2`, `3` under one `Players`, which is merged over them or, in a CSV file, stands alone."""
    tops = {at: table.columns[at].heading for at in row if at in table.columns}
    are_numbers = mostly(text.isdecimal() or key_of(text) for text in row.texts)
    if len(tops) < len(row):
        return are_numbers and len(row) > 3 and min(row) in tops and not mostly(at in tops for at in row)
    is_merged_down = any(row[at].merged_from == top.merged_from for at, top in tops.items())
    is_no_game = is_merged_down or are_numbers or not row.at(table.under("winners"))
    return is_no_game and all(top.merged_from for top in tops.values())


def _joined(table: LogTable, row: Cells) -> LogTable:
    headings = {at: column.heading for at, column in table.columns.items()}
    for at, cell in row.items():
        top = table.columns[max(n for n in table.columns if n <= at)]
        if cell.text.isdecimal():
            headings[at] = cell._replace(text=f"{top.heading.text} {cell.text}")
        else:
            headings[at] = top.heading if top.key == "players" and not key_of(cell.text) else cell
    return LogTable({at: _column(headings[at]) for at in sorted(headings)})


def _side_by_side(table: LogTable) -> Iterator[LogTable]:
    """A club keeps its standings, or another month, to the right of its games."""
    seen: set[str | None] = set()
    start = 0
    for at, column in table.columns.items():
        if column.key == "players" and _are_numbers(table.texts(at)):
            continue
        is_again = column.key in seen and column.key in ("players", "date") and column.number in (None, 1)
        if is_again and seen & {"winners", "ending"}:
            yield _part(table, range(start, at))
            seen, start = set(), at
        seen.add(column.key)
    yield _part(table, range(start, sys.maxsize)) if start else table


def _part(table: LogTable, span: range) -> LogTable:
    rows = (Cells({at: cell for at, cell in row.items() if at in span}) for row in table.rows)
    return LogTable({at: it for at, it in table.columns.items() if at in span}, [*filter(None, rows)])


def _understood(grid: Grid, table: LogTable) -> LogTable:
    """What the cells add to what the headings say."""
    if not table.under("date"):
        table.rekey("date", *table.under("day")[:1])
    players = [at for at in table.under("players") if table.columns[at].number is None]
    counts = [at for at in players if _are_numbers(table.texts(at))]
    if len(counts) < len(table.under("players")) or table.under("name", "forename"):
        table.rekey("count", *counts)
    if not table.under("players"):
        names = table.under("forename") or table.under("name")
        is_one = (table.under("game") or not counts) and _are_single_names(table.texts(*names))
        names = names[:1] if is_one or mostly(split_list(it)[2:] for it in table.texts(*names)) else []
        table.rekey("players", *names or counts)
        _add_surnames(table, names if is_one else [])
    _continue_lists(table)
    players = table.under("players")
    table.is_long = len(players) == 1 and _are_single_names(table.texts(*players))
    last = max(column.heading.column for column in table.columns.values())
    if table.is_long and mostly(max(row) > last + 2 for row in table.rows):
        message = "The rows are longer than the headings, as if the players were spread over several cells."
        fix = "Put each list of names in one cell; in a CSV file, between double quotes."
        raise grid.refusal(table.columns[players[0]].heading, message, fix, "bad-sheet")
    _find_marks(table, len(players))
    if not table.is_long:
        table.rekey(None, *table.under("game", "seat"))
    for key in SINGLE:
        if len(headings := distinct(table.columns[at].heading for at in table.under(key))) > 1:
            message = f"This heading and the one in cell {headings[0].address} both mean the {key}."
            raise grid.refusal(headings[1], message, "Rename one of them.")
    return table


def _add_surnames(table: LogTable, forenames: list[int]) -> None:
    """Beside `First name`, a column `Name` holds the surname."""
    for first, last in zip(forenames, table.under("surname") or table.under("name"), strict=False):
        for row in (row for row in table.rows if first in row and last in row):
            row[first] = row[first]._replace(text=f"{row[first].text} {row[last].text}")


def _continue_lists(table: LogTable) -> None:
    """In a CSV file, a heading that was merged over several columns stands only above the first."""
    filled = {at for row in table.rows for at in row}
    for at in (*table.under("players"), *table.under("winners")):
        run = list(takewhile(lambda n: n in filled and n not in table.columns, count(at + 1)))
        if table.columns[at].key == "players":
            run = run if len(run) > 2 and _are_single_names(table.texts(at)) else []
        elif run:
            played = {person(it) for text in table.texts(*table.under("players")) for it in split_list(text)}
            run = [n for n in run if any(person(text) in played for text in table.texts(n))]
        table.columns |= dict.fromkeys(run, table.columns[at]._replace(number=None))


def _find_marks(table: LogTable, player_columns: int) -> None:
    """`Result` holds the ending, or whether the player beside it won."""
    groups = [[at] for at in table.under("winners", "ending")] if table.is_long else []
    for key in ("winners", "ending"):
        if len(numbered := [at for at in table.under(key) if table.columns[at].number]) == player_columns > 1:
            groups.append(numbered)
    for group in groups:
        marks = {text: _mark(text) for text in table.texts(*group)}
        either = [text for text in marks if text.casefold() in _EITHER]
        known = {text: mark for text, mark in marks.items() if mark is not None}
        known |= dict.fromkeys(either, not any(known.values()))
        if mostly(text in known for text in table.texts(*group)):
            table.rekey("won", *group)
            table.marks |= known


def _mark(text: str) -> bool | None:
    if _WON.fullmatch(text) or is_word(text, "won", "ticked"):
        return True
    return False if _LOST.fullmatch(text) or is_word(text, "lost", "unticked") else None


def _are_single_names(texts: Sequence[str]) -> bool:
    """`Ruiz, Ana` is one name. Five words are a list that lacks its commas."""
    sample = texts[:_CELLS_SAMPLED]
    return mostly(number_in(it) is None and len(split_list(it)) < 3 and len(it.split()) < 5 for it in sample)


def _are_numbers(texts: Sequence[str]) -> bool:
    return mostly(number_in(text) is not None for text in texts)
