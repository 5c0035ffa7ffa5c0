"""The kinds of entry in a game's log. An entry is the group that witnesses it, its kind, and its details."""

from __future__ import annotations

from typing import Any, NamedTuple

Entry = tuple[Any, ...]


class EntryKind(NamedTuple):
    details: tuple[str, ...]
    meaning: str  # empty if no player ever witnesses one


ENTRIES: dict[str, EntryKind] = {}


def entry_kind(kind: str, details: str, meaning: str = "") -> str:
    ENTRIES[kind] = EntryKind(tuple(details.split()), meaning)
    return kind


class Facts(dict[str, Any]):
    """Values by name in an entry. They never change, so the log can be hashed."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.items()))


# The engine writes these. An effect declares its own beside it.
entry_kind("turn", "seat decision", "Somebody is asked for a move.")
entry_kind("move", "seat move type", "He makes it. `type` is there only for a pick that is no player.")
entry_kind("card", "seat card", "A card is dealt.")
entry_kind("stash", "diamonds", "What the first boss kept back.")
entry_kind("box", "diamonds pieces cards", "What is in the box. Both lists are sorted as strings.")
entry_kind("pocket", "seat diamonds items", "What he holds now, with the items in sorted order.")
entry_kind("role", "seat role", "His role now.")
entry_kind("team", "seat team", "His team now.")
entry_kind("boss", "seat", "The new boss.")
entry_kind("jokers", "jokers", "The Jokers that are left.")
entry_kind("end", "ending winners", "The game is over.")
entry_kind("event", "event")
entry_kind("rule", "rule seat")
entry_kind("idle", "rule seat")  # a rule that is silenced, or that its player only believes he has
entry_kind("believes", "seat role")  # the `role` that he is shown next is not his
entry_kind("believes_team", "seat team")  # likewise for a `team`
entry_kind("nobody", "step")  # the key path of an effect that found nobody to act on
entry_kind("circle", "seats")  # whose `wins_if` hang on each other through a `not`
