"""What one seat knows. It is made only from what that seat has witnessed, so it cannot hold a secret."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from mafiacfg.engine.state import State
from mafiacfg.language.log import ENTRIES, Entry, Facts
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


class Reading(NamedTuple):
    """How far a seat's view has come. Copies of a game share it, so it is never changed or handed out."""

    length: int  # of the log that is in it
    view: View
    nested: tuple[tuple[int, str], ...] = ()  # the events that hold a map, each with its key

    def value(self) -> View:
        """A view that its caller may change as he likes."""
        view = self.view
        events: Any = tuple(map(dict.copy, view.events))  # type: ignore[arg-type]
        for at, key in self.nested:
            events[at][key] = dict(events[at][key])
        own = (*view[:2], dict(view.mix), *view[3:-2], dict(view.revealed), events)
        return tuple.__new__(View, own)


def as_event(entry: Entry) -> dict[str, Any]:
    return dict(zip(("kind", *ENTRIES[entry[1]].details), entry[1:]))  # noqa: B905 - a last detail may be absent


def first_reading(state: State, seat: int) -> Reading:
    players, mix, _ = state.setup
    return Reading(0, View(seat, players, mix, None, None, None, None, 0, (), 0, mix[JOKER], (), {}, ()))


def read_on(variant: Variant, reading: Reading, log: list[Entry]) -> Reading:
    """While another seat decides in secret, even the pause would tell. So a view stops at the last turn
    that its seat knows of, and moves on only when the game has reached the next."""
    player, length = 1 << reading.view.seat, len(log)
    while length > reading.length and not ((last := log[length - 1])[0] & player and last[1] in _STOPS):
        length -= 1
    if length == reading.length:
        return reading
    seat, players, mix, _, role, team, card, diamonds, items, boss, jokers, out, revealed, known = (
        reading.view
    )
    events, nested = list(known), reading.nested
    for entry in log[reading.length : length]:
        if not entry[0] & player or (kind := entry[1]) == "turn":
            continue
        if kind == "move" and len(entry) == 4:  # most entries are these
            events.append({"kind": kind, "seat": entry[2], "move": entry[3]})
            continue
        if type(entry[-1]) is Facts:
            nested += ((len(events), ENTRIES[kind].details[-1]),)
        events.append(as_event(entry))
        if kind == "role":
            role, team = entry[3], variant.roles[entry[3]].team
        elif kind == "pocket":
            diamonds, items = entry[3:]
        elif kind == "revealed":
            revealed = {**revealed, entry[2]: entry[3]}
        elif kind == "eliminated":
            out = tuple(sorted((*out, entry[2])))
        elif kind == "jokers":
            jokers = entry[2]
        elif kind == "boss":
            boss = entry[2]
        elif kind == "team":
            team = entry[3]
        elif kind == "card" and entry[2] == seat:
            card = entry[3]
    turn = last[2] if last[1] == "turn" else None
    fields = seat, players, mix, turn, role, team, card, diamonds, items, boss, jokers, out, revealed
    return tuple.__new__(Reading, (length, tuple.__new__(View, (*fields, tuple(events))), nested))


_STOPS = ("turn", "end")


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _plain(part) for key, part in value.items()}
    return [_plain(part) for part in value] if isinstance(value, tuple) else value
