"""The mixes in one sheet: a row or a column for each, with counts or typed in a cell."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mafiacfg.base import limits
from mafiacfg.base.errors import SetupError, refuse_errors
from mafiacfg.base.text import sentence, shortened
from mafiacfg.i18n.headings import field_of, is_total
from mafiacfg.mixes.lists import wording
from mafiacfg.mixes.lists.layout import SheetLayout, find_headings, holds_numbers, is_heading, read_layout
from mafiacfg.mixes.lists.listed import ListedMix, MixList
from mafiacfg.mixes.lists.wording import count_in, players_in
from mafiacfg.mixes.typed import read_mix, typed_counts
from mafiacfg.model.variant import DIAMOND, JOKER, Mix, Variant
from mafiacfg.syntax.spreadsheet.grid import BadCell, Cell, Cells, Grid, mostly

_LINES_WEIGHED = 100


def read_sheet(variant: Variant, grid: Grid, players: int | None) -> MixList | None:
    """None if it has no headings. `players` counts for a mix that does not say how many play."""
    columns = grid.columns()
    (across, row), (down, column) = find_headings(variant, grid.rows), find_headings(variant, columns)
    if not (across or down):
        _refuse_side_by_side(grid)
        return None
    refuse_errors(grid.diagnostics)
    if across == down:
        message = "This row and a column both look like headings, so it is unclear which way the sheet runs."
        fix = "Name the pieces along the top or down the side, not both."
        raise grid.refusal(grid.rows[row].first, message, fix)
    lines, start = (grid.rows, row) if across > down else (columns, column)
    reader = _Reader(variant, grid, players, MixList(by_column=down > across))
    for line in lines[:start]:
        reader.skip(line, "stands before the headings")
    for headings, body in _tables(variant, lines[start:]):
        reader.read_table(read_layout(variant, grid, headings, body), body)
    return reader.found


def _refuse_side_by_side(grid: Grid) -> None:
    for row in grid.rows:
        heads = [cell for cell in row.values() if wording.players_phrase().fullmatch(cell.text)]
        if len(heads) > 1:
            message = "Several numbers of players stand side by side, with no column that names the pieces."
            fix = "Name a piece at the start of each row, or put the lists under each other."
            raise grid.refusal(heads[1], message, fix)


def _tables(variant: Variant, lines: Sequence[Cells]) -> Iterator[tuple[Cells, list[Cells]]]:
    """Headings may come again further down, perhaps in another order."""
    headings, body = lines[0], list[Cells]()
    known = {text.casefold() for text in headings.texts}
    for line in lines[1:]:
        is_like = len(known.intersection(map(str.casefold, line.texts))) > 1
        if is_like and mostly(is_heading(variant, text) for text in line.texts):
            yield headings, body
            headings, body = line, []
        elif any(re.search(r"\w", text) or count_in(text) for text in line.texts):
            body.append(line)
    yield headings, body


@dataclass
class _Reader:
    variant: Variant
    grid: Grid
    players: int | None  # as given, or as the last heading such as `8 players` says
    found: MixList
    above: int | None = None  # the last number that was written among the players

    def read_table(self, layout: SheetLayout, lines: list[Cells]) -> None:
        mixes = [line for line in lines if layout.unknown and not _is_margin(layout, line)]
        for at in layout.unknown:
            self._leave_out(layout, at, mixes)
        for line in lines:
            cell, has_pieces = line.first, line.at((*layout.pieces, *layout.typed))
            is_prose = len(line) == 1 and not line.at(layout.typed) and count_in(cell.text) is None
            is_prose = is_prose and not wording.is_list_of_pieces(self.variant, cell.text)
            if players := _players_alone(line):
                self.players = self.above = players
            elif _is_margin(layout, line) or (line is lines[-1] and _adds_up(layout, lines)):
                self.skip(line, "is no mix")
            elif is_prose or not (has_pieces or layout.players in line):
                self.skip(line, "has no pieces")
            else:
                self.found.add(self._listed(layout, line))

    def skip(self, line: Cells, why: str) -> None:
        if players := _players_alone(line):
            self.players = players
        elif not line.is_remark:
            if len(line) == 1 and (players := wording.players_named(line.first.text)):
                self.players = self.above = players
                why = f"is a heading for {players} players"
            self.found.add(self.grid.skipped(line, why))

    def _leave_out(self, layout: SheetLayout, at: int, lines: list[Cells]) -> None:
        """Numbers under an unknown heading are refused if they may well be pieces."""
        cells = [line[at] for line in lines if at in line and re.search(r"\w", line[at].text)]
        heading, along = layout.headings.get(at), "row" if self.found.by_column else "column"
        what = f"`{shortened(heading.text)}`" if heading else f"a {along} with no heading"
        texts = [cell.text for cell in cells]
        is_in_front = at < min(layout.pieces or layout.typed or [at])
        is_numbering = is_in_front and len(texts) > 1 and texts == [str(n + 1) for n in range(len(texts))]
        if is_numbering or not holds_numbers(texts):
            for cell in [heading] if heading and heading.text.strip("-: ") else cells[:1]:
                self.found.add(self.grid.note(cell, f"{sentence(what)} is not known, and is left out."))
            return
        is_slip = heading and wording.is_near_piece(self.variant, heading.text)
        if is_slip or self._fits(layout, lines, at) > self._fits(layout, lines, None):
            hint = self.variant.names.hint(heading.text) if heading else "Write the piece's name there."
            message = f"There is no piece {what}." if heading else f"These counts are in {what}."
            raise self.grid.refusal(heading or cells[0], message, hint, "bad-sheet")
        message = f"The numbers of {what} are left out: it is no piece."
        self.found.add(self.grid.note(heading or cells[0], message, "warning"))

    def _fits(self, layout: SheetLayout, lines: list[Cells], also: int | None) -> int:
        """How many lines have the size that the table asks for, if the counts at `also` are pieces too."""
        variant, fitting = self.variant, 0
        counted = [also, *(at for at, id in layout.pieces.items() if id in variant.counted_pieces)]
        for line in () if layout.typed else lines[:_LINES_WEIGHED]:
            players = _players_of(layout, line) or self.players
            sizes = [players] if players else variant.table
            total = sum(count_in(cell.text) or 0 for at, cell in line.items() if at in counted)
            fitting += any(variant.total(variant.table[n]) == total for n in sizes if n in variant.table)
        return fitting

    def _listed(self, layout: SheetLayout, line: Cells) -> ListedMix:
        name = " ".join(line[layout.name].text.split()) if layout.name in line else ""
        text = " ".join(cell.text for cell in line.at(layout.notes))
        cell, players = line.get(layout.name) or line.get(layout.players) or line.first, None
        try:
            for read in line.at((layout.players, *layout.typed, *layout.pieces)):
                if read.problem:
                    raise BadCell(read, read.problem)
            players = self._players(layout, line)
            players, mix = read_mix(self.variant, players, self._counts(layout, line))
            self._require_as_above(layout, line, players)
            self._require_in_one_cell(layout, line, players, mix)
            return ListedMix(self.grid.place(cell), players, mix, None, name, text)
        except SetupError as error:
            cell = error.cell if isinstance(error, BadCell) else cell
            return ListedMix(self.grid.place(cell), players or 0, {}, error, name, text)

    def _players(self, layout: SheetLayout, line: Cells) -> int | None:
        if not (cell := line.get(layout.players)):
            return self.players
        if (players := players_in(cell.text)) is None:
            raise BadCell(cell, f"`{shortened(cell.text)}` is not a number of players, such as `8`.")
        self.above = players
        return players

    def _require_as_above(self, layout: SheetLayout, line: Cells, players: int) -> None:
        """A blank among the players may be a merged cell, or may be left to the mix's size."""
        if not layout.players or layout.players in line or self.players or self.above in (None, players):
            return
        row, column, *_ = line.first
        blank = Cell(layout.players, column) if self.found.by_column else Cell(row, layout.players)
        message = f"The mix before is for {self.above} players, but this one has the size for {players}."
        raise BadCell(blank, f"{message} Write how many play.")

    def _require_in_one_cell(self, layout: SheetLayout, line: Cells, players: int, mix: Mix) -> None:
        """Without quotes, the commas of a typed mix spread it over the cells that follow."""
        is_short = self.variant.total(mix) < self.variant.total(self.variant.table.get(players, {}))
        for at in (at + 1 for at in layout.typed if is_short and at + 1 not in layout.typed):
            if at in line and wording.is_mix(self.variant, line[at].text):
                message = f"`{shortened(line[at].text)}` looks like more of the mix before it."
                raise BadCell(line[at], f"{message} Put the whole mix in one cell, in quotes if need be.")

    def _counts(self, layout: SheetLayout, line: Cells) -> dict[str, int]:
        counts: dict[str, int] = {}
        for cell in line.at(layout.typed):
            try:
                typed = typed_counts(self.variant, cell.text)
            except SetupError as error:
                raise BadCell(cell, error) from None
            counts |= {id: counts.get(id, 0) + count for id, count in typed.items()}
        for id in dict.fromkeys(layout.pieces.values()):
            cells = line.at(at for at, piece in layout.pieces.items() if piece == id)
            count = sum(map(_count, cells))
            if cells and counts.get(id, count) != count:
                raise BadCell(cells[0], f"This says {count}, but the typed mix has {counts[id]} of `{id}`.")
            # Every game has the diamonds, and the boss outside the box.
            if (cells or id != DIAMOND) and (id, count) != (self.variant.theft.boss_role, 1):
                counts.setdefault(id, count)
        if not any(counts.values()):
            raise SetupError("This mix has no pieces.")
        return {id: n for id, n in counts.items() if n or id in (JOKER, *self.variant.extras)}


def _players_alone(line: Cells) -> int | None:
    """The number in a line that only says `8 players`."""
    return players_in(line.first.text) if len(line) == 1 and not line.first.text.isdecimal() else None


def _players_of(layout: SheetLayout, line: Cells) -> int | None:
    return players_in(line[layout.players].text) if layout.players in line else None


def _is_margin(layout: SheetLayout, line: Cells) -> bool:
    """A line of totals, of notes on each piece, or of how many the box holds."""
    key = field_of(line.get(layout.name, line.first).text) or field_of(line.first.text)
    is_aside = key in ("notes", "mix") or (layout.name not in line and is_total(line.first.text))
    return key == "total" or (is_aside and _players_of(layout, line) is None)


def _adds_up(layout: SheetLayout, lines: Sequence[Cells]) -> bool:
    """Whether the last line is the sum of the others, and lacks the name or the players that they have."""
    *others, last = lines

    def count(line: Cells, at: int) -> int:
        return (at in line and count_in(line[at].text)) or 0

    lacking = (at for at in (layout.name, layout.players) if at not in last)
    is_bare = is_total(last.first.text) or any(all(at in line for line in others) for at in lacking)
    is_sum = all(count(last, at) == sum(count(line, at) for line in others) for at in layout.pieces)
    return len(others) > 1 and bool(layout.pieces) and is_bare and is_sum


def _count(cell: Cell) -> int:
    count, typed = count_in(cell.text), shortened(cell.text)
    if count is None or count > limits.DIAMONDS:
        raise BadCell(cell, f"`{typed}` is not a count. Write a whole number, or a dash for none.")
    return count
