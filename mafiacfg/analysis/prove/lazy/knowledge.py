"""What is known of a position so far: which players are alike, and what each of them may still be.

A label is all that is true of one player alone, or of one value of the table, by the names of those cells.
Each label has a bit, so a set of labels is a number, as a group of players is.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache, partial
from typing import Any, TypeVar

from mafiacfg.analysis.prove.graph import Turnover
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
        self._cells: dict[int, Mapping[Cell, Any]] = {}
        self._bits: dict[Hashable, int] = {}
        self._passing: dict[tuple[Test, Any], int] = {}
        self._values: dict[Cell, dict[Any, int]] = defaultdict(lambda: defaultdict(int))
        self._features: dict[Hashable, int] = defaultdict(lambda: 2 << len(self._features))
        self.blank = self._bit(BLANK)
        for method in (self.by_value, self.common_pieces, self.changed, self._one_changed):
            setattr(self, method.__name__, cache(method))

    def _bit(self, cells: Mapping[Cell, Any]) -> int:
        if not (bit := self._bits.get(key := frozenset(cells.items()))):
            bit = self._bits[key] = 1 << len(self._bits)
            self._cells[bit] = cells
            for cell, value in key:
                self._values[cell][value] |= bit
            for test, argument in self._passing:
                self._passing[test, argument] |= bit if test(cells.get, argument) else 0
        return bit

    def passing(self, test: Test, argument: Any) -> int:
        if (found := self._passing.get((test, argument))) is None:
            found = sum(bit for bit, cells in self._cells.items() if test(cells.get, argument))
            self._passing[test, argument] = found
        return found

    def by_value(self, labels: int, cell: Cell) -> list[tuple[Any, int]]:
        """Each value that these labels have in a cell, with those that have it."""
        values = self._values[cell]
        found = [*values.items(), (ABSENT, ~sum(values.values()))]
        return [(value, labels & having) for value, having in found if labels & having]

    def common_pieces(self, labels: int) -> list[Hashable]:
        """Those that each of these labels uses up."""
        pieces = sorted(used_up(self._cells[labels & -labels].get), key=repr)
        return [piece for piece in pieces if not labels & ~self.passing(uses_up, piece)]

    def changed(self, labels: int, *changes: tuple[Cell, Any]) -> tuple[int, Turnover]:
        """With these values in their cells."""
        after = leaves = enters = 0
        for cell, value in changes:
            if (before := [it for it, _ in self.by_value(labels, cell)]) != [value]:
                enters |= self._features[cell, value]
                leaves |= 0 if before[1:] else self._features[cell, before[0]]
        while labels:
            after |= self._one_changed(label := labels & -labels, changes)
            labels ^= label
        return after, Turnover(leaves, enters)

    def _one_changed(self, label: int, changes: Iterable[tuple[Cell, Any]]) -> int:
        cells = {**self._cells[label], **dict(changes)}
        return self._bit({name: value for name, value in cells.items() if value is not ABSENT})


class Knowledge:
    """It speaks of the position that a run started from. Guesses narrow it; what the run writes does not."""

    def __init__(self, guesses: Guesses, players: int) -> None:
        self.guesses, self.labels, self.everyone = guesses, Labels(), (1 << players) - 1
        self.alike: dict[int, int] = {}  # each group of players whom nothing tells apart, with their labels
        self.table: dict[Cell, int] = {}  # each of the table's own cells, with its labels
        # A bit for each player or unnamed token that a piece can account for.
        self.stock: dict[Hashable, int] = {}
        self.looters = 0  # if anybody, one of these has loot
        self.learnt: dict[Hashable, Any] = {}  # the ranges of unknown numbers, and what `once` has guessed
        self._names = 0

    def new_name(self) -> int:
        self._names += 1
        return self._names

    def each_way(self, run: Callable[[], Any], *, until_true: bool = False) -> list[Any]:
        """All that `run` could give. Nothing is learnt by its guesses."""
        alike, table, learnt, plain = self.alike, self.table, self.learnt, (self.looters, self._names)

        def afresh() -> Any:
            self.alike, self.table, self.learnt = alike.copy(), table.copy(), learnt.copy()
            self.looters, self._names = plain
            return run()

        try:
            return self.guesses.each_way(afresh, until_true=until_true)
        finally:
            self.alike, self.table, self.learnt, (self.looters, self._names) = alike, table, learnt, plain

    def once(self, question: Hashable, guess: Callable[[], _T]) -> _T:
        """So that all copies of a state get the same answer."""
        if question not in self.learnt:
            self.learnt[question] = guess()
        answer: _T = self.learnt[question]
        return answer

    def split(self, group: int) -> list[int]:
        """Tell a group apart from all others, and give those within it who are still alike."""
        if group in (alike := self.alike):
            return [group]
        within = []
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

    def surely(self, test: Test, argument: Any) -> int:
        """The players all of whose labels pass a test."""
        failing = ~self.labels.passing(test, argument)
        return sum([players for players, labels in self.alike.items() if not labels & failing])

    def possibly(self, test: Test, argument: Any) -> int:
        passing = self.labels.passing(test, argument)
        return sum([players for players, labels in self.alike.items() if labels & passing])

    def those(self, test: Test, argument: Any, among: int, piece: Hashable = None) -> int:
        """Those of a group who pass a test. Each who does has `piece`."""
        found, passing = 0, self.labels.passing(test, argument)
        for players in self.split(among) if among else ():
            if (labels := self.alike[players]) & passing:
                found |= self.divide(players, labels & passing, labels & ~passing, piece)
        return found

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
        return self.stock[piece].bit_length() - self.surely(uses_up, piece).bit_count()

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
        if self.looters and not self.looters & self.possibly(has_loot, None):
            raise Impossible
