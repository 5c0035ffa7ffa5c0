"""Which entries of a variant's data name which others, and how to give those other ids.

It goes by the words as they are written, so it also serves where an expression has an error.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from mafiacfg.compiler.build_rules import SHORT_FORMS
from mafiacfg.compiler.merging import PIECE_SECTIONS, Data
from mafiacfg.language.effect import Kind
from mafiacfg.language.effects import EFFECTS

Entry = tuple[str, str]  # a section, and an id in it
Namespace = Literal["word", "option", "player_memory", "event", "rule"]


class Identifier(NamedTuple):
    namespace: Namespace  # a word is what an expression can name bare: a piece, team, ending or memory
    id: str


_DECLARES: dict[str, Namespace] = {
    "roles": "word",
    "items": "word",
    "teams": "word",
    "endings": "word",
    "memory": "word",
    "player_memory": "player_memory",
    "settings": "option",
    "events": "event",
    "rules": "rule",
}
# An entry of these sections is there for the pieces that it names under this key.
_IS_FOR = {
    "legality": "if",
    "advised_jokers": "if",
    "order_of_play": "if",
    "scoring": "who",
    "series_points": "who",
}
_SECTIONS = (*_DECLARES, *_IS_FOR, "theft", "series", "table_rules", "rulings", "goes_before")
_TEXTS = ("name", "plural", "gender", "text", "text_with", "script", "table_rules")
# An entry works without what these keys name, or declares it there itself.
_DISPENSABLE = ("replaces", "token", "default", "between", "memory", *_TEXTS)
_IN_EXPRESSION = re.compile(r"(\boptions\.|\bmix\.|\.)?\b(\w+)\b(?!\()")
_IN_TEXT = re.compile(r"(@)(\w+)(?=[^{}]*\})|(\{(?:options\.)?)(\w+)(?=\})")


class Entries:
    def __init__(self, data: Data) -> None:
        self.values = {(key, id): value for key in _SECTIONS for id, value in data.get(key, {}).items()}
        self.values.pop(("series", "text"), None)
        self.needs = {entry: self.named_by(entry, needed=True) for entry in self.values}
        self.homes: dict[Identifier, list[Entry]] = {}
        for entry in self.values:
            for name in self.declared_by(entry):
                self.homes.setdefault(name, []).append(entry)

    def declared_by(self, entry: Entry) -> list[Identifier]:
        section, id = entry
        memories = self.values[entry].get("memory", ()) if section == "roles" else ()
        own = [Identifier(_DECLARES[section], id)] if section in _DECLARES else []
        return own + [Identifier("player_memory", name) for name in memories]

    def named_by(self, entry: Entry, *, needed: bool = False) -> set[Identifier]:
        """With `needed`, only those that it cannot do without."""
        value = self.values[entry]
        moments = [SHORT_FORMS[key] for key in SHORT_FORMS if entry[0] in PIECE_SECTIONS and key in value]
        return _names_in(value, entry[0], needed=needed) | _names_in(moments, "")

    def belongings(self, first: Entry) -> list[Entry]:
        """An entry, and all that is there for it alone: the items that it hands out, its endings and more."""
        found = [first]
        others = [entry for entry in self.values if entry[0] == "roles" and entry != first]
        found += [home for home in self._only_needed_by(found, others) if self._is_aside(home)]
        names = {name for entry in found for name in self.declared_by(entry)}
        found += [entry for entry in self.values if self.is_there_for(entry) & names]
        others = [entry for entry in self.values if entry not in found]
        found += [
            home
            for home in self._only_needed_by(found, [it for it in others if it[0] != "rulings"])
            if home[0] in ("endings", "settings", "memory", "player_memory")
        ]
        return list(dict.fromkeys(found))

    def _only_needed_by(self, group: list[Entry], others: list[Entry]) -> list[Entry]:
        names = set().union(*map(self.needs.__getitem__, group))
        for other in others:
            is_a_text = other[0] in ("table_rules", "order_of_play")
            names -= set() if is_a_text else self.needs[other] - {*self.declared_by(other)}
        return [home for name in sorted(names) for home in self.homes.get(name, ())]

    def _is_aside(self, entry: Entry) -> bool:
        return entry[0] == "items" and bool(self.values[entry].get("aside"))

    def is_there_for(self, entry: Entry) -> set[Identifier]:
        """What a condition, a score, or a rule for the whole table is about."""
        section, value = entry[0], self.values[entry]
        if section in _IS_FOR:
            return _names_in(value.get(_IS_FOR[section]), "")
        return (
            self.named_by(entry, needed=section == "rules") if section in ("rules", "table_rules") else set()
        )


def renamed(value: Any, new_ids: Mapping[Identifier, str], section: str = "", *, needed: bool = False) -> Any:
    """The value of an entry of this section, with other ids. With `needed`, only in its rules."""

    def change(name: Identifier, field: str) -> str:
        return name.id if needed and field in _DISPENSABLE else new_ids.get(name, name.id)

    return _Walk(change).entry(value, section)


def _names_in(value: Any, section: str, *, needed: bool = False) -> set[Identifier]:
    found = set()

    def note(name: Identifier, field: str) -> str:
        if not needed or field not in _DISPENSABLE or name.namespace == "option":
            found.add(name)
        return name.id

    _Walk(note).entry(value, section)
    return found


class _Walk:
    """Rewrites a value. `change` gets each identifier and the key that it stands under."""

    def __init__(self, change: Callable[[Identifier, str], str]) -> None:
        self._change = change
        arguments = [each for effect in EFFECTS.values() for each in effect.arguments()]
        self._slots = {each.key for each in arguments if each.kind is Kind.SLOT}
        self._kinds = {each.key: each.kind for each in arguments}
        self._kinds |= {"when": Kind.EVENT, "instead_of": Kind.EVENT, "goes_before": Kind.RULE}
        self._kinds |= dict.fromkeys(("may", "icon", "colour", "aliases", "type", "else"), Kind.MOVE)

    def entry(self, value: Any, section: str) -> Any:
        return self._value(value, section if section in ("table_rules", "goes_before") else "")

    def _value(self, value: Any, field: str) -> Any:
        if isinstance(value, list):
            return [self._value(part, field if isinstance(part, str) else "") for part in value]
        if not isinstance(value, dict):
            return self._string(value, field) if isinstance(value, str) else value
        if field == "memory":
            keys = [self._change(Identifier("player_memory", key), field) for key in value]
        elif field == "text_with":
            keys = [self._change(Identifier("word", key), field) for key in value]
        else:
            keys = [self._string(key, "") if field in self._slots else key for key in value]
        has_fixed_keys = not field
        inside = "text" if field in _TEXTS else ""
        return {
            new: self._value(part, key if has_fixed_keys else inside)
            for new, (key, part) in zip(keys, value.items(), strict=True)
        }

    def _string(self, words: str, field: str) -> str:
        def changed(namespace: Namespace, id: str) -> str:
            return self._change(Identifier(namespace, id), field)

        def in_text(found: re.Match[str]) -> str:
            return f"@{changed('word', found[2])}" if found[1] else found[3] + changed("option", found[4])

        def in_expression(found: re.Match[str]) -> str:
            spaces: dict[str, Namespace] = {"options.": "option", ".": "player_memory"}
            return (found[1] or "") + changed(spaces.get(found[1], "word"), found[2])

        owner, dot, rule = words.partition(".")
        match self._kinds.get(field):
            case Kind.MOVE:  # or some other word that names nothing
                return words
            case Kind.EVENT:
                return changed("event", words)
            case Kind.RULE:
                return changed("word" if dot else "rule", owner) + dot + rule
        return _IN_TEXT.sub(in_text, words) if field in _TEXTS else _IN_EXPRESSION.sub(in_expression, words)
