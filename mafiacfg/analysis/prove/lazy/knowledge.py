"""What is known of a position so far: which players are alike, and what each of them may still be.

A label is all that is true of one player alone, or of one value of the table, by the names of those cells.
Each label has a bit, so a set of labels is a number, as a group of players is.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cache, partial
from typing import Any, TypeVar

from mafiacfg.analysis.prove.lazy.guesses import ROLES, Detail, Guesses, Impossible
from mafiacfg.language.players import seats

_T = TypeVar("_T")

Cell = Hashable
Test = Callable[[Callable[[Cell], Any], Any], Any]  # of a way to read one player's cells, and an argument

ABSENT = object()  # the value of a memory that was never set
BLANK: dict[Cell, Any] = {
    **dict.fromkeys(("roles", "teams", "tokens")),
    **dict.fromkeys(("items", "beliefs"), ()),
    **dict.fromkeys(("diamonds", "recovered", "loot", "wealth"), 0),
}


def holds(cell: Callable[[Cell], Any], piece: str) -> bool:
    return piece == cell("roles") or piece in cell("items")


def used_up(cell: Callable[[Cell], Any]) -> set[Any]:
    """The pieces that he has, and those that he believes in, each of which is in a tuple of its own."""
    return {cell("roles"), cell("tokens"), *cell("items"), *[(piece,) for piece in cell("beliefs")]} - {None}


def uses_up(cell: Callable[[Cell], Any], piece: Hashable) -> bool:
    return piece in used_up(cell)


def has(cell: Callable[[Cell], Any], name: Cell) -> bool:
    return cell(name) not in (ABSENT, None, False, ())


def lacks(cell: Callable[[Cell], Any], name: Cell) -> bool:
    return not has(cell, name)


def believes_in(cell: Callable[[Cell], Any], piece: str) -> bool:
    return piece in cell("beliefs")


def is_on(cell: Callable[[Cell], Any], team: str) -> bool:
    return bool(team == cell("teams"))


def has_loot(cell: Callable[[Cell], Any], _: None) -> bool:
    return bool(cell("diamonds") or cell("loot"))


def lowest(group: int, count: int) -> int:
    """So many of a group, from its lowest seat."""
    return group & (2 << seats(group)[count - 1]) - 1 if count else 0


class Labels:
    def __init__(self) -> None:
        self.cells: dict[int, Mapping[Cell, Any]] = {}
        self._bits: dict[Hashable, int] = {}
        self._passing: dict[tuple[Test, Any], int] = {}
        self.blank = self.bit(BLANK)
        for method in (self.by_value, self.common_pieces, self.changed):
            setattr(self, method.__name__, cache(method))

    def bit(self, cells: Mapping[Cell, Any]) -> int:
        if not (bit := self._bits.get(key := frozenset(cells.items()))):
            bit = self._bits[key] = 1 << len(self._bits)
            self.cells[bit] = cells
            for test, argument in self._passing:
                self._passing[test, argument] |= bit if test(cells.get, argument) else 0
        return bit

    def passing(self, test: Test, argument: Any) -> int:
        if (found := self._passing.get((test, argument))) is None:
            found = sum(bit for bit, cells in self.cells.items() if test(cells.get, argument))
            self._passing[test, argument] = found
        return found

    def by_value(self, labels: int, cell: Cell) -> list[tuple[Any, int]]:
        """Each value that these labels have in a cell, with those that have it."""
        found: dict[Any, int] = defaultdict(int)
        for label in _each(labels):
            found[self.cells[label].get(cell, ABSENT)] |= label
        return list(found.items())

    def common_pieces(self, labels: int) -> list[Hashable]:
        """Those that each of these labels uses up."""
        return sorted(
            set.intersection(*(used_up(self.cells[label].get) for label in _each(labels))), key=repr
        )

    def changed(self, labels: int, *changes: tuple[Cell, Any]) -> int:
        cells = ({**self.cells[label], **dict(changes)} for label in _each(labels))
        return sum(
            {self.bit({name: value for name, value in each.items() if value is not ABSENT}) for each in cells}
        )


def _each(labels: int) -> Iterator[int]:
    while labels:
        yield (label := labels & -labels)
        labels ^= label


class Knowledge:
    """It speaks of the position that a run started from. Guesses narrow it; what the run writes does not."""

    def __init__(self, guesses: Guesses) -> None:
        self.guesses, self.labels = guesses, Labels()
        self.alike: dict[int, int] = {}  # each group of players whom nothing tells apart, with their labels
        self.table: dict[Cell, int] = {}  # each of the table's own cells, with its labels
        self.stock: dict[
            Hashable, int
        ] = {}  # a bit for each player or unnamed token that a piece can account for
        self.learnt: dict[Hashable, Any] = {}  # the ranges of unknown numbers, and what `once` has guessed
        self._names = 0

    def start_from(self, alike: dict[int, int], table: dict[Cell, int]) -> None:
        self.alike, self.table, self.learnt, self._names = alike, table, {}, 0

    def new_name(self) -> int:
        self._names += 1
        return self._names

    def each_way(self, run: Callable[[], Any], *, until_true: bool = False) -> list[Any]:
        """All that `run` could give. Nothing is learnt by its guesses."""
        alike, table, learnt, names = self.alike, self.table, self.learnt, self._names

        def afresh() -> Any:
            self.alike, self.table, self.learnt = alike.copy(), table.copy(), learnt.copy()
            self._names = names
            return run()

        try:
            return self.guesses.each_way(afresh, until_true=until_true)
        finally:
            self.alike, self.table, self.learnt, self._names = alike, table, learnt, names

    def once(self, question: Hashable, guess: Callable[[], _T]) -> _T:
        """So that all copies of a state get the same answer."""
        if question not in self.learnt:
            self.learnt[question] = guess()
        answer: _T = self.learnt[question]
        return answer

    def split(self, group: int) -> list[int]:
        """Tell a group apart from all others, and give those within it who are still alike."""
        alike, within = self.alike, []
        for players in [players for players in alike if players & group]:
            if others := players & ~group:
                alike[players & group] = alike[others] = alike.pop(players)
            within.append(players & group)
        return within

    def read(self, cell: Cell, player: int) -> Any:
        """Of a player, or of 0, the table. Only what the value tells of him is learnt."""
        if player and player not in self.alike:
            self.split(player)
        values = self.labels.by_value(
            self.alike[player] if player else self.table.get(cell, self.labels.blank), cell
        )
        if len(values) == 1:
            return values[0][0]
        value, labels = self.guesses.guess(ROLES if player else cell, lambda: values)
        if player:
            self.narrow({player: labels})
        else:
            self.table[cell] = labels
        return value

    def identify(self, player: int) -> None:
        """Leave him only one label."""
        self.split(player)
        if (labels := self.alike[player]) & labels - 1:
            self.narrow({player: self.guesses.guess(ROLES, lambda: list(_each(labels)))})

    def divide(self, players: int, yes: int, no: int, piece: Hashable = None) -> int:
        """Guess how many of some who are alike have labels of the first set, and give those players."""
        if not (yes and no):
            return players if yes else 0

        def counts() -> range:
            return range(min(players.bit_count(), self.room_for(piece) if piece else players) + 1)

        chosen = lowest(players, self.guesses.guess(ROLES, counts))
        self.split(chosen)
        self.narrow({chosen: yes, players & ~chosen: no})
        return chosen

    def some_of(self, group: int, about: Detail, count: int | None = None) -> int:
        """Any so many of a group, or any number of them."""
        chosen, parts = 0, self.split(group)
        if count == 1:
            chosen = self.guesses.guess(about, lambda: [part & -part for part in parts])
        else:
            for part in parts:
                group &= ~part
                due = part if count is None else count - chosen.bit_count()
                fewest = 0 if count is None else max(due - group.bit_count(), 0)
                counts = partial(range, fewest, min(due, part.bit_count()) + 1)
                chosen |= lowest(part, self.guesses.guess(about, counts))
        self.split(chosen)
        return chosen

    def room_for(self, piece: Hashable) -> int:
        """How many more can turn out to have it."""
        lacking = ~self.labels.passing(uses_up, piece)
        sure = sum([players.bit_count() for players, labels in self.alike.items() if not labels & lacking])
        return self.stock[piece].bit_length() - sure

    def narrow(self, groups: Mapping[int, int]) -> None:
        """These groups have only these labels. A piece that they use up, nobody else can have."""
        pieces = []
        for players, labels in groups.items():
            if players:
                self.alike[players] = labels
                pieces += self.labels.common_pieces(labels)
        for piece in pieces:
            if (room := self.room_for(piece)) < 0:
                raise Impossible
            if not room:
                lacking = ~self.labels.passing(uses_up, piece)
                self.alike = {players: labels & lacking or labels for players, labels in self.alike.items()}
