"""Finding a sheet's headings, and what stands under each.

The rulebook's layout is a sheet with a row for each mix, turned on its side. So this speaks of lines,
which are rows or columns.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from mafiacfg.base.text import normalized, shortened
from mafiacfg.i18n.headings import field_of, is_word
from mafiacfg.i18n.nouns import bare_name
from mafiacfg.mixes.lists import wording
from mafiacfg.mixes.lists.wording import count_in, is_list_of_pieces, is_near_piece, piece_of, players_in
from mafiacfg.model.variant import Variant
from mafiacfg.syntax.spreadsheet.grid import Cell, Cells, Grid, mostly

_FIELDS = ("players", "name", "mix", "notes", "total", "verdict")
_LINES_SAMPLED = 40
_FEWEST_PLAYERS = 3  # a column with less in it numbers the rows


@dataclass
class SheetLayout:
    """What stands at each position along a line."""

    headings: Cells
    pieces: dict[int, str] = field(default_factory=dict)
    typed: list[int] = field(default_factory=list)  # mixes, or parts of one, in words
    players: int = 0  # positions start at 1, so 0 is none
    name: int = 0
    notes: list[int] = field(default_factory=list)
    unknown: list[int] = field(default_factory=list)


def is_heading(variant: Variant, text: str) -> bool:
    return field_of(text) in _FIELDS or bool(piece_of(variant, text))


def is_log(grid: Grid) -> bool:
    """Whether it has a column for the winners or the moves of games."""
    heads = ({*filter(None, map(field_of, row.texts))} for row in grid.rows[:_LINES_SAMPLED])
    return any(len(it) > 1 and (it & {"winners", "moves"} or {"roles", "ending"} <= it) for it in heads)


def speaks_of_mixes(variant: Variant, grid: Grid) -> bool:
    """`Name` and `Players` may as well head a list of members, of whom one may be called Sawyer."""
    return any(
        any(field_of(it) == "mix" or piece_of(variant, it) or is_list_of_pieces(variant, it) for it in texts)
        or sum(is_near_piece(variant, it) for it in texts if not field_of(it)) > 1
        for texts in (row.texts for row in grid.rows[:_LINES_SAMPLED])
    )


def find_headings(variant: Variant, lines: Sequence[Cells]) -> tuple[int, int]:
    """How many headings the first line that has some holds, and which line that is."""
    for index, line in enumerate(lines[:_LINES_SAMPLED]):
        below = lines[index + 1 : index + _LINES_SAMPLED]
        score = _score(variant, line, below)
        if score and not (below and _score(variant, below[0], below[1:]) > score):  # else it only groups them
            return score, index
    return 0, 0


def _score(variant: Variant, line: Cells, below: Sequence[Cells]) -> int:
    fields = {at: key for at, cell in line.items() if (key := field_of(cell.text)) in _FIELDS}
    pieces = [at for at, cell in line.items() if piece_of(variant, cell.text)]
    if len(line) < 2 or not (fields or pieces):
        return 0
    under = [text for text in _under(pieces, below) if re.search(r"\w", text)]
    players = [at for at, key in fields.items() if key == "players"]
    are_counted = holds_numbers(under) if under else players  # else it is a chart's line, over more pieces
    score = len(set(fields.values())) + (len(pieces) if are_counted else 0)
    return score if score > 1 or any(map(players_in, _under(players, below))) else 0


def _under(positions: Sequence[int], lines: Sequence[Cells]) -> list[str]:
    return [line[at].text for line in lines for at in positions if at in line]


def read_layout(variant: Variant, grid: Grid, headings: Cells, lines: Sequence[Cells]) -> SheetLayout:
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
                message = f"`{shortened(text)}` means the same as `{shortened(first.text)}` in cell "
                message += f"{first.address}, so it is not clear which of them counts."
                fix = "Keep one of them. If these are two tables, give each a sheet of its own."
                raise grid.refusal(headings[at], message, fix)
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
        _place(variant, layout, at, _under([at], sample or lines), len(sample))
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
    are_players = mostly((players_in(text) or 0) >= _FEWEST_PLAYERS for text in texts) and "1" not in texts
    # A title fills few cells, and a heading over other headings holds no names either.
    is_other = holds_numbers(texts) or field_of(heading) in ("date", "day") or all(map(field_of, texts))
    are_names = is_in_front and len(texts) * 2 >= lines and not is_other
    if may_be_players and are_players:
        layout.players = at
    elif _holds_mixes(variant, layout, heading, texts):
        layout.typed.append(at)
    elif not layout.name and (field_of(heading) == "mix" or are_names):
        layout.name = at
    else:
        layout.unknown.append(at)


def _holds_mixes(variant: Variant, layout: SheetLayout, heading: str, texts: list[str]) -> bool:
    """`Mix` heads the mixes' names where their pieces stand elsewhere."""
    are_counted = sum(id in variant.counted_pieces for id in layout.pieces.values()) > 1
    if not texts or are_counted or holds_numbers(texts):
        return False
    is_headed = field_of(heading) == "mix"
    has_rival = [*map(field_of, layout.headings.texts)].count("mix") > 1
    are_known = all(is_heading(variant, text) for text in layout.headings.texts)
    if is_headed and not has_rival and (layout.name or are_known):
        return True  # however misspelt, so that the errors name their cells
    is_pieces = is_list_of_pieces if is_headed and has_rival else wording.is_meant_as_mix
    return mostly(is_pieces(variant, text) for text in texts)


def holds_numbers(texts: Sequence[str]) -> bool:
    return mostly(count_in(text) is not None for text in texts)


def _require_boss_counted(variant: Variant, grid: Grid, heading: Cell) -> None:
    boss, words = variant.theft.boss_role, re.findall(r"\w+", heading.text)
    if any(is_word(it, "without") for it in words) and any(piece_of(variant, it) == boss for it in words):
        message = f"`{shortened(heading.text)}` leaves out the {bare_name(variant, boss)}, who is a player."
        raise grid.refusal(heading, message, "Add 1 to each of these numbers, and head them `Players`.")
