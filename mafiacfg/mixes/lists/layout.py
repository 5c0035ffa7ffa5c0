"""Finding a sheet's headings, and what stands under each.

The rulebook's layout is a sheet with a row for each mix, turned on its side. So this speaks of lines,
which are rows or columns.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from mafiacfg.base.diagnostics import Diagnostic
from mafiacfg.base.errors import InvalidFile
from mafiacfg.base.text import normalized, shortened
from mafiacfg.i18n.headings import field_of, is_word, readings
from mafiacfg.i18n.nouns import bare_name
from mafiacfg.mixes.lists.wording import is_list_of_pieces, is_meant_as_mix, is_near_piece, players_in
from mafiacfg.model.variant import Variant
from mafiacfg.syntax.spreadsheet import Cell, Grid, Line, number_in

_FIELDS = ("players", "name", "mix", "notes", "total", "verdict")
_LINES_SAMPLED = 40
_LONGEST_HEADING = 80  # characters
_FEWEST_PLAYERS = 3  # a column with less in it numbers the rows


@dataclass
class SheetLayout:
    """What stands at each position along a line."""

    headings: Line
    pieces: dict[int, str] = field(default_factory=dict)
    typed: list[int] = field(default_factory=list)  # mixes, or parts of one, in words
    players: int = 0  # positions start at 1, so 0 is none
    name: int = 0
    notes: list[int] = field(default_factory=list)
    unknown: list[int] = field(default_factory=list)


@lru_cache(maxsize=1024)
def count_in(cell: str) -> int | None:
    """The count in `2`, `2.0` or `2x`. A dash is 0, and a tick is 1."""
    if (number := number_in(cell.strip("xX× "))) is not None:
        return number
    if re.fullmatch(r"[-‐‑–—−_/.·: ]*|[☐✗✘❌]", cell) or is_word(cell, "unticked", "nobody"):
        return 0
    return 1 if re.fullmatch(r"[✓✔☑✅]\ufe0f?", cell) or is_word(cell, "ticked") else None


def piece_of(variant: Variant, heading: str) -> str | None:
    if heading in variant.pieces:
        return heading
    if field_of(heading) == "players":
        return None
    # What follows a comma is no aside here: it would be the next piece of a mix.
    found = (variant.names.find(words) for words in readings(heading)[: 1 if "," in heading else None])
    return next(filter(None, found), None) or _one_token(variant, heading)


def _one_token(variant: Variant, heading: str) -> str | None:
    """`Agent CIA` and `Driver 2` each head one token of a piece."""
    words = re.findall(r"\w+", heading[:_LONGEST_HEADING])
    if len(words) < 2 or re.search("[,;+&]", heading):
        return None
    if words[-1].isdecimal():
        return variant.names.find(" ".join(words[:-1])) if ":" not in heading and "=" not in heading else None
    ids = {variant.names.find(word) for word in words}
    return ids.pop() if len(ids) == 1 and len(set(words)) > 1 else None


def is_heading(variant: Variant, text: str) -> bool:
    return field_of(text) in _FIELDS or bool(piece_of(variant, text))


def is_log(grid: Grid) -> bool:
    """Whether it has a column for the winners or the moves of games."""
    heads = ({field_of(cell.text) for cell in row.values()} - {None} for row in grid.rows[:_LINES_SAMPLED])
    return any(
        len(keys) > 1 and (keys & {"winners", "moves"} or {"roles", "ending"} <= keys) for keys in heads
    )


def speaks_of_mixes(variant: Variant, grid: Grid) -> bool:
    """`Name` and `Players` may as well head a list of members, of whom one may be called Sawyer."""
    for row in grid.rows[:_LINES_SAMPLED]:
        texts = [cell.text for cell in row.values()]
        if any(
            field_of(it) == "mix" or piece_of(variant, it) or is_list_of_pieces(variant, it) for it in texts
        ):
            return True
        if sum(is_near_piece(variant, it) for it in texts if not field_of(it)) > 1:
            return True
    return False


def find_headings(variant: Variant, lines: Sequence[Line]) -> tuple[int, int]:
    """How many headings the first line that has some holds, and which line that is."""
    for index, line in enumerate(lines[:_LINES_SAMPLED]):
        if score := _score(variant, line, lines[index + 1 : index + _LINES_SAMPLED]):
            below = lines[index + 1 : index + _LINES_SAMPLED]
            if not below or _score(variant, below[0], below[1:]) <= score:  # else it only groups headings
                return score, index
    return 0, 0


def _score(variant: Variant, line: Line, below: Sequence[Line]) -> int:
    fields = {at: key for at, cell in line.items() if (key := field_of(cell.text)) in _FIELDS}
    pieces = [at for at, cell in line.items() if piece_of(variant, cell.text)]
    if len(line) < 2 or not (fields or pieces):
        return 0
    under = [cell.text for at in pieces for cell in _under(at, below) if re.search(r"\w", cell.text)]
    counts = sum(count_in(text) is not None for text in under)
    is_a_mix = counts * 2 <= len(under) if under else "players" not in fields.values()
    if is_a_mix:  # a chart's line, with more pieces under it
        pieces = []
    says_players = any(
        players_in(cell.text) for at, key in fields.items() if key == "players" for cell in _under(at, below)
    )
    score = len(set(fields.values())) + len(pieces)
    return score if score > 1 or says_players else 0


def _under(at: int, lines: Sequence[Line]) -> list[Cell]:
    return [line[at] for line in lines if at in line]


def read_layout(variant: Variant, grid: Grid, headings: Line, lines: Sequence[Line]) -> SheetLayout:
    """Known headings say what they head. Under the others, the cells tell."""
    layout, sample = SheetLayout(headings), [line for line in lines if len(line) > 1][:_LINES_SAMPLED]
    seen: dict[str, Cell] = {}
    others = []
    for at in sorted({at for line in (headings, *lines) for at in line}):
        text = headings[at].text if at in headings else ""
        piece, key = piece_of(variant, text), field_of(text)
        meaning = piece or (key in ("players", "name") and f"the {key}")
        if meaning and (first := seen.setdefault(meaning, headings[at])) is not headings[at]:
            is_merged = first.merged_from and first.merged_from == headings[at].merged_from
            if not (is_merged or (piece and _are_tokens(variant, piece, first.text, text))):
                raise InvalidFile([_twice(grid, first, headings[at])])
            key = None
        if piece:
            layout.pieces[at] = piece
        elif key == "players":
            _require_boss_counted(variant, grid, headings[at])
            layout.players = at
        elif key == "name":
            layout.name = at
        elif key == "notes":
            layout.notes.append(at)
        elif key not in ("total", "verdict"):  # those are worked out afresh
            others.append(at)
    # What is headed as a mix has the first claim, be it to hold the pieces or to name them.
    for at in sorted(others, key=lambda at: at not in headings or field_of(headings[at].text) != "mix"):
        _place(variant, layout, at, [cell.text for cell in _under(at, sample or lines)], len(sample))
    return layout


def _are_tokens(variant: Variant, piece: str, *headings: str) -> bool:
    """Columns `FBI` and `CIA` add up. Where one has the piece's own name, it may be the sum of the others."""
    named = variant.pieces[piece]
    own = {*map(normalized, (piece, *named.name.values(), *named.plural.values()))}
    return len({*map(normalized, headings)} - own) == len(headings)


def _place(variant: Variant, layout: SheetLayout, at: int, texts: list[str], lines: int) -> None:
    """Decides by its cells what a column is whose heading does not settle it."""
    heading = layout.headings[at].text if at in layout.headings else ""
    is_in_front = at < min(layout.pieces or layout.typed or [at + 1])
    may_be_players = is_in_front and not layout.players and not is_near_piece(variant, heading)
    if may_be_players and _holds_players(texts):
        layout.players = at
    elif _holds_mixes(variant, layout, heading, texts):
        layout.typed.append(at)
    elif not layout.name and (
        field_of(heading) == "mix" or (is_in_front and _holds_names(heading, texts, lines))
    ):
        layout.name = at
    else:
        layout.unknown.append(at)


def _holds_players(texts: list[str]) -> bool:
    sizes = sum((players_in(text) or 0) >= _FEWEST_PLAYERS for text in texts)
    return sizes * 2 > len(texts) and "1" not in texts


def _holds_mixes(variant: Variant, layout: SheetLayout, heading: str, texts: list[str]) -> bool:
    """`Mix` heads the mixes' names where their pieces stand elsewhere."""
    if (
        not texts
        or sum(id in variant.counted_pieces for id in layout.pieces.values()) > 1
        or holds_numbers(texts)
    ):
        return False
    is_headed = field_of(heading) == "mix"
    has_rival = sum(field_of(cell.text) == "mix" for cell in layout.headings.values()) > 1
    are_known = all(is_heading(variant, cell.text) for cell in layout.headings.values())
    if is_headed and not has_rival and (layout.name or are_known):
        return True  # however misspelt, so that the errors name their cells
    is_pieces = is_list_of_pieces if is_headed and has_rival else is_meant_as_mix
    return sum(is_pieces(variant, text) for text in texts) * 2 > len(texts)


def _holds_names(heading: str, texts: list[str], lines: int) -> bool:
    """Not so a title, which fills few cells, or a heading over other headings."""
    is_other = holds_numbers(texts) or field_of(heading) in ("date", "day") or all(map(field_of, texts))
    return len(texts) * 2 >= lines and not is_other


def holds_numbers(texts: Sequence[str]) -> bool:
    return sum(count_in(text) is not None for text in texts) * 2 > len(texts)


def _require_boss_counted(variant: Variant, grid: Grid, heading: Cell) -> None:
    boss, words = variant.theft.boss_role, re.findall(r"\w+", heading.text)
    if any(is_word(it, "without") for it in words) and any(piece_of(variant, it) == boss for it in words):
        message = f"`{shortened(heading.text)}` leaves out the {bare_name(variant, boss)}, who is a player."
        fix = "Add 1 to each of these numbers, and head them `Players`."
        raise InvalidFile([grid.diagnostic("error", "ambiguous-sheet", heading, message, fix)])


def _twice(grid: Grid, first: Cell, second: Cell) -> Diagnostic:
    message = (
        f"`{shortened(second.text)}` means the same as `{shortened(first.text)}` in cell {first.address}, "
        "so it is not clear which of them counts."
    )
    fix = "Keep one of them. If these are two tables, give each a sheet of its own."
    return grid.diagnostic("error", "ambiguous-sheet", second, message, fix)
