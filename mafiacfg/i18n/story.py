"""What happens in a game, in words: the events that were witnessed, and the moves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from mafiacfg.i18n.patterns import Term, Value, listed, spaced, term
from mafiacfg.i18n.phrasebook import Locales, Phrasebook
from mafiacfg.i18n.readback.terms import YOU, Terms, main_facts
from mafiacfg.language.effects import Tell, every_effect
from mafiacfg.language.trees import Type
from mafiacfg.language.vocabulary import NOTHING
from mafiacfg.model.variant import Variant

Event = Mapping[str, Any]  # as in a view


class Narrator:
    """`names` are the players', by seat. The seat `you` is addressed."""

    def __init__(
        self, variant: Variant, names: Sequence[str], language: str, locales: Locales, you: int | None = None
    ) -> None:
        self._variant, self._names, self._you = variant, names, you
        self._terms, self.book = Terms(variant, language), Phrasebook(language, locales)
        self._roles: dict[int, str] = {}  # as far as they have been told
        self._boss = 0
        self._moved: Value = None  # what the last move named

    def story(self, events: Iterable[Event]) -> list[str]:
        """One line for each move and what came of it."""
        lines: list[list[str]] = [[]]
        for event in events:
            if words := self.book.sentence(self._told(event)):
                if event["kind"] in ("move", "box", "end", "stuck"):
                    lines.append([])
                lines[-1].append(words)
        return [" ".join(line) for line in lines if line]

    def claim(self, claim: Mapping[str, Any]) -> str:
        """What a player says of himself, in the first person."""
        said: list[Term] = []
        if role := claim.get("role"):
            said.append(term("claim.role", self._terms.piece(role), first=claim["seat"] == 0))
        diamonds, pieces, cards = (claim.get(key) for key in ("diamonds", "pieces", "cards"))
        if diamonds is not None or pieces or cards is not None:
            things = [
                None
                if diamonds is None
                else term("claim.diamonds", diamonds, roughly=bool(claim.get("roughly"))),
                *self._pieces(pieces or ()),
                None if cards is None else term("claim.cards", cards),
            ]
            said.append(term("claim.box", listed(filter(None, things)), first=claim["seat"] == 0))
        if pieces is not None and not pieces:
            said.append(term("claim.no_pieces"))
        if learned := claim.get("learned"):
            facts = self._facts(learned["facts"]) if "facts" in learned else None
            said.append(term("claim.told", facts) if facts else term("claim.bag", self._things(learned)))
        return " ".join(map(self.book.sentence, said))

    def move(self, section: str, move: str, **more: Value) -> Term:
        """A move's term is named after its word; if that is a designer's, after what asks for it."""
        word, *rest = move.split()
        kind = self._kind_of(word)
        if kind in ("stash", "bag", "take"):
            what = listed(self._taken(thing) for thing in rest if thing != NOTHING)
        elif kind in ("deal", "draw", "plant", "hide"):
            what = self._value("card", rest[0])
        else:
            what = listed(self._player(int(seat)) for seat in rest)
        return term(f"{section}.{kind}", word=spaced(word), what=what, **more)

    def _kind_of(self, word: str) -> str:
        if any(rule.may == word for rule in self._variant.rules):
            return "offer"
        asking = (effect for effect in self._variant.every_effect() if getattr(effect, "move", None) == word)
        return next((type(effect).__name__.lower() for effect in asking), word)

    def _told(self, event: Event) -> Term | None:
        kind, seat = event["kind"], event.get("seat")
        if kind == "move":
            move = self.move("move", event["move"], who=self._value("seat", seat))
            self._moved = move.parts["what"]
            return move
        former = self._roles.pop(event["seat"], None) if "role" in event else None
        parts = {name: self._value(name, value) for name, value in event.items()}
        things = self._things(event)
        if "role" in event:  # a listener who knows a role is not fooled by what it passes for
            knows_better = kind == "revealed" and self._you in (None, seat)
            self._roles[event["seat"]] = former if former and knows_better else event["role"]
            parts |= {
                "changed": former is not None,
                "known": former == event["role"],
                "first": seat == 0 and not former,
            }
        if kind == "boss":
            self._boss = event["seat"]
        if self._goes_without_saying(kind, parts, things):
            return None
        boss = YOU if self._boss == self._you else term("word.boss")
        return term(f"story.{kind}", **parts, things=things, boss=boss)

    def _goes_without_saying(self, kind: str, parts: Mapping[str, Value], things: Value) -> bool:
        if kind == "role":
            is_taken = not parts["changed"] and self._moved == term("word.token", parts["role"])
            return is_taken or bool(parts["first"] and self._you is None)
        return kind in ("pocket", "stash") and self._moved == (things or term("word.diamonds", 0))

    def _value(self, name: str, value: Any) -> Value:
        """A detail of an event, by its name or its type."""
        if value is None:
            return None
        if name == "facts":
            return self._facts(value)
        if isinstance(value, tuple | list):
            return listed(self._value(name, one) for one in value)
        if name in ("seat", "winners", "witnesses", Type.PLAYER, Type.PLAYERS):
            return self._player(value)
        if name in (Type.ROLE, Type.ROLES, Type.ITEM):
            return self._terms.piece(value)
        if name in (Type.TEAM, Type.ENDING):
            return self._terms.team(value) if name == Type.TEAM else self._terms.ending(value)
        if name == "card":
            return self._cards(value)
        return value if isinstance(value, int) else spaced(str(value))

    def _player(self, seat: int) -> Term:
        if seat == self._you:
            return YOU
        name = (
            term("word.name", self._names[seat]) if 0 <= seat < len(self._names) else term("word.seat", seat)
        )
        role = self._roles.get(seat)
        return term("word.known", name, self._terms.piece(role)) if role else name

    def _taken(self, thing: str) -> Term:
        if thing.isdigit():
            return term("word.diamonds", int(thing))
        piece = self._terms.piece(thing)
        return piece if thing in self._variant.items else term("word.token", piece)

    def _things(self, event: Event) -> Value:
        """All that lies in a pocket or a box, as one list."""
        diamonds, cards = event.get("diamonds"), event.get("cards")
        pieces = self._pieces((*event.get("pieces", ()), *event.get("items", ())))
        things = [diamonds and term("word.diamonds", diamonds), *pieces, cards and self._cards(*cards)]
        return listed(filter(None, things))

    def _pieces(self, pieces: Iterable[str]) -> Iterator[Term]:
        for id, count in Counter(pieces).items():
            piece = self._terms.piece(id)
            yield piece if count == 1 and id in self._variant.items else term("word.pieces", count, piece)

    def _facts(self, facts: Mapping[str, Any]) -> Value:
        """A fact is called by its expression. The log does not say which `tell` it was, but the names may."""
        variant = self._variant
        owned = [(rule.owner, rule.effects) for rule in variant.rules]
        tells = [
            (owner, effect)
            for owner, effects in [*owned, *((None, effects) for effects in variant.events.values())]
            for effect in every_effect(effects)
            if isinstance(effect, Tell) and effect.facts.keys() == facts.keys()
        ]
        if len({tuple(tell.facts.items()) for _, tell in tells}) != 1:
            unknown = (
                term("story.fact", term("word.quoted", spaced(name)), self._value("", value))
                for name, value in facts.items()
            )
            return listed(unknown, "semicolon")
        owner, tell = tells[0]
        values = {tell.facts[name]: self._value(tell.types[name], value) for name, value in facts.items()}
        said = main_facts(list(values))
        terms = self._terms.of_holder(owner).knowing(
            {tree: values[tree] for tree in values if tree not in said}
        )
        told = (term("story.fact", term("word.fact", terms.tree(tree)), values[tree]) for tree in said)
        return listed(told, "semicolon")

    def _cards(self, *cards: str) -> Term:
        deck = self._variant.deck
        known = (
            term("word.known", card, self._terms.piece(deck[card]))
            for card in sorted(cards, key=list(deck).index)
        )
        return term("word.cards", listed(known), count=len(cards))
