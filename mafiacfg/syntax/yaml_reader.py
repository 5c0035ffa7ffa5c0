"""Reads YAML from the parser's events, so that limits apply as it goes and nothing changes in silence.

The stock loader keeps the last of two equal keys, reads `no` as false, `010` as 8 and `1.10` as 1.1.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any

import yaml

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic, KeyPath, Place
from mafiacfg.base.errors import InvalidFile
from mafiacfg.base.text import shortened
from mafiacfg.syntax import yaml_parser
from mafiacfg.syntax.decoding import not_text, refusal
from mafiacfg.syntax.document import Document
from mafiacfg.syntax.syntax_errors import explain_syntax_error
from mafiacfg.syntax.traps import lost_colour, traps_in, unused_anchor
from mafiacfg.syntax.typography import plain_punctuation

_WORDS = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
}
_NUMBER = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,30})?")
_MOST_REPORTED = 1_000
_CHARACTERS_PER_VALUE = 50  # a long text counts as many values, so that aliases cannot multiply it


class _AsTyped:
    """A number that prints as it was typed, such as `007` or `1.10`."""

    def __init__(self, typed: str) -> None:
        self.typed = typed

    def __str__(self) -> str:
        return self.typed


class _Whole(_AsTyped, int): ...


class _Decimal(_AsTyped, float): ...


def read_yaml(text: str, file: str) -> Document:
    """The one document of a file. Raises InvalidFile if it cannot be read at all."""
    documents = [document for document in read_documents(text, file) if document.data is not None]
    if len(documents) > 1:
        place = documents[1].place_of(documents[1].events[()][1])
        raise refusal(place, "yaml-syntax", "A second document starts here.", "Remove the `---` above it.")
    return documents[0] if documents else Document(file, text)


def read_documents(text: str, file: str) -> list[Document]:
    """Each document of a file, as `---` parts them."""
    whole = Document(file, plain_punctuation(text))
    if yaml_parser.FastParser:
        with suppress(yaml.YAMLError, UnicodeError):
            return list(_Reader(whole).documents(yaml_parser.FastParser))
    reader = _Reader(whole)
    try:
        return list(reader.documents(yaml_parser.ThoroughParser))
    except yaml.MarkedYAMLError as error:
        earlier = [found for found in reader.document.diagnostics if found.severity == "error"]
        raise InvalidFile([*earlier, explain_syntax_error(error, whole)]) from None
    except yaml.reader.ReaderError as error:
        raise not_text(file, text, error.position) from None


class _Reader:
    def __init__(self, whole: Document) -> None:
        self.document = whole
        self.size = 0
        self.deepest = 0
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its size and its depth
        self.unused_anchors: dict[str, Any] = {}  # those that could be the first word of a text

    def documents(self, parser: Any) -> Iterator[Document]:
        whole, self.next = self.document, parser(self.document.text).get_event
        while not isinstance(event := self.next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                self.document = Document(whole.file, whole.text)
                self.document.lines = whole.lines
                self.document.data = self.value(self.next(), (), None)
                while self.unused_anchors:
                    self._note(unused_anchor(self.unused_anchors.popitem()[1], self.document))
                yield self.document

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
            value = self._scalar(event)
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
        self.unused_anchors.pop(event.anchor, None)
        self._grow(event, size, max(self.deepest, len(path) + depth))
        return deepcopy(value)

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

    def _scalar(self, event: Any) -> Any:
        for trap in traps_in(event, self.document):
            self._note(trap)
        if event.style or event.tag:
            return event.value
        if event.anchor:
            if event.anchor in self.unused_anchors:
                self._note(unused_anchor(self.unused_anchors[event.anchor], self.document))
            self.unused_anchors[event.anchor] = event
        return _typed(event.value) if event.value else lost_colour(event, self.document)

    def _report(self, event: Any, code: str, message: str, fix: str, *related: Place) -> None:
        self._note(Diagnostic("error", code, message, self.document.place_of(event), fix, related))

    def _note(self, found: Diagnostic) -> None:
        if len(self.document.diagnostics) >= _MOST_REPORTED:
            raise InvalidFile([*self.document.diagnostics, replace(found, severity="error")])
        self.document.diagnostics.append(found)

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


def _with_merge_key(entries: dict[str, Any]) -> dict[str, Any]:
    """YAML's `<<: *other` fills in the entries that a map does not have itself."""
    others = entries["<<"] if isinstance(entries["<<"], list) else [entries["<<"]]
    if not all(isinstance(other, dict) for other in others):
        return entries
    filled = {key: value for other in reversed(others) for key, value in other.items()}
    return filled | {key: value for key, value in entries.items() if key != "<<"}
