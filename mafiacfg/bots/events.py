"""What the events of a view mean. The bots go by what each kind declares, never by its name."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from mafiacfg.engine import Game, View
from mafiacfg.language.log import ENTRIES
from mafiacfg.language.parts import Part

Event = Mapping[str, Any]  # as a view holds it


def shows(kind: str) -> Part | None:
    return ENTRIES[kind].shows


def is_disarming(kind: str) -> bool:
    """Whether a `seat` gives up an `item` in it."""
    return ENTRIES[kind].shows is Part.POCKETS and ENTRIES[kind].details == ("seat", "item")


def is_news(kind: str) -> bool:
    """Whether it lets a player know `facts`, which he can report."""
    return kind in ENTRIES and ENTRIES[kind].shows is Part.KNOWLEDGE


def is_open_to_talk(game: Game) -> bool:
    """The questioning begins once all is done that follows from the box's return."""
    state = game.state
    if (
        state.taker
        or state.due
        or not state.roles[state.setup.players - 1]
        or not (question := game.question)
    ):
        return False
    rules = game.engine.variant.rules if question.rule else ()
    return not any(rule.id == question.rule and "box_returns" in rule.events for rule in rules)


def accused_in(event: Event) -> int | None:
    """The seat that the boss, or a rule, accuses in it."""
    if event["kind"] == "move" and event["move"].startswith("accuse "):
        return int(event["move"].removeprefix("accuse "))
    return event.get("seat") if shows(event["kind"]) is Part.ACCUSED else None


def worth_recovered(view: View) -> int:
    return sum(event.get("worth", 0) for event in view.events if shows(event["kind"]) is Part.RECOVERED)
