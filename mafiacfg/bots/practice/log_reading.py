"""What the bots read off the logs of their practice games, apart from who won."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from mafiacfg.bots.claims import TOLD, Event
from mafiacfg.bots.lessons import Cause, SideEffect
from mafiacfg.bots.table import Table, without
from mafiacfg.bots.theft import Haul
from mafiacfg.engine.view import as_event
from mafiacfg.language.log import Entry


def side_effects(
    table: Table, log: Sequence[Entry], read: Callable[[str], Haul]
) -> Iterator[tuple[Cause, SideEffect]]:
    """Each take is set against the box that the next seat was shown."""
    boxes: list[Event] = []
    takes: list[Haul] = []
    for event in map(as_event, log):
        if event["kind"] == "box" and len(boxes) < table.players:
            boxes[len(takes) :] = [event]
        elif event["kind"] == "move" and event["move"].startswith(("take ", "keep")):
            takes.append(read(event["move"]))
    for take, before, after in zip(takes, boxes, boxes[1:], strict=False):
        expected = table.as_kinds(without(before["pieces"], (take.token or "", *take.items)))
        found, more = table.as_kinds(after["pieces"]), after["diamonds"] - before["diamonds"] + take.diamonds
        effect = SideEffect(more, without(found, expected), without(expected, found))
        yield (table.kinds[take.role], table.added_by_rules(expected)), effect


def learned_while_hidden(players: int, log: Sequence[Entry]) -> list[list[tuple[int, Event]]]:
    """By seat, what he was told behind the boss's back, each after how many accusations."""
    learned: list[list[tuple[int, Event]]] = [[] for _ in range(players)]
    accusations, hidden = 0, set(range(players))
    for entry in log:
        if entry[1] == "move":
            accusations += entry[3].startswith("accuse ")
        elif entry[1] == "revealed":
            hidden.discard(entry[2])
        elif entry[1] == TOLD and not entry[0] & 1:
            for seat in (seat for seat in hidden if entry[0] >> seat & 1):
                learned[seat].append((accusations, as_event(entry)))
    return learned


def informs(log: Sequence[Entry]) -> bool:
    """Whether the move that begins this part of a log lets somebody know something, before play moves on."""
    for entry in log[1:]:
        if entry[1] == TOLD:
            return True
        if entry[1] == "turn" and entry[3] in ("accuse", "offer", "take"):
            break
    return False
