"""What one seat knows. It is made only from what that seat has witnessed, so it cannot hold a secret."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from functools import cache
from typing import Any, NamedTuple

from mafiacfg.language.log import ENTRIES, Entry, Facts, Known
from mafiacfg.language.state import Setup
from mafiacfg.model.variant import JOKER, Mix, Variant


class View(NamedTuple):
    seat: int
    players: int
    mix: Mix
    turn: int | None  # as far as this seat knows; None once the game is over
    role: str | None
    team: str | None
    card: str | None
    diamonds: int
    items: tuple[str, ...]
    boss: int
    jokers: int
    out: tuple[int, ...]
    revealed: Mapping[int, str]  # the role that each revealed seat showed
    events: tuple[Mapping[str, Any], ...]  # all that this seat has witnessed, in order

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = _plain(self._asdict())
        return data


@cache
def _keys_of(kind: str) -> tuple[str, ...]:
    return ("kind", *ENTRIES[kind].details)


def as_event(entry: Entry) -> dict[str, Any]:
    return dict(zip(_keys_of(entry[1]), entry[1:]))  # noqa: B905 - `type` may be absent


class Viewer:
    """Keeps one seat's view up with the log."""

    def __init__(self, variant: Variant, setup: Setup, seat: int, owner: object) -> None:
        self.owner = owner  # copies of a game share a viewer until one of them looks through it
        self._known = Known(seat, setup.mix[JOKER], variant.teams_of_roles)
        self._player, self._players, self._mix = 1 << seat, setup.players, dict(setup.mix)
        self._read = 0  # entries of the log
        self._pending: tuple[Entry, ...] = ()
        self._events: list[dict[str, Any]] = []
        self._nested: tuple[tuple[int, str], ...] = ()  # the events that hold a map, each with its key
        self._turn: int | None = None

    def copy(self, owner: object) -> Viewer:
        twin = copy(self)
        twin.owner, twin._events, twin._known = owner, self._events[:], copy(self._known)
        return twin

    def view(self, log: list[Entry]) -> View:
        """A value that its caller may change as he likes.

        While another seat decides in secret, even the pause would tell. So a view stops at the last turn
        that its seat knows of, and moves on only when the game has reached the next.
        """
        player, known = self._player, self._known
        for entry in log[self._read :]:
            if entry[0] & player:
                if (kind := entry[1]) != "turn":
                    self._pending += (entry,)
                if kind == "turn" or kind == "end":
                    self._turn = entry[2] if kind == "turn" else None
                    if self._pending:
                        self._take_in()
        self._read = len(log)
        events = tuple(map(_copy_of, self._events))
        for at, key in self._nested:
            events[at][key] = dict(events[at][key])
        fields = (
            known.seat, self._players, self._mix.copy(), self._turn, known.role, known.team, known.card,
            known.diamonds, known.items, known.boss, known.jokers, known.out, known.revealed.copy(), events,
        )  # fmt: skip
        return _new(View, fields)

    def _take_in(self) -> None:
        for entry in self._pending:
            if (kind := entry[1]) == "move" and len(entry) == 4:  # the commonest, made the quickest way
                self._events.append({"kind": kind, "seat": entry[2], "move": entry[3]})
                continue
            if type(entry[-1]) is Facts:
                self._nested += ((len(self._events), ENTRIES[kind].details[-1]),)
            self._events.append(as_event(entry))
            if change := ENTRIES[kind].changes:
                change(self._known, *entry[2:])
        self._pending = ()


_copy_of, _new = dict.copy, tuple.__new__  # the quickest ways to copy an event and to make a view


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _plain(part) for key, part in value.items()}
    return [_plain(part) for part in value] if isinstance(value, tuple) else value
