"""A spreadsheet with a row for each game, or for each player of a game, as the records that it stands for."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mafiacfg.analysis.stats.log_columns import SINGLE, Column, LogTable
from mafiacfg.analysis.stats.log_rows import find_games
from mafiacfg.analysis.stats.logged import Logged
from mafiacfg.analysis.stats.people import is_guest, is_unused, person, split_list, with_guests_numbered
from mafiacfg.base.diagnostics import Diagnostic
from mafiacfg.base.text import counted, shortened
from mafiacfg.syntax.spreadsheet.grid import BadCell, Cell, Cells, Grid, distinct, number_in

_OF_A_PLAYER = ("players", "roles", "won", "points")

_Found = Mapping[str, list[tuple[int | None, Cell]]]  # by key, each cell with the number of its player


def read_log(grid: Grid, above: Sequence[Cells], tables: Sequence[LogTable]) -> Iterator[Logged | Diagnostic]:
    for found in find_games(grid, above, tables):
        try:
            yield found if isinstance(found, Diagnostic) else _logged(grid, *found)
        except BadCell as bad:
            yield Logged(grid.place(bad.cell), None, str(bad))


def _logged(grid: Grid, table: LogTable, rows: Sequence[Cells]) -> Logged:
    first, is_in_order = rows[0].first, not table.is_long or bool(table.under("seat"))
    if table.is_long and len(rows) == 1:
        raise BadCell(first, "This player is alone in his game. Give all its rows the same date and number.")
    logged = Logged(grid.place(first), {}, grid=grid, is_in_order=is_in_order)
    found: dict[str, list[tuple[int | None, Cell]]] = {}
    for player, row in enumerate(rows, start=1):
        own = distinct(row.values())
        for at, cell in sorted(row.items()):
            heading, key, number = table.columns.get(at) or Column(Cell(1, at))
            if key is None:
                logged.others.append((heading, cell))
            elif cell.problem and key not in ("day", "name", "notes", "points"):
                raise BadCell(cell, cell.problem)
            elif key in (*SINGLE, "won", "roles") or cell in own:  # a merged name counts once
                number = player if table.is_long and key in _OF_A_PLAYER else number
                found.setdefault(key, []).append((number, cell))
    logged.cells = {column.key: Cell(first.row, at) for at, column in table.columns.items() if column.key}
    logged.cells |= {key: entries[0][1] for key, entries in found.items()}
    if "won" in logged.cells:
        logged.cells["winners"] = logged.cells["won"]
    logged.data = _record(table, found)
    _question(table, found, logged)
    return logged


def _record(table: LogTable, found: _Found) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key in (key for key in SINGLE if key in found):
        first, *others = (cell for _, cell in found[key])
        if key != "date" and (odd := [cell for cell in others if person(cell.text) != person(first.text)]):
            message = f"Cell {first.address} gives this game the {key} `{shortened(first.text)}`."
            raise BadCell(odd[0], f"{message} If these are two games, number them in a column `Game`.")
        data[key] = first.text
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
    seated = [(number, cell) for number, cell in found.get("players", ()) if not is_unused(cell.text)]
    if seated and all(number is not None for number, _ in seated):
        data |= _by_numbered_seats(table, found, dict(seated), data.get("winners"))
    return data


def _by_numbered_seats(
    table: LogTable, found: _Found, seats: Mapping[int | None, Cell], winners: Any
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
            raise BadCell(cell, f"{message} Number the games in a column `Game`.")
    roles, marks, points = (dict(found.get(key, ())) for key in ("roles", "won", "points"))
    for number, cell in (*roles.items(), *marks.items()):
        if number not in (None, *names) and table.says_something(cell):
            message = f"`{shortened(cell.text)}` stands beside no player. Write his name, or `Guest`."
            raise BadCell(cell, message)
    for key, cells in (("roles", roles), ("points", points)):
        if cells and None not in cells:
            yield key, {names[at]: it.text for at, it in cells.items() if at in names}
    if not marks:
        return
    has_losses = any(table.marks.get(cell.text) is False for cell in marks.values())
    for number, seat in seats.items():
        if (marks[number].text not in table.marks) if number in marks else has_losses:
            message = f"It is not clear whether `{shortened(seat.text)}` won. Write `won` or `lost`."
            raise BadCell(marks.get(number, seat), message)
    yield "winners", [names[at] for at, cell in marks.items() if at in names and table.marks[cell.text]]


def _question(table: LogTable, found: _Found, logged: Logged) -> None:
    typed = logged.data.get("players", [])
    names = split_list(typed) if isinstance(typed, str) else typed
    count = logged.cells["count"] if "count" in found and "players" in found else None
    if count and number_in(count.text) != len(names):
        named = counted(len(names), "is named, and is", "are named, and are")
        logged.remark("count", f"This says {shortened(count.text)} players, but {named} counted.")
    odd = [name for name in names if "," in name and isinstance(typed, str)]
    if 0 < len(odd) < len(names) and not re.search(r"[JS]r\b|\(", odd[0]):
        message = f"`{shortened(odd[0])}` is counted as one player. If it is two, part them as the others."
        logged.remark("players", message)
    # A column that is headed by a role holds players too, and only the variant knows its roles.
    for _, cell in () if table.is_long else (*found.get("notes", ()), *logged.others):
        spilt = {*map(person, split_list(cell.text))} if cell.column - 1 in table.under("winners") else None
        if spilt and spilt <= {*map(person, names)}:
            logged.cells["beside_winners"] = cell
