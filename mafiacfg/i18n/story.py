"""What happens in a game, in words: the events that were witnessed, and what players claim."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from mafiacfg.i18n.naming import Naming
from mafiacfg.i18n.patterns import Term, Value, listed, term
from mafiacfg.i18n.phrasebook import Phrasebook
from mafiacfg.i18n.readback.terms import YOU
from mafiacfg.language.log import ENTRIES, SEAT_DETAILS
from mafiacfg.language.trees import Type
from mafiacfg.language.vocabulary import PASS

Event = Mapping[str, Any]  # as in a view

# An event's detail has the type of its name, or this one. Any other is shown as it is.
_TYPES = dict.fromkeys((*SEAT_DETAILS, "witnesses"), Type.PLACE.value)
_OPEN_A_LINE = ("move", "passed", "box", "end", "stuck")


class Narrator:
    """Tells one game to the seat that `naming` addresses, or else to a referee."""

    def __init__(self, naming: Naming, book: Phrasebook) -> None:
        self._naming, self._book = naming, book
        self._boss = 0
        self._last_kind = ""
        self._move: Event = {}  # the last one
        self._moved: Value = None  # what it named

    def lines(self, events: Iterable[Event]) -> list[str]:
        """One for each move and what came of it."""
        lines: list[list[str]] = [[]]
        for event in _with_unused_bag(events):
            if words := self._book.sentence(self._told(event)):
                if event["kind"] in _OPEN_A_LINE:
                    lines.append([])
                lines[-1].append(words)
            self._last_kind = event["kind"]
        return [" ".join(line) for line in lines if line]

    def _told(self, event: Event) -> Term | None:
        kind = event["kind"]
        if kind == "move":
            move = self._naming.move("move", event["move"], event.get("type"), event["seat"])
            self._move, self._moved = event, move.parts["what"]
            return move
        if kind == "boss":
            self._boss = event["seat"]
        parts = {name: self._detail(name, event) for name in event}
        parts["things"] = listed(self._things(event))
        parts["boss"] = YOU if self._boss == self._naming.you else term("word.boss")
        if kind in ("role", "revealed"):
            parts |= self._role_news(event)
        if self._goes_without_saying(event, parts):
            return None
        if self._book.phrase(told := term(f"story.{kind}", **parts)):
            return told
        return term(told.key, **{name: parts[name] for name in ENTRIES[kind].details})  # said plainly

    def _detail(self, name: str, event: Event) -> Value:
        naming, value = self._naming, event[name]
        type = self._move.get("type", Type.PLAYER)  # a vote's result is of the type of its moves
        match name:
            case _ if value is None:
                return None
            case "card":
                return naming.cards([value])
            case "event" | "until":
                return naming.terms.event(value)
            case "facts":
                return naming.facts(value, listed(map(naming.name, event["witnesses"])))
            case "result":
                return naming.value(type, value)
            case "tally":
                return listed(
                    (term("story.votes", naming.picked(move, type), value[move]) for move in value), "comma"
                )
        return naming.value(_TYPES.get(name, name), value)

    def _things(self, event: Event) -> Iterator[Term]:
        """All that lies in a pocket or a box, or is moved."""
        naming, pieces = self._naming, (*event.get("pieces", ()), *event.get("items", ()))
        if diamonds := event.get("diamonds"):
            yield term("word.diamonds", diamonds)
        yield from naming.counted(pieces) if event["kind"] in ("box", "bag") else map(naming.thing, pieces)
        if cards := event.get("cards"):
            yield naming.cards(cards)

    def _role_news(self, event: Event) -> dict[str, Value]:
        """A listener who knows a role is fooled neither by what it passes for nor by its holder's belief."""
        naming, seat, role = self._naming, event["seat"], event["role"]
        former, is_false = naming.roles.get(seat), self._last_kind == "believes"
        if not (is_false or (former and event["kind"] == "revealed" and naming.you in (None, seat))):
            naming.roles[seat] = role
        return {
            "seat": naming.name(seat),
            "changed": bool(former),
            "known": is_false or former == role,
            "first": seat == 0 and not former,
        }

    def _goes_without_saying(self, event: Event, parts: Mapping[str, Value]) -> bool:
        if (kind := event["kind"]) == "role":
            is_taken = not parts["changed"] and event["role"] in self._move.get("move", "").split()
            return bool(is_taken or parts["known"] or (parts["first"] and self._naming.you is None))
        if kind == "team":
            return self._last_kind == "believes_team"
        taken = parts["things"] or term("word.diamonds", 0)
        return kind in ("pocket", "stash") and self._last_kind == "move" and self._moved == taken


def _with_unused_bag(events: Iterable[Event]) -> list[Event]:
    """A view does not say what was passed up. Between two looks at the same box, it is the bag."""
    told: list[Event] = []
    for event in events:
        if event["kind"] == "box" and told[-2:-1] == [event] and told[-1].get("move") == PASS:
            told[-1] = {**told[-1], "move": "bag"}
        else:
            told.append(event)
    return told


def claimed(naming: Naming, claim: Mapping[str, Any]) -> Iterator[Term]:
    """What a player says of himself, sentence by sentence."""
    role, diamonds, pieces, cards = map(claim.get, ("role", "diamonds", "pieces", "cards"))
    is_first, things = claim["seat"] == 0, naming.counted(pieces or ())
    if role:
        yield term("claim.role", naming.terms.piece(role), first=is_first)
    if diamonds is not None:
        things.insert(0, term("claim.diamonds", diamonds, roughly=bool(claim.get("roughly"))))
    if cards is not None:
        things.append(term("claim.cards", cards))
    if things:
        yield term("claim.box", listed(things), first=is_first)
    if pieces is not None and not pieces:
        yield term("claim.no_pieces")
    if facts := (claim.get("learned") or {}).get("facts"):
        yield term("claim.told", naming.facts(facts))
