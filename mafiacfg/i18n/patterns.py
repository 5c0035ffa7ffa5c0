"""Terms, which are what is to be said, and the patterns by which a catalogue picks a phrase for one."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial, reduce
from typing import NamedTuple

_TOKEN = re.compile(r'"[^"]*"|[\w:-]+=?|\S')
_LONGEST_CHAIN = 3


class Term(NamedTuple):
    key: str  # a section of the catalogue and a head, such as `word.role_of`
    parts: Mapping[str, Value]  # by name; the arguments of a word are "0", "1" and so on
    tags: Collection[str] = ()  # such as its type

    @property
    def head(self) -> str:
        return self.key.partition(".")[2]

    def tagged(self, *tags: str) -> Term:
        return self._replace(tags=tags)


Value = Term | str | int | None  # a string is somebody's own text, and is never changed


def term(key: str, /, *arguments: Value, **named: Value) -> Term:
    return Term(key, {str(at): argument for at, argument in enumerate(arguments)} | named)


def listed(values: Iterable[Value], last: str = "and") -> Value:
    """`a, b and c`, or None if there are none."""
    items = list(values)
    if len(items) < 2:
        return items[0] if items else None
    return term(f"list.{last}", chained(items[:-1], partial(term, "list.comma")), items[-1])


def chained(values: Sequence[Value], join: Callable[[Value, Value], Value]) -> Value:
    """Joined from the left. A long chain is halved, since saying it recurses as deep as it is nested."""
    if len(values) <= _LONGEST_CHAIN:
        return reduce(join, values)
    middle = len(values) // 2
    return join(chained(values[:middle], join), chained(values[middle:], join))


def spaced(id: str) -> str:
    return id.replace("_", " ")


def is_given(value: Value) -> bool:
    return value is not None and value is not False


class Pattern(NamedTuple):
    """`equal(role_of(P), R:role)`. A word in capitals stands for any value, and `:role` asks for a tag."""

    head: str
    tag: str
    parts: Mapping[str, Pattern]

    @property
    def weight(self) -> int:
        """Of the patterns that fit, the heaviest is used."""
        is_fixed = bool(self.head) and not self._is_variable
        return 1 + 2 * is_fixed + bool(self.tag) + sum(part.weight for part in self.parts.values())

    @property
    def _is_variable(self) -> bool:
        return self.head[:1].isupper()

    def fits(self, value: Value, bound: dict[str, Value]) -> bool:
        """What its variables stand for is added to `bound`."""
        if self.tag and self.tag not in _tags(value):
            return False
        if self._is_variable:
            return value is not None and bound.setdefault(self.head, value) == value
        if isinstance(value, Term):
            return self.head in ("", value.head) and self.parts_fit(value, bound)
        if isinstance(value, str):
            return value == (self.head[1:-1] if self.head.startswith('"') else spaced(self.head))
        if value is None or isinstance(value, bool):
            return self.head == {None: "none", True: "yes", False: "no"}[value]
        return self.head == str(value)

    def parts_fit(self, value: Term, bound: dict[str, Value]) -> bool:
        return all(part.fits(value.parts.get(name), bound) for name, part in self.parts.items())


def _tags(value: Value) -> Collection[str]:
    if isinstance(value, Term):
        return value.tags
    return {bool: ("yes_no",), int: ("digits",)}.get(type(value), ())


def parse_pattern(text: str) -> Pattern:
    """Raises ValueError if it is none."""
    tokens = ["", *reversed(_TOKEN.findall(text))]
    pattern = _pattern(tokens)
    if tokens != [""]:
        raise ValueError(f"`{tokens[-1]}` is out of place")
    return pattern


def _pattern(tokens: list[str]) -> Pattern:
    if not re.fullmatch(r'"[^"]*"|[\w:-]+', word := tokens.pop()):
        raise ValueError("a word is missing")
    head, _, tag = (word, "", "") if word.startswith('"') else word.partition(":")
    parts: dict[str, Pattern] = {}
    while tokens[-1] == ("," if parts else "("):
        tokens.pop()
        name = tokens.pop()[:-1] if tokens[-1].endswith("=") else str(len(parts))
        parts[name] = _pattern(tokens)
    if parts and tokens.pop() != ")":
        raise ValueError("a `)` is missing")
    return Pattern(head, tag, parts)
