"""A variant's expressions and effects as terms. Which words they get is left to the catalogues."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import partial, reduce
from typing import Any

from mafiacfg.base.fields import Text, in_language
from mafiacfg.base.text import title_from_id
from mafiacfg.i18n.patterns import Term, Value, listed, spaced, term
from mafiacfg.language.effects import Effect, every_effect
from mafiacfg.language.scope import ANYWHERE, ExpressionError, type_of
from mafiacfg.language.trees import ME, NOBODY, Tree, Type, nodes
from mafiacfg.language.vocabulary import CHAINS, LITERALS, WORDS
from mafiacfg.model.variant import Ending, Variant

YOU = Term("word.you", {}, ("me", "player"))
SOMEBODY = Term("word.me", {}, ("me", "player"))
_MEMORIES = ("memory", "memory_of")


class Terms:
    """`known` is what to call those players of the expressions who are known, such as `me`."""

    def __init__(self, variant: Variant, language: str, known: Mapping[Tree, Value] | None = None) -> None:
        self.variant, self.language, self._known = variant, language, {ME: SOMEBODY, **(known or {})}
        self.me = self._known[ME]

    def knowing(self, known: Mapping[Tree, Value]) -> Terms:
        return Terms(self.variant, self.language, {**self._known, **known})

    def of_holder(self, owner: str | None) -> Terms:
        me = Term("word.holder", {"0": self.piece(owner)}, SOMEBODY.tags) if owner else SOMEBODY
        return self.knowing({ME: me})

    def text(self, text: Text) -> str:
        return in_language(text, self._code(text))

    def piece(self, id: str) -> Term:
        """`plural` is left out where the language has none written."""
        kind = "item" if id in self.variant.items else "role"
        if not (piece := self.variant.pieces.get(id)):  # a fragment may name what it does not describe
            return Term(f"word.{kind}", {"0": title_from_id(id)}, (kind,))
        code = self._code(piece.name)
        plural = piece.plural.get(code) if code in piece.name else in_language(piece.plural)
        return Term(f"word.{kind}", {"0": self.text(piece.name), "plural": plural or None}, (kind,))

    def team(self, id: str) -> Term:
        return Term("word.team", {"0": self._name(self.variant.teams, id)}, ("team",))

    def ending(self, id: str) -> Term:
        return Term("word.ending_named", {"0": self._name(self.variant.endings, id)}, ("ending",))

    def winners(self, ending: Ending | None) -> Value:
        """Those who win an ending, however it came about."""
        if self.variant.scoring or not ending:
            return None
        teams = [term("word.whole_team", self.team(team)) for team in ending.teams]
        return listed([*map(self.tree, groups_in(ending.winners)), *teams])

    def tree(self, tree: Tree, *, in_brackets: bool = False) -> Value:
        if not isinstance(tree := _simplified(tree), tuple):
            return tree
        if named := self._named(tree):
            return named
        operator, *arguments = tree
        parts = [self.tree(part, in_brackets=_needs_brackets(operator, part)) for part in arguments]
        tags = self._type(tree)
        if operator == "union":  # "the boss, the accused and you" is the polite order
            parts.sort(key=lambda part: part == YOU)
            parts = [reduce(partial(term, "list.comma"), parts[:-1]), parts[-1]]
        if operator in CHAINS:
            parts = [
                reduce(lambda *two: term(f"word.{operator}", *two)._replace(tags=tags), parts[:-1]),
                parts[-1],
            ]
        return term(f"word.{operator}", *parts)._replace(tags=(*tags, "brackets") if in_brackets else tags)

    def effect(self, effect: Effect, branches: Mapping[str, Value] | None = None) -> Term:
        """Each field is a slot. `branches` stands in for the fields that hold effects."""
        parts = {f.name: self._field(f.name, getattr(effect, f.name)) for f in fields(effect) if f.compare}
        return Term(f"effect.{type(effect).__name__.lower()}", {**parts, **(branches or {})})

    def steps(self, effects: Sequence[Effect], *more: Value) -> Value:
        """One that branches goes in brackets if others follow, which would seem to be part of it."""
        steps: list[Value] = [*map(self.effect, effects), *more]
        for at, effect in enumerate(effects[: len(steps) - 1]):
            if branches_of(effect):
                steps[at] = term("list.brackets", steps[at])
        return listed(steps, "steps")

    def _field(self, name: str, value: Any) -> Value:
        if name == "ending":
            winners = self.winners(self.variant.endings.get(value))
            return term("word.ending_named", self._name(self.variant.endings, value), winners=winners)
        if isinstance(value, str):
            return spaced(value)
        if name == "facts":
            return listed(term("word.fact", self.tree(fact)) for fact in main_facts(list(value.values())))
        if value in (None, ()) or isinstance(value, Mapping):
            return None
        if isinstance(value, tuple) and is_dataclass(value[0]):
            return self.steps(value)
        return self.tree(value)

    def _named(self, tree: tuple[Any, ...]) -> Value:
        match tree:
            case _ if tree in self._known:
                return self._known[tree]
            case (operator, None) if operator in LITERALS:
                return term("word.none")
            case ("role" | "item", id):
                return self.piece(id)
            case ("team", id):
                return self.team(id)
            case ("ending_named", id):
                return self.ending(id)
            case ("roles", *roles):
                return Term("word.roles", {"0": listed(map(self.tree, roles), "or")}, ("roles",))
            case ("mix", id):
                return Term("word.mix", {"0": self.piece(id)}, ("number",))
            case ("option", id):
                option = {
                    "0": self._name(self.variant.options, id),
                    "type": spaced(*self._type(tree) or [""]),
                }
                return Term("word.option", option, self._type(tree))
            case (operator, name, *who) if operator in _MEMORIES:
                holder = self.tree(who[0]) if who else None
                parts: dict[str, Value] = {
                    "name": spaced(name),
                    "who": holder,
                    "type": spaced(*self._type(tree) or [""]),
                }
                return Term("word.memory", parts | self._source(name, holder), self._type(tree))
        return None

    def _source(self, name: str, holder: Value) -> dict[str, Value]:
        """The one effect that writes a memory, if no other is written alike: "the player you picked"."""
        writers: dict[str, set[tuple[Any, ...]]] = {}
        owned = [(rule.owner, rule.effects) for rule in self.variant.rules]
        for owner, effects in [*owned, *((None, effects) for effects in self.variant.events.values())]:
            for effect in every_effect(effects):
                match getattr(effect, "slot", None):
                    case (operator, written, *who) if operator in _MEMORIES:
                        how = (type(effect).__name__.lower(), owner, tuple(who), getattr(effect, "by", None))
                        writers.setdefault(written, set()).add(how)
        own = writers.get(name, set())
        if len(own) != 1 or sum(own <= hows for hows in writers.values()) > 1:
            return {}
        ((source, owner, whose, by),) = own
        if whose == (by,):
            return {"source": source, "by": holder}
        return {"source": source, "by": None if by is None else self.of_holder(owner).tree(by)}

    def _type(self, tree: Tree) -> tuple[str, ...]:
        try:
            return (type_of(tree, self.variant.scope, ANYWHERE).value,)
        except ExpressionError:  # it names what only the children of a fragment have
            return ()

    def _name(self, among: Mapping[str, Any], id: str) -> str:
        return self.text(among[id].name) if id in among else title_from_id(id)

    def _code(self, text: Text) -> str:
        """`pt` will do for `pt-BR`."""
        return self.language if self.language in text else self.language.partition("-")[0]


def branches_of(effect: Effect) -> dict[str, tuple[Effect, ...]]:
    """The fields that hold effects, if they hold any."""
    values = {field.name: getattr(effect, field.name) for field in fields(effect) if field.compare}
    return {
        name: value
        for name, value in values.items()
        if isinstance(value, tuple) and value and is_dataclass(value[0])
    }


def main_facts(facts: Sequence[Tree]) -> list[Tree]:
    """`target` beside `target.role` only says whose role it is."""
    names = [node for fact in facts for node in list(nodes(fact))[1:] if len(node) == 1]
    return [fact for fact in facts if fact not in names or WORDS[fact[0]].gives is not Type.PLAYER]


def groups_in(group: Tree) -> list[Tree]:
    """Those that a sum of groups adds up."""
    if isinstance(group, tuple) and group[0] == "union":
        return list(group[1:])
    return [] if group == NOBODY else [group]


def conjuncts(condition: Tree) -> Iterable[Tree]:
    match condition := _simplified(condition):
        case True:
            return []
        case ("and", *parts):
            return [inner for part in parts for inner in conjuncts(part)]
    return [condition]


def _simplified(tree: Tree) -> Tree:
    """One spelling for each meaning, so that a catalogue needs fewer patterns."""
    match tree:
        case ("not", inner):
            inner = _simplified(inner)
            return _simplified(inner[1]) if isinstance(inner, tuple) and inner[0] == "not" else ("not", inner)
        case ("equal", left, right) if _fixedness(left) > _fixedness(right):
            return _simplified(("equal", right, left))
        case ("equal", test, bool(answer)):
            return _simplified(test if answer else ("not", test))
    return tree


def _fixedness(tree: Tree) -> int:
    """What is more fixed is said last: "the role of the accused is Thief", "the accused is you"."""
    if not isinstance(tree, tuple) or tree == NOBODY or tree[0] in LITERALS:
        return 2
    return int(tree == ME)


def _needs_brackets(within: str, part: Tree) -> bool:
    """Whether the words could be read two ways without them."""
    if not isinstance(part, tuple) or not _joins(part[0]):
        return False
    if within in WORDS and WORDS[within].form != "operator":
        return bool(part[0] != "union")
    is_same_chain = part[0] == within and within in CHAINS
    return (within == "not" or _joins(within) or part[0] == "if") and not is_same_chain


def _joins(operator: str) -> bool:
    """Whether it makes one of a kind from two of that kind, as `and` and `+` do."""
    word = WORDS.get(operator)
    return operator == "if" or bool(word and word.form == "operator" and word.takes == (word.gives,) * 2)
