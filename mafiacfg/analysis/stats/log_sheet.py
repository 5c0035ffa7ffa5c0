"""A spreadsheet with a row for each game, or for each player of a game, as the records that it stands for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from mafiacfg.analysis.stats.book import Book
from mafiacfg.analysis.stats.dates import days_meant, settled
from mafiacfg.analysis.stats.log_columns import LISTS, SINGLE, Column, LogTable, key_of
from mafiacfg.analysis.stats.people import is_empty_seat, is_guest, person, split_list, with_guests_numbered
from mafiacfg.analysis.stats.results import BadField, FromSheet
from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.text import counted, shortened
from mafiacfg.i18n.headings import is_total
from mafiacfg.mixes.lists.layout import count_in, piece_of
from mafiacfg.model.variant import Variant
from mafiacfg.syntax.spreadsheet import Cell, Grid, Line, distinct, is_remark, number_in

_CARRIED = ("date", "variant", "game")  # written once, for the rows below too
_OF_A_PLAYER = ("players", "roles", "won")

_Entry = tuple[Column, Cell]


@dataclass
class Logged:
    """One game as it was written, or why it could not be read."""

    place: Place
    data: Any
    error: str = ""
    grid: Grid | None = None
    cells: dict[str, Cell] = field(default_factory=dict)  # of its fields
    others: list[tuple[Cell, Cell]] = field(
        default_factory=list
    )  # each unknown heading, and what is under it
    doubts: list[BadField] = field(default_factory=list)
    is_in_order: bool = True  # the players are named by seat, the boss first
    book: Book | None = None

    def place_of(self, key: str) -> Place:
        return self.grid.place(self.cells[key]) if self.grid and key in self.cells else self.place


class _BadCell(Exception):
    def __init__(self, cell: Cell, message: str) -> None:
        self.cell, self.message = cell, message


def read_log(grid: Grid, above: Sequence[Line], tables: Sequence[LogTable]) -> Iterator[Logged | Diagnostic]:
    """`above` are the rows that stand before the tables."""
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
        dates = settled(row[at].text for row in rows for at in table.under("date") if at in row)
        for game in _long_games(table, rows) if table.is_long else ([row] for row in rows):
            try:
                logged = _logged(grid, table, game)
            except _BadCell as bad:
                logged = Logged(grid.place(bad.cell), None, bad.message)
            if logged.data and logged.data.get("date") in dates:
                logged.data["date"] = dates[logged.data["date"]]
            yield logged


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
            elif not _is_total(row):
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


def _is_total(row: Line) -> bool:
    return is_total(next((cell.text for cell in row.values() if re.search(r"[^\W\d]", cell.text)), ""))


def _is_sum(table: LogTable, row: Line, game: Line) -> bool:
    """Whether it has only numbers, under a game that has names."""
    has_names = any(at in game and number_in(game[at].text) is None for at in table.under("players"))
    return has_names and all(number_in(cell.text) is not None for cell in row.values())


def _is_game(table: LogTable, row: Line) -> bool:
    said = {
        at: cell
        for at in table.under(*LISTS, "ending")
        if (cell := row.get(at)) and table.marks.get(cell.text, not _is_unused(cell.text))
    }
    if _is_total(row) or not said:
        return False
    if len(row) == 1:
        ((at, cell),) = row.items()
        is_heading = key_of(cell.text) == "game" or days_meant(cell.text)
        return (
            at in table.under("players")
            and not is_heading
            and (table.is_long or len(split_list(cell.text)) > 2)
        )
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
        texts = {at: row[at].text if at in row else "" for at in (*dated, *numbered)}
        key = (
            days_meant(text) or text if at in dated and numbered else person(text)
            for at, text in texts.items()
        )
        games.setdefault((block, *key), []).append(row)
    for game in games.values():
        if seated and all(seated[0] in row and row[seated[0]].text.isdecimal() for row in game):
            game.sort(key=lambda row: int(row[seated[0]].text[:9]))
    return games.values()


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
            elif cell.problem and column.key not in ("day", "name", "notes"):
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
    for key in ("players", "winners", "roles", "moves"):
        texts = [cell.text for _, cell in found.get(key, ())]
        if key in ("players", "winners") and len(texts) > 1:
            texts = (
                texts
                if all(map(str.isdecimal, texts))
                else [it for it in texts if not _is_unused(it)] or texts[:1]
            )
        if table.is_long and key in ("winners", "moves"):
            texts = list(dict.fromkeys(texts))
        if texts:
            data[key] = texts[0] if len(texts) == 1 else "; ".join(texts) if key == "moves" else texts
    if "players" not in data and "count" in found:
        data["players"] = found["count"][0][1].text
    seated = [(column.number, cell) for column, cell in found.get("players", ()) if not _is_unused(cell.text)]
    if seated and all(number is not None for number, _ in seated):
        data |= _by_numbered_seats(table, found, dict(seated), data.get("winners"))
    return data


def _is_unused(text: str) -> bool:
    """Of one of several columns. A formula that points at an empty cell shows 0."""
    return is_empty_seat(text) or text in ("0", "x", "X", "NaN", "nan", "NULL")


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
        if number not in (None, *names) and table.marks.get(cell.text, not _is_unused(cell.text)):
            raise _BadCell(
                cell, f"`{shortened(cell.text)}` stands beside no player. Write his name, or `Guest`."
            )
    if roles and None not in roles:
        yield "roles", {name: roles[number].text for number, name in names.items() if number in roles}
    if not marks:
        return
    has_losses = any(table.marks.get(cell.text) is False for cell in marks.values())
    for number, seat in seats.items():
        if (marks[number].text not in table.marks) if number in marks else has_losses:
            message = f"It is not clear whether `{shortened(seat.text)}` won. Write `won` or `lost`."
            raise _BadCell(marks.get(number, seat), message)
    yield (
        "winners",
        [name for number, name in names.items() if number in marks and table.marks[marks[number].text]],
    )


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
            yield BadField(
                "players",
                f"`{shortened(odd)}` is counted as one player. If it is two, part them as the others.",
            )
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
