"""One YAML file as plain data, with the place of every key and value."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from mafiacfg.base.diagnostics import Diagnostic, KeyPath, Place, Spot


@dataclass(eq=False)
class Document:
    file: str
    text: str
    data: Any = None
    # The parser's events for each path: that of its key, if it has one, and that of its value.
    events: dict[KeyPath, tuple[Any, Any]] = field(default_factory=dict)
    closers: dict[KeyPath, Any] = field(default_factory=dict)  # the event that ends each list and map
    diagnostics: list[Diagnostic] = field(default_factory=list)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def depth_of(self, path: KeyPath) -> int:
        """How many of a path's keys this file has."""
        while path and path not in self.events:
            path = path[:-1]
        return len(path)

    def is_blank(self, path: KeyPath) -> bool:
        """Whether a key has nothing after it, which YAML reads as null."""
        return path in self.events and getattr(self.events[path][1], "value", None) == ""

    def also_known_as(self, path: KeyPath, key: str, *, inside: bool = True) -> None:
        """Let the entry at `path`, and what is `inside` it, be found under the key that was meant."""
        paths = [inner for inner in (self.events if inside else [path]) if inner[: len(path)] == path]
        self.events |= {(*path[:-1], key, *p[len(path) :]): self.events[p] for p in paths if p in self.events}

    def place(self, spot: Spot) -> Place:
        """Where a spot is, or failing that the nearest entry around it."""
        depth = self.depth_of(spot.path)
        if spot.path[:depth] not in self.events:
            return self.place_at(0, 0, 1, spot.label)
        key, value = self.events[spot.path[:depth]]
        words = getattr(value, "value", None)
        exact = depth == len(spot.path)
        if words and exact and spot.span and not spot.on_key:
            return self._place_inside(value, spot.span, spot.label)
        return self.place_of(key if key and (spot.on_key or not words or not exact) else value, spot.label)

    def place_of(self, event: Any, label: str = "") -> Place:
        start, end = event.start_mark, event.end_mark
        whole_line = end.line != start.line or not hasattr(event, "value")
        return self.place_at(start.line, start.column, None if whole_line else end.column, label)

    def place_at(self, line: int, column: int, end: int | None, label: str = "") -> Place:
        """From the parser's positions, which start at 0. No `end` is the end of the line."""
        if line >= len(self.lines) or (line and line == len(self.lines) - 1 and not self.lines[line]):
            line = self.text.rstrip("\n").count("\n")
            column = len(self.lines[line])
        source = self.lines[line]
        length = (len(source.rstrip()) if end is None else end) - column
        return Place(self.file, line + 1, column + 1, max(length, 1), label, source)

    def _place_inside(self, scalar: Any, span: tuple[int, int], label: str) -> Place:
        """Quotes, escapes and folded lines lie between a value and its source, so walk both."""
        line, column = scalar.start_mark.line, scalar.start_mark.column
        if scalar.style in ("|", ">"):
            line, column = line + 1, 0
        for character in "".join(scalar.value[: span[0] + 1].split()):
            while (found := self.lines[line].find(character, column)) < 0:
                if line >= min(scalar.end_mark.line, len(self.lines) - 1):
                    return self.place_of(scalar, label)
                line, column = line + 1, 0
            column = found + 1
        start = max(column - 1, 0)
        return self.place_at(line, start, min(start + span[1] - span[0], len(self.lines[line])), label)


def value_at(data: Any, path: Iterable[str | int]) -> Any:
    for key in path:
        data = dict(enumerate(data)) if isinstance(data, list) else data
        data = data.get(key) if isinstance(data, dict) else None
    return data
