"""Reads YAML from the parser's events, so that limits apply as it goes and nothing changes in silence.

The stock loader keeps the last of two equal keys, reads `no` as false, `010` as 8 and `1.10` as 1.1.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, Self

import yaml

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic, KeyPath, Place, Severity
from mafiacfg.base.errors import InvalidFile
from mafiacfg.base.text import shortened
from mafiacfg.syntax.decoding import refusal
from mafiacfg.syntax.document import Document
from mafiacfg.syntax.syntax_errors import explain_syntax_error
from mafiacfg.syntax.typography import plain_punctuation

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WORDS = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
}
_NUMBER = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,30})?")
_TIGHT_COMMENT = re.compile(r"[ \t]+(#[^\s#]\S*)")
_COLOUR = re.compile(r"#[0-9a-fA-F]{3,8}\b")
_MOST_REPORTED = 1_000
_CHARACTERS_PER_VALUE = 50  # a long text counts as many values, so that aliases cannot multiply it


class _Whole(int):
    """A number that prints as it was typed, such as `007`."""

    typed: str

    def __new__(cls, typed: str) -> Self:
        number = super().__new__(cls, typed)
        number.typed = str(typed)
        return number

    def __str__(self) -> str:
        return self.typed


class _Decimal(float):
    """A number that prints as it was typed, such as `1.10`."""

    def __init__(self, typed: str) -> None:
        self.typed = str(typed)

    def __str__(self) -> str:
        return self.typed


def read_yaml(text: str, file: str) -> Document:
    """The one document of a file. Raises InvalidFile if it cannot be read at all."""
    documents = [document for document in read_documents(text, file) if document.data is not None]
    if len(documents) > 1:
        place = documents[1].place_of(documents[1].events[()][1])
        raise refusal(place, "yaml-syntax", "A second document starts here.", "Remove the `---` above it.")
    return documents[0] if documents else Document(file, text)


def read_documents(text: str, file: str) -> Iterator[Document]:
    """Each document of a file, as `---` parts them."""
    text = plain_punctuation(text)
    whole = Document(file, text)
    reader = _Reader(_Parser(text), whole)
    try:
        while not isinstance(event := reader.next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                reader.document = Document(file, text)
                reader.document.lines = whole.lines
                reader.document.data = reader.value(reader.next(), (), None)
                yield reader.document
    except yaml.MarkedYAMLError as error:
        raise InvalidFile([*reader.document.diagnostics, explain_syntax_error(error, whole)]) from None


class _Reader:
    def __init__(self, parser: Any, document: Document) -> None:
        self.next = parser.get_event
        self.document = document
        self.size = 0
        self.deepest = 0
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its size and its depth

    def value(self, event: Any, path: KeyPath, key: Any) -> Any:
        self.document.events[path] = key, event
        if type(event) is yaml.AliasEvent:
            return self._alias(event, path)
        size_before, deepest_before = self.size, self.deepest
        self.deepest = 0
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise self._refuse(event, "yaml-syntax", "A value cannot start with `!`.", "Put it in quotes.")
        if type(event) is yaml.ScalarEvent:
            self._grow(event, 1 + len(event.value) // _CHARACTERS_PER_VALUE, len(path))
            value = event.value if event.style or event.tag else self._plain(event)
        else:
            self._grow(event, 1, len(path))
            value = self._mapping(event, path) if type(event) is yaml.MappingStartEvent else self._list(path)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size_before, self.deepest - len(path)
        self.deepest = max(self.deepest, deepest_before)
        return value

    def _grow(self, event: Any, size: int, depth: int) -> None:
        self.size += size
        self.deepest = depth
        if depth > limits.NESTING:
            raise self._refuse(event, "over-limit", f"This is nested more than {limits.NESTING} deep.")
        if self.size > limits.VALUES:
            message = f"The file holds more than {limits.VALUES:,} values, counting what aliases repeat."
            raise self._refuse(event, "over-limit", message)

    def _alias(self, event: Any, path: KeyPath) -> Any:
        if event.anchor not in self.anchors:
            message = f"`*{shortened(event.anchor)}` repeats a value, but none before it has that name."
            raise self._refuse(event, "yaml-syntax", message, "If it is a text, put it in quotes.")
        value, size, depth = self.anchors[event.anchor]
        self._grow(event, size, max(self.deepest, len(path) + depth))
        return _copy(value)

    def _list(self, path: KeyPath) -> list[Any]:
        values: list[Any] = []
        while type(event := self.next()) is not yaml.SequenceEndEvent:
            values.append(self.value(event, (*path, len(values)), None))
        self.document.closers[path] = event
        return values

    def _mapping(self, start: Any, path: KeyPath) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        while type(key := self.next()) is not yaml.MappingEndEvent:
            if type(key) is not yaml.ScalarEvent:
                fix = "If this is a text that starts with a bracket, put it in quotes."
                raise self._refuse(key, "yaml-syntax", "A key must be a word or a number.", fix)
            name, event = key.value, self.next()
            if name in entries:
                first = self.document.place_of(self.document.events[*path, name][0], "first given here")
                fix = "Keep one of them, or join what is under the two."
                self._report(key, "duplicate-key", f"`{shortened(name)}` is given twice.", fix, first)
                self.value(event, (*path, f"{name} again"), key)
            elif start.flow_style and ":" in name and not key.style and getattr(event, "value", None) == "":
                name, _, rest = name.partition(":")
                self._report(
                    key, "yaml-syntax", "A colon needs a space after it.", f"Write `{name}: {rest}`."
                )
                self.document.events[*path, name] = key, key
                entries[name] = _typed(rest)
            else:
                entries[name] = self.value(event, (*path, name), key)
        self.document.closers[path] = key
        return _with_merge_key(entries) if "<<" in entries else entries

    def _plain(self, event: Any) -> Any:
        end, lines = event.end_mark, self.document.lines
        comment = _TIGHT_COMMENT.match(lines[end.line], end.column) if end.line < len(lines) else None
        if comment and (event.value or _COLOUR.match(comment[1])):
            place = self.document.place_at(end.line, *comment.span(1))
            message = f"YAML takes `{shortened(comment[1])}` and the rest of the line for a comment."
            if not event.value:
                self._report(place, "lost-to-comment", message, f'Write it in quotes: "{comment[1]}".')
                return comment[1]
            if " " in event.value or comment[1][1].isdigit():
                fix = "Put the whole text in quotes; or, if it is a comment, put a space after the `#`."
                self._report(place, "lost-to-comment", message, fix, severity="warning")
        return _typed(event.value)

    def _report(
        self, where: Any, code: str, message: str, fix: str, *related: Place, severity: Severity = "error"
    ) -> None:
        place = where if isinstance(where, Place) else self.document.place_of(where)
        if len(self.document.diagnostics) >= _MOST_REPORTED:
            raise InvalidFile([*self.document.diagnostics, Diagnostic("error", code, message, place, fix)])
        self.document.diagnostics.append(Diagnostic(severity, code, message, place, fix, related))

    def _refuse(self, event: Any, code: str, message: str, fix: str = "") -> InvalidFile:
        return refusal(self.document.place_of(event), code, message, fix)


def _typed(plain: str) -> Any:
    if plain in _WORDS:
        return _WORDS[plain]
    if not (number := _NUMBER.fullmatch(plain)):
        return plain
    if number[1]:
        return _Decimal(plain)
    return int(plain) if str(int(plain)) == plain else _Whole(plain)


def _copy(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _copy(inner) for key, inner in value.items()}
    return [_copy(inner) for inner in value] if isinstance(value, list) else value


def _with_merge_key(entries: dict[str, Any]) -> dict[str, Any]:
    """YAML's `<<: *other` fills in the entries that a map does not have itself."""
    others = entries["<<"] if isinstance(entries["<<"], list) else [entries["<<"]]
    if not all(isinstance(other, dict) for other in others):
        return entries
    filled = {key: value for other in reversed(others) for key, value in other.items()}
    return filled | {key: value for key, value in entries.items() if key != "<<"}
