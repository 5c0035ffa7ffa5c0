"""What to call the values of one game: its players, pieces, cards, moves and told facts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from mafiacfg.i18n.patterns import Term, Value, listed, spaced, term
from mafiacfg.i18n.readback.shapes import main_facts
from mafiacfg.i18n.readback.terms import YOU, Terms
from mafiacfg.language.effect import Kind
from mafiacfg.language.players import CHANCE
from mafiacfg.language.trees import ME, Type
from mafiacfg.language.vocabulary import CONSTANTS, ENGINE_MOVES, FROM_BAG, LISTS, LITERALS, NOTHING, PUT_BACK
from mafiacfg.model.variant import Variant

# The operator that names a value of each type.
_LITERALS = {type.value: operator for operator, type in LITERALS.items()}
_LITERALS |= {whole.value: _LITERALS[member] for member, whole in LISTS.values()}


class Naming:
    """`names` are the players', by seat. The seat `you` is addressed."""

    def __init__(self, variant: Variant, names: Sequence[str], language: str, you: int | None = None) -> None:
        self._variant, self._names, self.you = variant, names, you
        self.terms = Terms(variant, language)
        self.roles: dict[int, str] = {}  # those that are known, which follow their players' names

    def name(self, seat: int) -> Term:
        if seat == self.you:
            return YOU
        name = self._names[seat] if 0 <= seat < len(self._names) else None
        return (term("word.name", name) if name else term("word.seat", seat)).tagged(Type.PLAYER)

    def value(self, type: str | None, value: Any) -> Value:
        """From a value as a view has it."""
        if isinstance(value, tuple | list):
            return listed(self.value(type, one) for one in value)
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, int):
            return self._player(value) if type in (Type.PLAYER, Type.PLAYERS, Type.PLACE) else value
        if type in _LITERALS:
            return self.terms.tree((_LITERALS[type], value))
        return term(f"word.{value}") if type == Type.PLACE else spaced(str(value).rpartition(".")[2])

    def move(self, section: str, move: str, type: str | None = None, who: int | None = None) -> Term:
        """The engine's moves are known by their word, and a designer's by what asks for them."""
        word, *rest = move.removesuffix(FROM_BAG).split()
        if move.endswith(FROM_BAG):
            kind = "take_from_bag"
        elif move.startswith(PUT_BACK):
            kind, rest = "put_back", [move.removeprefix(PUT_BACK)]
        elif word == "draw" and not self._variant.deck:
            kind = "draw_token"
        elif word in ENGINE_MOVES:
            kind = word
        elif who != CHANCE and not type and any(rule.may == word for rule in self._variant.rules):
            kind = "offer"
        else:
            asking = (each for each in self._variant.every_effect() if each.move_word == word)
            kind = next((each.name for each in asking), "other")
        if kind in ("stash", "bag", "take", "take_from_bag", "put_back", "draw_token"):
            what = listed(self.thing(thing) for thing in rest if thing != NOTHING)
        elif kind in ("deal", "draw", "plant", "hide"):
            what = self.cards(rest)
        else:
            what = self.picked(move, type)
        return self.terms.move(f"{section}.{kind}", word, what=what, who=self.value(Type.PLAYER, who))

    def picked(self, move: str, type: str | None) -> Value:
        """What a move names after its word. With no type, that is players."""
        spelt = CONSTANTS if type == Type.YES_NO else {}
        values = [int(word) if word.isdigit() else spelt.get(word, word) for word in move.split()[1:]]
        return self.value(type or Type.PLAYER, values)

    def thing(self, word: str) -> Term:
        """A number of diamonds, an item or a token."""
        if word.isdigit():
            return term("word.diamonds", int(word))
        piece = self.terms.piece(word)
        return piece if word in self._variant.items else term("word.token", piece)

    def counted(self, pieces: Iterable[str]) -> list[Term]:
        return [
            self.thing(id)
            if count == 1 and id in self._variant.items
            else term("word.pieces", count, self.terms.piece(id))
            for id, count in Counter(pieces).items()
        ]

    def cards(self, cards: Sequence[str]) -> Term:
        roles = {card: self.terms.piece(role) for card, role in self._variant.deck.items() if card in cards}
        return term(
            "word.cards", listed(term("word.known", *each) for each in roles.items()), count=len(cards)
        )

    def facts(self, facts: Mapping[str, Any], listener: Value = None) -> Value:
        """A fact is called by its expression. The log does not say which `tell` it was, but the names may."""
        tells = dict.fromkeys(
            (owner, each.acts_on, tuple(each.told_facts.items()))
            for owner, each in self._variant.owned_effects()
            if each.values_of(Kind.FACTS) and each.told_facts.keys() == facts.keys()
        )
        values: dict[str, Value] = {}
        for name, value in facts.items():
            types = {self._variant.type_of(dict(trees)[name]) for _, _, trees in tells}
            values[name] = self.value(types.pop() if len(types) == 1 else None, value)
        called = {name: term("word.bare_fact", name=spaced(name)) for name in facts}
        if len({trees for _, _, trees in tells}) == 1:
            (owner, _, trees), *others = tells
            said = main_facts(dict(trees))
            known = {tree: values[name] for name, tree in trees if name not in said}
            if listener and all(who == ME for _, who, _ in tells):
                known[ME] = listener
            terms = self.terms.of_holder(None if others else owner).knowing(known)
            called = {name: terms.fact(name, tree) for name, tree in said.items()}
        told = listed((term("story.fact", called[name], values[name]) for name in called), "semicolon")
        return term("story.facts", told, public={who for _, who, _ in tells} == {("everyone",)})

    def _player(self, seat: int) -> Term:
        if seat == self.you or seat not in self.roles:
            return self.name(seat)
        return term("word.known", self.name(seat), self.terms.piece(self.roles[seat])).tagged(Type.PLAYER)
