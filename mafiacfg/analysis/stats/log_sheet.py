"""A spreadsheet with a row for each game, or for each player of a game, as the records that it stands for."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from mafiacfg.analysis.stats.book import Book
from mafiacfg.analysis.stats.log_columns import SINGLE, Column, LogTable
from mafiacfg.analysis.stats.log_rows import find_games
from mafiacfg.analysis.stats.people import (
    is_empty_seat,
    is_guest,
    is_unused,
    person,
    split_list,
    with_guests_numbered,
)
from mafiacfg.analysis.stats.results import BadField, FromSheet
from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.text import counted, shortened
from mafiacfg.mixes.lists.layout import count_in, piece_of
from mafiacfg.model.variant import Variant
from mafiacfg.syntax.spreadsheet import Cell, Grid, Line, distinct, number_in

_OF_A_PLAYER = ("players", "roles", "won", "points")

_Entry = tuple[Column, Cell]


@dataclass
class Logged:
    """One game as it was written, or why it could not be read."""

    place: Place
    data: Any
    error: str = ""
    grid: Grid | None = None
    cells: dict[str, Cell] = field(default_factory=dict)  # of its fields
    others: list[tuple[Cell, Cell]] = field(default_factory=list)  # unknown headings, and their cells
    doubts: list[BadField] = field(default_factory=list)
    is_in_order: bool = True  # the players are named by seat, the boss first
    book: Book | None = None

    def place_of(self, key: str) -> Place:
        return self.grid.place(self.cells[key]) if self.grid and key in self.cells else self.place


class _BadCell(Exception):
    def __init__(self, cell: Cell, message: str) -> None:
        self.cell, self.message = cell, message


def read_log(grid: Grid, above: Sequence[Line], tables: Sequence[LogTable]) -> Iterator[Logged | Diagnostic]:
    for found in find_games(grid, above, tables):
        if isinstance(found, Diagnostic):
            yield found
            continue
        table, games = found
        for rows in games:
            try:
                yield _logged(grid, table, rows)
            except _BadCell as bad:
                yield Logged(grid.place(bad.cell), None, bad.message)


def _logged(grid: Grid, table: LogTable, rows: Sequence[Line]) -> Logged:
    first = next(iter(rows[0].values()))
    logged = Logged(
        grid.place(first), {}, grid=grid, is_in_order=not table.is_long or bool(table.under("seat"))
    )
    found: dict[str, list[_Entry]] = {}
    for number, row in enumerate(rows, start=1):
        own = {*distinct(row.values()), *(row[at] for at in table.under(*SINGLE, "won") if at in row)}
        for at, cell in sorted(row.items()):
            column = table.columns.get(at) or Column(Cell(1, at))
            if column.key is None:
                logged.others.append((column.heading, cell))
            elif cell.problem and column.key not in ("day", "name", "notes", "points"):
                raise _BadCell(cell, cell.problem)
            elif cell in own or column.key == "roles":
                is_own = table.is_long and column.key in _OF_A_PLAYER
                found.setdefault(column.key, []).append(
                    (column._replace(number=number) if is_own else column, cell)
                )
    logged.cells = {column.key: Cell(first.row, at) for at, column in table.columns.items() if column.key}
    logged.cells |= {key: entries[0][1] for key, entries in found.items()}
    if "won" in logged.cells:
        logged.cells["winners"] = logged.cells["won"]
    logged.data = _record(table, found)
    logged.doubts += _doubts(table, found, logged.data)
    return logged


def _record(table: LogTable, found: Mapping[str, list[_Entry]]) -> dict[str, Any]:
    data: dict[str, Any] = {key: _the_one(key, found[key]) for key in SINGLE if key in found}
    if "options" in data:
        pairs = re.findall(r"(\w+)\s*[:=]\s*(.*?)\s*(?=[,;\n]\s*\w+\s*[:=]|$)", data["options"].strip("{}"))
        data["options"] = dict(pairs) or data["options"]
    for key in ("players", "winners", "roles", "moves", "points"):
        texts = [cell.text for _, cell in found.get(key, ())]
        if key in ("players", "winners") and not all(map(str.isdecimal, texts)):
            texts = [text for text in texts if not is_unused(text)] or texts[:1]
        if table.is_long and key in ("winners", "moves"):
            texts = list(dict.fromkeys(texts))
        if texts:
            data[key] = texts[0] if len(texts) == 1 else "; ".join(texts) if key == "moves" else texts
    if "players" not in data and "count" in found:
        data["players"] = found["count"][0][1].text
    seated = [(column.number, cell) for column, cell in found.get("players", ()) if not is_unused(cell.text)]
    if seated and all(number is not None for number, _ in seated):
        data |= _by_numbered_seats(table, found, dict(seated), data.get("winners"))
    return data


def _the_one(key: str, entries: list[_Entry]) -> str:
    first, *others = (cell for _, cell in entries)
    for cell in others:
        if key != "date" and person(cell.text) != person(first.text):
            message = f"Cell {first.address} gives this game the {key} `{shortened(first.text)}`."
            raise _BadCell(cell, f"{message} If these are two games, number them in a column `Game`.")
    return first.text


def _by_numbered_seats(
    table: LogTable, found: Mapping[str, list[_Entry]], seats: Mapping[int | None, Cell], winners: Any
) -> Iterator[tuple[str, Any]]:
    """Beside `Player 1` and `Player 2`, a number among the winners or after `Role` means that column."""
    names = dict(zip(seats, with_guests_numbered(cell.text for cell in seats.values()), strict=True))
    text = ", ".join(winners) if isinstance(winners, list) else winners or ""
    if re.fullmatch(r"[0-9]{1,3}(?:[ ,;/&+]+[0-9]{1,3})*", text):
        # A number that heads no column is refused later: it shows that seats were counted otherwise.
        yield "winners", [names.get(int(n), f"Player {n}") for n in re.findall("[0-9]+", text)]
    seen: dict[str, Cell] = {}
    for cell in seats.values() if table.is_long and not table.under("game") else ():
        if seen.setdefault(person(cell.text), cell) is not cell and not is_guest(cell.text):
            message = f"`{shortened(cell.text)}` comes again, and nothing tells where the next game starts."
            raise _BadCell(cell, f"{message} Number the games in a column `Game`.")
    roles, marks = ({column.number: cell for column, cell in found.get(key, ())} for key in ("roles", "won"))
    for number, cell in (*roles.items(), *marks.items()):
        if number not in (None, *names) and table.marks.get(cell.text, not is_unused(cell.text)):
            raise _BadCell(
                cell, f"`{shortened(cell.text)}` stands beside no player. Write his name, or `Guest`."
            )
    if roles and None not in roles:
        yield "roles", {name: roles[number].text for number, name in names.items() if number in roles}
    points = {column.number: cell.text for column, cell in found.get("points", ())}
    if points and None not in points:
        yield (
            "points",
            {name: points[at] for at, name in names.items() if not is_empty_seat(points.get(at, ""))},
        )
    if not marks:
        return
    has_losses = any(table.marks.get(cell.text) is False for cell in marks.values())
    for number, seat in seats.items():
        if (marks[number].text not in table.marks) if number in marks else has_losses:
            message = f"It is not clear whether `{shortened(seat.text)}` won. Write `won` or `lost`."
            raise _BadCell(marks.get(number, seat), message)
    yield "winners", [names[at] for at, cell in marks.items() if at in names and table.marks[cell.text]]


def _doubts(
    table: LogTable, found: Mapping[str, list[_Entry]], data: Mapping[str, Any]
) -> Iterator[BadField]:
    typed = data.get("players", [])
    names = split_list(typed) if isinstance(typed, str) else typed
    for _, cell in found.get("count", ())[:1] if "players" in found else ():
        if number_in(cell.text) != len(names):
            named = counted(len(names), "is named, and is", "are named, and are")
            yield BadField("count", f"This says {shortened(cell.text)} players, but {named} counted.")
    if 0 < sum("," in name for name in names) < len(names) and isinstance(typed, str):
        odd = next(name for name in names if "," in name)
        if not re.search(r"[JS]r\b|\(", odd):
            message = f"`{shortened(odd)}` is counted as one player. If it is two, part them as the others."
            yield BadField("players", message)
    for column, cell in found.get("notes", ()):
        is_beside = cell.column - 1 in table.under("winners") and not column.number and not table.is_long
        if is_beside and {*map(person, split_list(cell.text))} <= {*map(person, names)} and person(cell.text):
            message = f"`{shortened(cell.text)}` stands beside the winners, and is not counted as one."
            yield BadField("notes", f"{message} Put all winners in one cell.")


def piece_columns(variant: Variant, logged: Logged) -> tuple[FromSheet, list[Cell]]:
    """Under a piece's name stands its count, or who had that role. Also gives the headings that are left."""
    counts: dict[str, dict[object, int]] = {}
    holders: dict[object, list[tuple[str, str]]] = {}
    unknown = []
    for heading, cell in logged.others:
        id, count = piece_of(variant, heading.text) or "", count_in(cell.text)
        if id and cell.problem:
            logged.cells[id] = cell
            raise BadField(id, cell.problem)
        if id and count is not None:
            counts.setdefault(id, {})[cell.merged_from or cell.column] = count
        elif id in variant.roles:
            holders[cell.column, cell.text] = [(name, id) for name in split_list(cell.text)]
        else:
            unknown.append(heading)
    named = [holder for each in holders.values() for holder in each]
    sums = {id: sum(each.values()) for id, each in counts.items() if id in variant.mix_pieces}
    if not variant.total(sums):  # dashes under roles that nobody had are no mix
        sums = {id: count for id, count in sums.items() if id not in variant.counted_pieces}
    return FromSheet(sums, named, logged.is_in_order), unknown
