"""What a view says of the theft: the box at some moments, and clues to what single seats took."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from mafiacfg.bots.claims import Claim
from mafiacfg.bots.events import Event, is_disarming, is_news, shows
from mafiacfg.bots.habits import Effort
from mafiacfg.bots.inference.markov_chain import TheftStep
from mafiacfg.bots.lessons import Lessons
from mafiacfg.bots.table import Table
from mafiacfg.engine import View
from mafiacfg.language.effects import Effect
from mafiacfg.language.parts import Part

_TAMPERED = 0.15  # the weight left to a step that a clue denies, where rules can change what a player is


class SeenBox(NamedTuple):
    diamonds: int
    pieces: tuple[str, ...]
    cards: int


class Clue(NamedTuple):
    """Each part that is given holds of the seat. A step that it denies keeps `doubt` of its weight."""

    seat: int
    roles: frozenset[str] | None = None
    loot: int | None = None
    item: str | None = None
    move: str | None = None
    doubt: float = 0

    def weight(self, step: TheftStep) -> float:
        fits = (
            (self.roles is None or step.look[0] in self.roles)
            and (self.loot is None or self.loot == step.take.loot)
            and (self.item is None or self.item in step.take.items)
            and (self.move is None or self.move in step.moves)
        )
        return 1 if fits else self.doubt


class Sightings(NamedTuple):
    """What a seat saw of the theft itself. As in the chain, each seat goes by his place on the path."""

    boxes: tuple[tuple[int, SeenBox], ...] = ()  # each with the seat that it reached, in order
    cards: tuple[str, ...] = ()  # the roles of those that nobody holds
    clues: tuple[Clue, ...] = ()
    skipped: int = 0  # how many seats the box never reached; they count as the first


class Evidence(NamedTuple):
    sightings: Sightings
    clues: tuple[Clue, ...]  # from the investigation
    emptied: frozenset[int]  # the seats that gave their loot back
    is_complete: bool  # if not, the view or the claims hold facts that only a replay can weigh
    is_hearsay: bool  # those are all in the claims


class Turn(NamedTuple):
    """A seat's own part in the theft."""

    box: Event  # as he first found it
    move: str  # that he then made
    role: str  # that his last take gave him


def true_claims(view: View) -> list[Claim]:
    """All that this seat could truthfully say: its account of the theft, then each thing that it learned."""
    if (turn := own_turn(view)) is None:
        return []
    cards = len(turn.box["cards"]) if view.card else None
    account = Claim(view.seat, turn.role, turn.box["diamonds"], pieces=turn.box["pieces"], cards=cards)
    return [
        account,
        *(Claim(view.seat, learned=event) for event in view.events if is_news(event["kind"])),
    ]


def own_turn(view: View) -> Turn | None:
    """None until he has taken. The first boss takes nothing, and his box is the one that comes back."""
    box, move, role, is_taking = None, None, None, False
    for event in view.events:
        kind = event["kind"]
        if kind == "box" and not move:
            box = event
            if view.seat == 0:
                return Turn(box, "", view.role or "")
        elif kind == "move" and event["seat"] == view.seat and event["move"].startswith(("take ", "keep")):
            move, is_taking = move or event["move"], True
        elif kind == "role" and is_taking:
            role, is_taking = event["role"], False
        elif kind != "pocket" and role:
            is_taking = False
    return Turn(box, move, role) if box and move and role else None


def places_on_path(table: Table, view: View) -> tuple[Sequence[int], int]:
    """By seat, his place in the order in which the box first reached them; and how many it never did."""
    if not table.variant.has_own_path:
        return range(table.players), 0
    path = list(dict.fromkeys(event["seat"] for event in view.events if event["kind"] == "passed"))
    others = [seat for seat in range(1, table.players) if seat not in path]
    is_on_its_way = view.turn in path[-1:] and own_turn(view) is None
    order = [0, *path, *others] if is_on_its_way else [0, *others, *path]
    return [order.index(seat) for seat in range(table.players)], 0 if is_on_its_way else len(others)


class Witness:
    """Reads the views of one table."""

    def __init__(self, table: Table, lessons: Lessons, effort: Effort) -> None:
        self._table, self._lessons, self._odd_claims = table, lessons, effort.odd_claims
        # People may make any move, but bots only those that pay.
        is_tampered = any(
            not word or effort.odd_takes or lessons.is_ever_used(word) for word in table.tampering
        )
        self._doubt = _TAMPERED if is_tampered else 0
        tells = [effect for effect in table.effects if effect.told_facts]
        # An event has only the names of its facts, so those must mean one thing.
        self._tells = {
            tuple(tell.told_facts): tell
            for tell in tells
            if all(
                other.told_facts == tell.told_facts
                for other in tells
                if other.told_facts.keys() == tell.told_facts.keys()
            )
        }
        owners: dict[str, set[str]] = defaultdict(set)
        for rule in table.rules:
            owners[rule.may or ""].add(table.kinds.get(rule.owner or "", ""))
        # An optional move that only some roles have gives its mover away.
        self._movers = {
            word: frozenset(ids) for word, ids in owners.items() if ids <= table.variant.roles.keys()
        }

    def evidence(self, view: View, claims: Sequence[Claim]) -> Evidence:
        clues: list[Clue] = []
        given_back: dict[int, int] = {}
        is_complete = not self._doubt
        for event in view.events:
            kind, seat = event["kind"], event.get("seat", 0)
            shown = shows(kind)
            if shown is Part.REVEALED and "role" in event:
                loot = event["loot"] + given_back.get(seat, 0) if "loot" in event else None
                clues.append(Clue(seat, self._passing_for(event["role"]), loot, doubt=self._doubt))
            elif shown is Part.RECOVERED and "worth" in event:
                given_back[seat] = event["worth"]
                clues.append(Clue(seat, loot=event["worth"], doubt=self._doubt))
            elif is_disarming(kind) and not self._table.has_giving:
                clues.append(Clue(seat, item=event["item"], doubt=self._doubt))
            elif kind == "move" and (movers := self._movers.get(event["move"].partition(" ")[0])):
                clues.append(Clue(seat, movers, doubt=self._doubt))
            elif shown is Part.KNOWLEDGE:
                is_complete &= self._add_tips(clues, event, self._doubt)
        tips: list[Clue] = []
        is_hearsay = is_complete
        for claim in claims:
            if claim.learned and claim.seat != view.seat and claim.learned not in view.events:
                role = self._table.kinds.get(view.revealed.get(claim.seat, ""), "")
                is_trusted = self._lessons.stance((role, False)) == "ally"
                doubt = self._doubt or self._odd_claims
                is_complete &= is_trusted and self._add_tips(tips, claim.learned, doubt)
        clues = [*tips, *clues]
        if self._table.has_later_laps:  # the chain has only the first
            clues = [clue._replace(loot=None, doubt=clue.doubt or _TAMPERED) for clue in clues]
        return Evidence(self._sightings(view), tuple(clues), frozenset(given_back), is_complete, is_hearsay)

    def _sightings(self, view: View) -> Sightings:
        table, deck = self._table, self._table.variant.deck
        boxes: dict[int, Event] = {}
        clues, cards = [], set()
        places, skipped = places_on_path(table, view)
        if turn := own_turn(view):
            boxes[places[view.seat] or table.players] = turn.box
        if turn and view.seat:
            roles = None if table.has_later_laps else frozenset([table.kinds[turn.role]])
            clues.append(Clue(places[view.seat], roles, move=table.move_as_kinds(turn.move)))
            if view.card and turn.move != "keep":
                cards.add(view.card)
        is_box_back = False
        if not turn and view.turn == view.seat:  # he has the box in his hands
            boxes.update((places[view.seat], event) for event in view.events if event["kind"] == "box")
        for event in view.events:
            kind = event["kind"]
            if kind == "stash":
                clues.append(Clue(0, move=f"stash {event['diamonds']}"))
            elif kind == "move" and event["move"].startswith("draw "):
                cards.add(event["move"].removeprefix("draw "))
            elif kind == "boss":
                is_box_back = True
            elif kind == "role" and event["seat"]:
                is_box_back |= table.variant.theft.box_shown_on_return
            elif kind == "box":
                cards.update(event["cards"])
                if is_box_back:
                    boxes.setdefault(table.players, event)
        seen = (
            (at, SeenBox(b["diamonds"], table.as_kinds(b["pieces"]), len(b["cards"])))
            for at, b in boxes.items()
        )
        return Sightings(
            tuple(seen), tuple(sorted(deck[card] for card in cards)), tuple(dict.fromkeys(clues)), skipped
        )

    def _add_tips(self, clues: list[Clue], event: Event, doubt: float) -> bool:
        """Whether they hold all that the event says: a player with his role, or the holders of a role."""
        facts = event.get("facts", {})
        if not (tell := self._tells.get(tuple(facts))):
            return False
        understood: set[str] = set()
        for names, tip in self._tips(tell, facts):
            understood.update(names)
            clues.append(tip._replace(doubt=doubt))
        return understood == set(facts)

    def _tips(self, tell: Effect, facts: Mapping[str, Any]) -> Iterator[tuple[tuple[str, ...], Clue]]:
        table = self._table
        for name, fact in tell.told_facts.items():
            match fact, facts[name]:
                case ("role_of" | "seen_as" as word, who), str(role) if role in table.kinds:
                    roles = self._looking_like(role, or_passing=word == "seen_as")
                    for other, tree in tell.told_facts.items():
                        if tree == who and facts[other] in range(table.players):
                            yield (name, other), Clue(facts[other], roles)
                case ("all_of_role", ("role", str(role))), tuple(holders):
                    # Those who are out are not listed, so the list says less of the others.
                    roles = self._looking_like(role)
                    yield from (((), Clue(s, roles)) for s in range(table.players) if s in holders)

    def _looking_like(self, shown: str, *, or_passing: bool = False) -> frozenset[str]:
        roles, kinds = self._table.variant.roles, self._table.kinds
        plain = self._passing_for(shown) if or_passing else frozenset([kinds[shown]])
        return plain | {kinds[id] for id, role in roles.items() if role.seen_as == shown}

    def _passing_for(self, shown: str) -> frozenset[str]:
        roles, kinds = self._table.variant.roles, self._table.kinds
        return frozenset(kinds[id] for id, role in roles.items() if (role.passes_for or id) == shown)
