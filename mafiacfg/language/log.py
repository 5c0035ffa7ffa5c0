"""The kinds of entry in a game's log. An entry is the group that witnesses it, its kind, and its details."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, NoReturn

from mafiacfg.language.parts import Part

Entry = tuple[Any, ...]


class Known:
    """What one seat has made of the entries that it witnessed. Its values are replaced, never changed."""

    def __init__(self, seat: int, jokers: int, teams: Mapping[str, str | None]) -> None:
        self.seat, self.jokers, self.teams_of_roles = seat, jokers, teams
        self.role: str | None = None
        self.team: str | None = None
        self.card: str | None = None
        self.diamonds, self.boss = 0, 0
        self.items: tuple[str, ...] = ()
        self.out: tuple[int, ...] = ()
        self.revealed: dict[int, str] = {}


class EntryKind(NamedTuple):
    details: tuple[str, ...]
    meaning: str  # empty if no player ever witnesses one
    shows: Part | None  # the part of the state that it tells of
    changes: Callable[..., None] | None  # a witness's `Known`, given that and the details


class _Entries(dict[str, EntryKind]):
    def __missing__(self, kind: str) -> NoReturn:
        raise KeyError(f"An effect has logged `{kind}`. Declare that with `entry_kind`, beside the effect.")


ENTRIES = _Entries()

# The details that a witness can be shown. A story goes by their names: it calls a seat by its player's name.
SEAT_DETAILS = ("seat", "seats", "accuser", "winners", "source", "target")
_DETAILS = (
    *SEAT_DETAILS, "number", "diamonds", "loot", "worth", "jokers", "lap", "role", "team", "item", "items",
    "pieces", "card", "cards", "event", "until", "ending", "decision", "move", "type", "facts", "result",
    "tally",
)  # fmt: skip


def entry_kind(
    kind: str,
    details: str,
    meaning: str = "",
    shows: Part | None = None,
    changes: Callable[..., None] | None = None,
) -> str:
    """Declare one. `details` names the values after its kind, and `changes` keeps a witness's view true."""
    if ENTRIES.get(kind):
        raise TypeError(f"There is a kind of entry `{kind}` already. Choose another name.")
    if meaning and not set(details.split()) <= set(_DETAILS):
        raise TypeError(f"Name each detail of `{kind}` by what it holds: {', '.join(_DETAILS)}.")
    ENTRIES[kind] = EntryKind(tuple(details.split()), meaning, shows, changes)
    return kind


class Facts(dict[str, Any]):
    """Values by name in an entry. They never change, so the log can be hashed."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.items()))


def _show_card(known: Known, seat: int, card: str) -> None:
    if seat == known.seat:
        known.card = card


def _show_pocket(known: Known, seat: int, diamonds: int, items: tuple[str, ...]) -> None:
    known.diamonds, known.items = diamonds, items


def _show_role(known: Known, seat: int, role: str) -> None:
    known.role, known.team = role, known.teams_of_roles[role]


def _show_last_as(name: str) -> Callable[..., None]:
    return lambda known, *details: setattr(known, name, details[-1])


# The engine writes these. An effect declares its own beside it.
entry_kind("turn", "seat decision", "Somebody is asked for a move.")
entry_kind("move", "seat move type", "He makes it. `type` is there only for a pick that is no player.")
entry_kind("card", "seat card", "A card is dealt.", changes=_show_card)
entry_kind("stash", "diamonds", "What the first boss kept back.")
entry_kind("box", "diamonds pieces cards", "What is in the box. Both lists are sorted as strings.")
entry_kind("bag", "pieces", "The tokens in the bag, to one who may take from it.")
entry_kind("passed", "seat lap", "He is handed the box. Only where it has a path of its own.")
entry_kind(
    "pocket",
    "seat diamonds items",
    "What he holds now, with the items in sorted order.",
    changes=_show_pocket,
)
entry_kind("role", "seat role", "His role now.", changes=_show_role)
entry_kind("team", "seat team", "His team now.", changes=_show_last_as("team"))
entry_kind("boss", "seat", "The new boss.", Part.BOSS, _show_last_as("boss"))
entry_kind("jokers", "jokers", "The Jokers that are left.", Part.JOKERS, _show_last_as("jokers"))
entry_kind("end", "ending winners", "The game is over.")
GAVE = entry_kind("gave", "source target diamonds pieces", "What was moved. A place is a seat, or its name.")
GIFTED = entry_kind("gifted", "seat diamonds", "He finds a gift that he did not see being made.")
entry_kind("event", "event")
entry_kind("rule", "rule seat")
FORCED = entry_kind("forced", "seat move")  # the only pick there was, made without asking
entry_kind("idle", "rule seat")  # a rule that is silenced, or that its player only believes he has
entry_kind("believes", "seat role")  # the `role` that he is shown next is not his
entry_kind("believes_team", "seat team")  # likewise for a `team`
entry_kind("nobody", "step")  # the key path of an effect that found nobody to act on
entry_kind("circle", "seats")  # whose `wins_if` hang on each other through a `not`
