"""The groups of a state that say something of each player, such as who is out, with their members left open.

To the engine they are masks. A player is looked at only when a mask that is exact is laid over one.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mafiacfg.analysis.prove.lazy.knowledge import Cell, Knowledge, has
from mafiacfg.language.state import State

STATUSES = ("out", "revealed", "unaware", "ever_accused", "accused_this_turn", "newly_accused")
SPELLS = ("protected", "silenced")  # each is a tuple of terms, with a group at the end


def statuses_of(state: State) -> dict[Cell, Any]:
    """Those that may have members, by the cell that a member has."""
    groups: dict[Cell, Any] = {(name,): getattr(state, name) for name in STATUSES}
    groups |= {(name, *terms): group for name in SPELLS for *terms, group in getattr(state, name)}
    return {cell: group for cell, group in groups.items() if type(group) is not int or group}


def set_statuses(state: State, groups: dict[Any, Any]) -> None:
    for name in STATUSES:
        setattr(state, name, groups.get((name,), 0))
    for name in SPELLS:
        setattr(state, name, tuple([(*cell[1:], groups[cell]) for cell in sorted(groups) if cell[0] == name]))


class OpenGroup:
    """`among` gives its members in a group that is exact."""

    def __init__(self, known: Knowledge, among: Callable[[int], int]) -> None:
        self._known, self._among = known, among

    def __and__(self, other: Any) -> Any:
        if isinstance(other, OpenGroup):
            return OpenGroup(self._known, lambda group: other & self._among(group))
        return (group := other & self._known.everyone) and self._among(group)

    def __or__(self, other: Any) -> Any:
        def among(group: int) -> int:
            return int((found := other & group) | self & (group & ~found))

        return OpenGroup(self._known, among)

    def __rand__(self, other: int) -> Any:
        return self & other

    def __ror__(self, other: int) -> Any:
        return self | other

    def __invert__(self) -> OpenGroup:
        return OpenGroup(self._known, lambda group: group & ~self._among(group))

    def __bool__(self) -> bool:
        return bool(self & -1)

    def __eq__(self, other: Any) -> bool:
        return bool(self & -1 == other & -1)


class Status(OpenGroup):
    """Those who had a cell when this run began, with some `more` and some `less`."""

    def __init__(self, known: Knowledge, cell: Cell, more: int = 0, less: int = 0) -> None:
        self._known, self.cell, self.more, self.less = known, cell, more, less

    def _among(self, group: int) -> int:
        return self._known.those(has, self.cell, group & ~(self.more | self.less)) | group & self.more

    def __or__(self, more: Any) -> Any:
        if isinstance(more, OpenGroup):
            return super().__or__(more)
        return Status(self._known, self.cell, self.more | more, self.less & ~more)

    def __iand__(self, staying: Any) -> Any:
        less = self._known.everyone & ~staying
        return Status(self._known, self.cell, self.more & ~less, self.less | less)

    def __eq__(self, other: Any) -> bool:
        is_alike = type(other) is Status and other.cell == self.cell
        touched = self.more | self.less | other.more | other.less if is_alike else -1
        return self is other or bool(self & touched == other & touched)
