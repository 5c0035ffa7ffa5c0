"""The events that the engine causes, in the order of a game."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from mafiacfg.language.rulebook import NEWEST_FORMAT


class Event(NamedTuple):
    meaning: str
    binds: frozenset[str] = frozenset()  # keys of CONTEXTS: the names that have a meaning in answer to it
    is_past: bool = False  # it tells of what has happened, so nothing can cause it or be done instead
    format: int = NEWEST_FORMAT


_first = partial(Event, format=1)


def _in_theft(meaning: str, format: int = 2) -> Event:
    return Event(meaning, frozenset({"theft"}), is_past=True, format=format)


ACCUSATION, SETTLED, TIME_UP = "accusation", "settled", "time_up"  # the last is also the referee's move

EVENTS = {
    "lap_begins": _in_theft("The box is about to go round. Nobody has it yet.", format=3),
    "box_arrives": _in_theft("`taker` has been handed the box, and has yet to look in it."),
    "takes": _in_theft("`taker` has just taken his share, if any, and has his role."),
    "box_leaves": _in_theft("`taker` passes the box on."),
    "box_returns": _first("The last player has taken his share and the boss has the box."),
    "settled": _first("All is done that follows from the box's return, an accusation, a foul or an action."),
    "before_accusation": _first("The boss is about to accuse. The moment for a voluntary action."),
    "accusation": _first("The boss, or a rule, has named `accused`."),
    "foul": _first("The referee has named `offender`. There are fouls only if the variant declares this."),
    "time_up": Event("The [clock](#the-clock) has run out."),
    "eliminated": _first("`victim` has just been put out.", frozenset({"victim"}), is_past=True),
    "game_ends": _first(
        "An `end` has run. A rule may still `end` the game otherwise; that second ending stands.",
        frozenset({"ending"}),
        is_past=True,
    ),
}


def engine_events(declared: Collection[str]) -> dict[str, Event]:
    """Those of a variant that declares these events. Its own event shadows a later one of the engine."""
    return {id: event for id, event in EVENTS.items() if event.format == 1 or id not in declared}
