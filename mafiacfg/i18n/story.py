"""What happens in a game, in words: the events that were witnessed, the moves, and what players claim."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from mafiacfg.i18n.patterns import Term, Value, listed, spaced, term
from mafiacfg.i18n.phrasebook import Locales, Phrasebook
from mafiacfg.i18n.readback.shapes import main_facts
from mafiacfg.i18n.readback.terms import YOU, Terms, owned_effects
from mafiacfg.language.effects import Tell, Vote
from mafiacfg.language.players import CHANCE
from mafiacfg.language.trees import ME, Type
from mafiacfg.language.vocabulary import CONSTANTS, ENGINE_MOVES, LISTS, LITERALS, NOTHING
from mafiacfg.model.variant import Variant

Event = Mapping[str, Any]  # as in a view

# An event's detail has the type of its name, or this one. Any other is shown as it is.
_TYPES = dict.fromkeys(("seat", "seats", "winners", "witnesses", "source", "target"), Type.PLACE.value)
_LITERALS = {type.value: operator for operator, type in LITERALS.items()}
_LITERALS |= {whole.value: _LITERALS[member] for member, whole in LISTS.values()}
_OPEN_A_LINE = ("move", "box", "end", "stuck")


class Narrator:
    """`names` are the players', by seat. The seat `you` is addressed; without one, a referee listens."""

    def __init__(
        self, variant: Variant, names: Sequence[str], language: str, locales: Locales, you: int | None = None
    ) -> None:
        self._variant, self._names, self._you = variant, names, you
        self.terms, self.book = Terms(variant, language), Phrasebook(language, locales)
        self._roles: dict[int, str] = {}  # as far as they have been told
        self._boss = 0
        self._last: Event = {}
        self._moved: Value = None  # what the last move named
        votes = (variant.type_of(each.slot) for each in variant.every_effect() if isinstance(each, Vote))
        self._voting_on: str | None = next(votes, None)

    def story(self, events: Iterable[Event]) -> list[str]:
        """One line for each move and what came of it."""
        lines: list[list[str]] = [[]]
        for event in events:
            if words := self.book.sentence(self._told(event)):
                if event["kind"] in _OPEN_A_LINE:
                    lines.append([])
                lines[-1].append(words)
            self._last = event
        return [" ".join(line) for line in lines if line]

    def move(self, section: str, move: str, type: str | None = None, who: int | None = None) -> Term:
        """The engine's moves are known by their word, and a designer's by what asks for them."""
        word, *rest = move.split()
        asking = (each.name for each in self._variant.every_effect() if getattr(each, "move", None) == word)
        is_offer = who != CHANCE and not type and any(rule.may == word for rule in self._variant.rules)
        kind = word if word in ENGINE_MOVES else "offer" if is_offer else next(asking, "other")
        what = self._named_by(kind, rest, type)
        return term(f"{section}.{kind}", word=spaced(word), what=what, who=self._value(Type.PLAYER, who))

    def claim(self, claim: Mapping[str, Any]) -> str:
        """What a player says of himself, in the first person."""
        role, diamonds, pieces, cards = map(claim.get, ("role", "diamonds", "pieces", "cards"))
        learned, is_first, roughly = (
            claim.get("learned") or {},
            claim["seat"] == 0,
            bool(claim.get("roughly")),
        )
        things = [
            *([] if diamonds is None else [term("claim.diamonds", diamonds, roughly=roughly)]),
            *self._pieces(pieces or ()),
            *([] if cards is None else [term("claim.cards", cards)]),
        ]
        said = [
            role and term("claim.role", self.terms.piece(role), first=is_first),
            things and term("claim.box", listed(things), first=is_first),
            pieces is not None and not pieces and term("claim.no_pieces"),
            "facts" in learned and term("claim.told", self._facts(learned["facts"], None)),
        ]
        return " ".join(self.book.sentence(each) for each in said if isinstance(each, Term))

    def _told(self, event: Event) -> Term | None:
        kind = event["kind"]
        if kind == "move":
            move = self.move("move", event["move"], event.get("type"), event["seat"])
            self._moved = move.parts["what"]
            if move.head == Vote.name:
                self._voting_on = event.get("type", Type.PLAYER)
            return move
        if kind == "boss":
            self._boss = event["seat"]
        parts = self._role_news(event) if kind in ("role", "revealed") else {}
        parts = {name: self._detail(name, value) for name, value in event.items() if name != "facts"} | parts
        if "facts" in event:
            parts["facts"] = self._facts(event["facts"], listed(map(self._name, event["witnesses"])))
        parts |= {
            "things": self._things(event),
            "boss": YOU if self._boss == self._you else term("word.boss"),
        }
        return None if self._goes_without_saying(kind, parts) else term(f"story.{kind}", **parts)

    def _role_news(self, event: Event) -> dict[str, Value]:
        """A listener who knows a role is fooled neither by what it passes for nor by its holder's belief."""
        seat, role = event["seat"], event["role"]
        former = self._roles.get(seat)
        is_false = self._last.get("kind") == "believes"
        if not (is_false or (former and event["kind"] == "revealed" and self._you in (None, seat))):
            self._roles[seat] = role
        news = {
            "changed": bool(former),
            "known": is_false or former == role,
            "first": seat == 0 and not former,
        }
        return {**news, "seat": self._name(seat)}

    def _goes_without_saying(self, kind: str, parts: Mapping[str, Value]) -> bool:
        if kind == "role":
            is_taken = not parts["changed"] and self._moved == term("word.token", parts["role"])
            return bool(is_taken or parts["known"] or (parts["first"] and self._you is None))
        taken = parts["things"] or term("word.diamonds", 0)
        return kind in ("pocket", "stash") and self._last.get("kind") == "move" and self._moved == taken

    def _detail(self, name: str, value: Any) -> Value:
        match name:
            case _ if value is None:
                return None
            case "card":
                return self._cards(value)
            case "event" | "until":
                return self.terms.event(value)
            case "result":
                return self._value(self._voting_on, value)
            case "tally":
                votes = (
                    (self._named_by("vote", move.split()[1:], self._voting_on), n)
                    for move, n in value.items()
                )
                return listed((term("story.votes", *each) for each in votes), "comma")
        return self._value(_TYPES.get(name, name), value)

    def _value(self, type: str | None, value: Any) -> Value:
        if isinstance(value, tuple | list):
            return listed(self._value(type, one) for one in value)
        if value is None or isinstance(value, bool):
            return value
        if type in (Type.PLAYER, Type.PLAYERS, Type.PLACE):
            return term(f"word.{value}") if isinstance(value, str) else self._player(value)
        if type in _LITERALS:
            return self.terms.tree((_LITERALS[type], value))
        return value if isinstance(value, int) else spaced(str(value).rpartition(".")[2])

    def _named_by(self, kind: str, words: Sequence[str], type: str | None) -> Value:
        if kind in ("stash", "bag", "take"):
            return listed(self._taken(thing) for thing in words if thing != NOTHING)
        if kind in ("deal", "draw", "plant", "hide"):
            return self._cards(*words)
        values = (
            CONSTANTS[word] if type == Type.YES_NO else int(word) if word.isdigit() else word
            for word in words
        )
        return self._value(type or Type.PLAYER, tuple(values))

    def _name(self, seat: int) -> Term:
        if seat == self._you:
            return YOU
        name = (
            term("word.name", self._names[seat]) if 0 <= seat < len(self._names) else term("word.seat", seat)
        )
        return name.tagged(Type.PLAYER)

    def _player(self, seat: int) -> Term:
        if seat == self._you or seat not in self._roles:
            return self._name(seat)
        return term("word.known", self._name(seat), self.terms.piece(self._roles[seat])).tagged(Type.PLAYER)

    def _taken(self, thing: str) -> Term:
        if thing.isdigit():
            return term("word.diamonds", int(thing))
        piece = self.terms.piece(thing)
        return piece if thing in self._variant.items else term("word.token", piece)

    def _things(self, event: Event) -> Value:
        """All that lies in a pocket or a box, or is moved, as one list."""
        diamonds, cards, pieces = (
            event.get("diamonds"),
            event.get("cards"),
            (*event.get("pieces", ()), *event.get("items", ())),
        )
        named = self._pieces(pieces) if event["kind"] == "box" else map(self._taken, pieces)
        return listed(
            filter(
                None, [diamonds and term("word.diamonds", diamonds), *named, cards and self._cards(*cards)]
            )
        )

    def _pieces(self, pieces: Iterable[str]) -> Iterator[Term]:
        for id, count in Counter(pieces).items():
            piece = self.terms.piece(id)
            yield piece if count == 1 and id in self._variant.items else term("word.pieces", count, piece)

    def _cards(self, *cards: str) -> Term:
        deck = self._variant.deck
        known = (
            term("word.known", card, self.terms.piece(role)) for card, role in deck.items() if card in cards
        )
        return term("word.cards", listed(known), count=len(cards))

    def _facts(self, facts: Mapping[str, Any], listener: Value) -> Value:
        """A fact is called by its expression. The log does not say which `tell` it was, but the names may."""
        tells = [
            (owner, effect)
            for owner, effect in owned_effects(self._variant)
            if isinstance(effect, Tell) and effect.facts.keys() == facts.keys()
        ]
        types = {name: {tell.types[name] for _, tell in tells} for name in facts}
        values = {
            name: self._value(types[name].pop() if len(types[name]) == 1 else None, facts[name])
            for name in facts
        }
        called: dict[str, Value] = {name: term("word.quoted", spaced(name)) for name in facts}
        if len({tuple(tell.facts.items()) for _, tell in tells}) == 1:
            owner, trees = tells[0][0], tells[0][1].facts
            said = main_facts(list(trees.values()))
            known = {tree: values[name] for name, tree in trees.items() if tree not in said}
            if listener and all(tell.who == ME for _, tell in tells):
                known[ME] = listener
            terms = self.terms.of_holder(owner).knowing(known)
            called = {
                name: term("word.fact", terms.tree(tree)) for name, tree in trees.items() if tree in said
            }
        return listed((term("story.fact", called[name], values[name]) for name in called), "semicolon")
