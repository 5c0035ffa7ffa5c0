"""PyYAML's two parsers, made to take the same files.

libyaml is ten times as fast, and is absent in a browser. Whatever it refuses goes to the parser in Python,
so that one decides what is an error, and words it.
"""

from __future__ import annotations

import re
from typing import Any

import yaml

FastParser: Any = getattr(yaml, "CBaseLoader", None)


class ThoroughParser(yaml.BaseLoader):
    """The stock one refuses valid YAML: most tabs, and a `?` in a text between brackets.

    It looks at a text with `peek` and takes from it with `prefix`. So it is shown a copy without those.
    """

    def __init__(self, text: str) -> None:
        super().__init__(text.replace("\t", " "))
        self._text, self._spaced = text + "\0", self.buffer
        self._unquestioned = self._spaced.replace("?", ";")

    def prefix(self, length: int = 1) -> str:
        return self._text[self.pointer : self.pointer + length]

    def add_indent(self, column: int) -> bool:
        """Called for each key and dash outside brackets."""
        start = self.pointer - self.column
        if re.match(r" *\t", self._text[start : start + column]):
            raise self._error("found a tab in the indentation")
        return bool(super().add_indent(column))

    def scan_plain(self) -> Any:
        self.buffer = self._unquestioned
        token = super().scan_plain()
        self.buffer = self._spaced
        return token

    def scan_flow_scalar(self, style: str) -> Any:
        try:
            token = super().scan_flow_scalar(style)
            # JSON writes an emoji as two halves.
            token.value = token.value.encode("utf-16", "surrogatepass").decode("utf-16")
        except (OverflowError, ValueError):
            raise self._error("found an escape that is no character") from None
        return token

    def scan_directive(self) -> Any:
        try:
            return super().scan_directive()
        except ValueError:
            raise self._error("found a huge version number") from None

    def _error(self, problem: str) -> yaml.MarkedYAMLError:
        return yaml.scanner.ScannerError(None, None, problem, self.get_mark())


def shipped_texts(data: bytes) -> dict[str, str]:
    """The texts of one of our own locale files by key, nested keys joined with dots.

    These are most of the YAML that a short command reads, and `yaml.load` takes twice as long.
    """
    texts, prefixes, key = {}, [""], None
    for event in iter((FastParser or yaml.BaseLoader)(data).get_event, None):
        kind = type(event)
        if kind is yaml.ScalarEvent:
            if key is None:
                key = prefixes[-1] + event.value
            else:
                texts[key], key = event.value, None
        elif kind is yaml.MappingStartEvent and key is not None:
            prefixes.append(f"{key}.")
            key = None
        elif kind is yaml.MappingEndEvent:
            prefixes.pop()
    return texts
