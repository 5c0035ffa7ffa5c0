"""A spreadsheet with a row for each game, as the records that its rows stand for."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mafiacfg.analysis.stats.book import Book
from mafiacfg.analysis.stats.people import person, split_list
from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.errors import InvalidFile, refuse_errors
from mafiacfg.base.text import normalized, shortened
from mafiacfg.i18n.headings import field_of, words_for
from mafiacfg.mixes.lists.layout import count_in
from mafiacfg.model.variant import Variant
from mafiacfg.syntax.spreadsheet import Cell, Grid, Line, is_remark

_SINGLE = ("date", "variant", "mix", "ending", "options")
_LISTS = ("players", "winners", "roles", "moves")  # in one cell, or in a column each, as `Player 1`
_OWN = ("name", "notes")
_CARRIED = ("date", "variant")  # written once for a whole evening
_ROWS_SOUGHT = 40


@dataclass(frozen=True)
class Logged:
    """One game as it was written, or why it could not be read."""

    place: Place
    data: Any
    error: str = ""
    places: Mapping[str, Place] = field(default_factory=dict)  # of its fields
    others: tuple[tuple[Place, str, str], ...] = ()  # each unknown heading's place and words, and its cell
    book: Book | None = None


class _Column(NamedTuple):
    heading: Cell
    key: str | None
    number: int | None  # as in `Player 3`


def key_of(heading: str) -> str | None:
    key = None if re.search(r"[{\[]", heading) else field_of(re.sub(r"[0-9]+\W*$", "", heading))
    key = "players" if key == "seat" else key
    return key if key in (*_SINGLE, *_LISTS, *_OWN) else None


def headings_row(grid: Grid) -> int | None:
    """Its index among the grid's rows."""
    return next((at for at, row in enumerate(grid.rows[:_ROWS_SOUGHT]) if _are_headings(row)), None)


def _are_headings(row: Line) -> bool:
    keys = {key_of(cell.text) for cell in row.values()} - {None}
    return len(keys) > 1 and bool(keys & {"winners", "moves", "ending"})


def read_log(grid: Grid, start: int) -> Iterator[Logged | Diagnostic]:
    """`start` is the row of the headings. They may come again further down."""
    refuse_errors(grid.problems)
    columns: dict[int, _Column] = {}
    above: dict[int, str] = {}
    has_carried = False
    for at, row in enumerate(grid.rows):
        first = next(iter(row.values()))
        if at >= start and _are_headings(row):
            columns, above = _columns(grid, row), {}
            continue
        texts = {n: above.get(n, "") if _is_ditto(cell.text) else cell.text for n, cell in row.items()}
        keys = {columns[n].key for n in row if n in columns}
        if not any(re.search(r"\w", text) for text in texts.values()) or is_remark(row):
            continue
        if not keys & {*_LISTS, "ending"} or (len(row) == 1 and len(split_list(first.text)) < 3):
            words = shortened(", ".join(texts.values()))
            yield grid.diagnostic("note", "skipped", first, f"`{words}` is no game, and is skipped.")
            above |= {n: text for n, text in texts.items() if n in columns and columns[n].key in _CARRIED}
            continue
        for n in (
            n for n, column in columns.items() if column.key in _CARRIED and n in above and n not in row
        ):
            texts[n] = above[n]
            if not has_carried:
                has_carried = True
                message = "A blank date or variant is read as the one above it."
                yield grid.diagnostic("note", "skipped", Cell(first.row, n), message)
        above = texts
        yield _logged(grid, columns, row, texts)


def _is_ditto(text: str) -> bool:
    return text.casefold() in ('"', "''", "“", "”", "〃", *words_for("ditto"))


def _columns(grid: Grid, row: Line) -> dict[int, _Column]:
    columns: dict[int, _Column] = {}
    seen: dict[str, Cell] = {}
    for at, cell in row.items():
        number = re.search(r"([0-9]{1,3})\W*$", cell.text)
        columns[at] = _Column(cell, key := key_of(cell.text), int(number[1]) if number else None)
        if key in _SINGLE and (first := seen.setdefault(key, cell)) is not cell:
            message = f"This heading and the one in cell {first.address} both mean the {key}."
            raise InvalidFile(
                [grid.diagnostic("error", "ambiguous-sheet", cell, message, "Rename one of them.")]
            )
    return columns


def _logged(grid: Grid, columns: Mapping[int, _Column], row: Line, texts: Mapping[int, str]) -> Logged:
    first = next(iter(row.values()))
    data: dict[str, Any] = {}
    places: dict[str, Place] = {}
    lists: dict[str, list[tuple[int | None, str]]] = {}
    others = []
    for at in sorted({*columns, *texts}):
        heading, key, number = columns.get(at) or _Column(Cell(1, at), None, None)
        text = texts.get(at, "")
        if key and (key not in places or (text and key not in lists)):
            places[key] = grid.place(row.get(at) or Cell(first.row, at))
        if text and key in _LISTS:
            lists.setdefault(key, []).append((number, text))
        elif text and key in _SINGLE:
            data[key] = text
        elif text and not key:
            others.append((grid.place(heading), heading.text, text))
    data |= {key: _joined(key, cells) for key, cells in lists.items()}
    if "options" in data:
        pairs = re.findall(r"(\w+)\s*[:=]\s*(.*?)\s*(?=[,;\n]\s*\w+\s*[:=]|$)", data["options"].strip("{}"))
        data["options"] = dict(pairs) or data["options"]
    _by_numbered_seats(data, lists)
    return Logged(grid.place(first), data, "", places, tuple(others))


def _joined(key: str, cells: list[tuple[int | None, str]]) -> str | list[str]:
    """A count of the players gives way to their names."""
    texts = [text for _, text in cells]
    if key == "players" and not all(map(str.isdecimal, texts)):
        texts = [text for number, text in cells if number is not None or not text.isdecimal()]
    return texts[0] if len(texts) == 1 else "; ".join(texts) if key == "moves" else texts


def _by_numbered_seats(data: dict[str, Any], lists: Mapping[str, list[tuple[int | None, str]]]) -> None:
    """Beside `Player 1` and `Player 2`, a number among the winners or after `Role` means that column."""
    names = {str(number): name for number, name in lists.get("players", ()) if number is not None}
    if not names:
        return
    if winners := data.get("winners"):
        text = winners if isinstance(winners, str) else ", ".join(winners)
        if re.fullmatch(r"[0-9]+(?:[ ,;/&+]+[0-9]+)*", text):
            # A number that heads no column is refused later: it shows that seats were counted otherwise.
            data["winners"] = [names.get(n, f"Player {n}") for n in re.findall("[0-9]+", text)]
    if (roles := lists.get("roles")) and all(str(number) in names for number, _ in roles):
        data["roles"] = {names[str(number)]: role for number, role in roles}


def with_piece_columns(
    variant: Variant, logged: Logged
) -> tuple[dict[str, Any], dict[str, str], list[tuple[Place, str]]]:
    """Under a piece's name stands its count, or who had that role.

    Gives the record with those counts as its mix, those roles by name, and the columns that are left.
    """
    data, unknown = dict(logged.data), []
    counts: dict[str, int] = {}
    holders: dict[str, str] = {}
    for place, heading, text in logged.others:
        id, count = variant.names.find(heading) or "", count_in(text)
        if id and count is not None:
            counts |= {id: count} if id in variant.mix_pieces else {}
        elif id in variant.roles:
            holders |= dict.fromkeys(split_list(text), id)
        else:
            unknown.append((place, heading))
    if any(counts.values()):
        typed = [data["mix"]] if "mix" in data and not variant.total(counts) else []
        data["mix"] = [*typed, *(f"{id}={count}" for id, count in counts.items())]
    if holders:
        _seat_boss(data, [name for name, id in holders.items() if id == variant.theft.boss_role])
    return data, holders, unknown


def _seat_boss(data: dict[str, Any], bosses: list[str]) -> None:
    """One who has a column of his own may be left out of the players."""
    names = data.get("players", [])
    names = split_list(names) if isinstance(names, str) else names
    if (
        len(bosses) == 1
        and len(names) > 1
        and normalized(person(bosses[0])) not in (normalized(person(name)) for name in names)
    ):
        data["players"] = [*bosses, *names]
