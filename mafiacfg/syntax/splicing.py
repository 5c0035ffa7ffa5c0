"""Where each entry of a YAML text starts and ends, and the text with one of them changed.

Nothing here knows of aliases, or checks its result: `edits` does both.
"""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from typing import Any

import yaml

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.syntax.yaml_reader import read_yaml
from mafiacfg.syntax.yaml_writer import bare_key, write_entry, write_inline

_WIDTH = 110
_UP_TO_SIGN = re.compile(r"(?:\s|#.*|[&!]\S*)*+([-:,]?)")  # past blanks, comments and anchors
_COMMENT_AFTER_KEY = re.compile(r"(?:[ \t]+[|>&]\S*)*([ \t]+#.*)")
_PROSE = re.compile(r"\S+(?:[ \n]\S+)*")


class Layout:
    """One text. Each change gives a new text, and leaves this as it is."""

    def __init__(self, text: str) -> None:
        self.text, self.document = text, read_yaml(text, "YAML")
        self._plain = self.document.text  # as long as `text`, with plain spaces and dashes
        self.children: dict[KeyPath, list[KeyPath]] = {path: [] for path in self.document.events}
        for path in filter(None, self.document.events):
            self.children[path[:-1]].append(path)

    def event(self, path: KeyPath) -> Any:
        return self.document.events[path][1]

    def replaced(self, path: KeyPath, value: Any) -> Iterator[str]:
        """With another value at `path`: the ways to write that, the best looking first."""
        old, head, end = self.event(path), self._head(path), self._end(path)
        start = min(old.start_mark.index, end)
        is_collection = isinstance(value, dict | list) and bool(value)
        if self._in_brackets(path[:-1]) or (
            is_collection and self._in_brackets(path) and self.children[path]
        ):
            gap = " " if start == end == head else ""
            yield self._spliced(start, end, gap + _quoted_like(old, value, write_inline(value)))
            return
        line_end, column = self._line_end(end), self._column(self._start(path))
        found = _COMMENT_AFTER_KEY.match(self._plain, head)
        comment = found[1] if found else "" if self._is_block(path) else self.text[end:line_end]
        sign = self.text[head - 1]
        for written in _block_forms(None if sign == "-" else "k", value, column, old):
            first, newline, rest = written.removeprefix("k")[1:].partition("\n")
            if not newline and not is_collection and "\n" not in self.text[head:end] and start < end:
                yield self._spliced(start, end, _quoted_like(old, value, first.lstrip(" ")))
            else:
                yield self._spliced(head, line_end, _indented(first + comment + newline + rest, column))

    def added(self, parent: KeyPath, index: int, key: str | None, value: Any) -> Iterator[str]:
        """With a new entry in a map, or in a list if there is no `key`. It must have an entry already."""
        entries = self.children[parent]
        neighbour = entries[min(index, len(entries) - 1)]
        start, end = self._start(neighbour), self._end(neighbour)
        column, is_last = self._column(start), index == len(entries)
        if self._in_brackets(parent):
            yield self._added_in_brackets(neighbour, key, value, is_last=is_last)
            return
        for written in _block_forms(key, value, column, None):
            if is_last:
                at = self._past_inner_comments(end, column)
                gap = "\n\n" if not parent and isinstance(value, dict) else "\n"
                yield self._spliced(at, at, _indented(gap + written, column))
            else:
                at = self._with_comments_above(neighbour)
                yield self._spliced(at, at, _indented(written, column) + "\n" + " " * column)

    def removed(self, path: KeyPath) -> str:
        """Without an entry and its comments. It must not be its parent's only one."""
        entries, start, end = self.children[path[:-1]], self._start(path), self._end(path)
        index, text = entries.index(path), self.text
        if not self._in_brackets(path[:-1]):
            start, end = self._span(path)
            if (
                not self._starts_line(start)
                and not text[end : (following := self._start(entries[1]))].strip()
            ):
                end = following  # the first key of `- key: value`
        elif (comma := self._sign(end))[1] == ",":
            text = text[: comma.start(1)] + text[comma.end() :].lstrip(" ")
            end = end if text[end : comma.start(1)].strip() else comma.start(1)
            text = f"{text[:end]} {text[end:]}" if text[end] == "#" else text
        elif "\n" not in text[(before := self._end(entries[index - 1])) : start]:
            start = before
        line_start = start - self._column(start)
        left, (right, newline, rest) = text[line_start:start], text[end:].partition("\n")
        line = left + right if right.strip() else left.rstrip()
        if not line and text[:line_start].endswith(("\n\n", ":\n")):
            rest = rest.lstrip("\n")  # the gap that set it apart
        return text[:line_start] + (line + newline if line else "") + rest

    def comments(self, path: KeyPath) -> list[str]:
        """Those above an entry, within it and at the end of its lines."""
        start, end = self._span(path)
        outside_values = list(self._plain)
        for event in (event for pair in self.document.events.values() for event in pair):
            if isinstance(event, yaml.ScalarEvent) and event.start_mark and event.end_mark:
                first, last = event.start_mark.index, event.end_mark.index
                first = self._line_end(first) if event.style in ("|", ">") else first
                outside_values[first:last] = re.sub(".", "x", self._plain[first:last])
        found = re.compile(r"(?<!\S)#.*").finditer("".join(outside_values), start, end)
        return [self.text[slice(*comment.span())] for comment in found]

    def with_comments(self, path: KeyPath, comments: list[str]) -> str:
        """They go above the line on which the entry starts."""
        start = self._start(path) - self._column(self._start(path))
        indent = re.sub(r"(?s)\S.*", "", self.text[start:])
        return self._spliced(start, start, "".join(f"{indent}{comment}\n" for comment in comments))

    def renamed(self, path: KeyPath, key: str) -> str:
        old = self.document.events[path][0]
        return self._spliced(old.start_mark.index, old.end_mark.index, write_inline(bare_key(key)))

    def reordered(self, parent: KeyPath, order: list[int]) -> str:
        """Entries on lines of their own take their comments along."""
        spans = [
            (self._start(path), self._end(path)) if self._in_brackets(parent) else self._span(path)
            for path in self.children[parent]
        ]
        text = self.text
        for (start, end), source in reversed([*zip(spans, order, strict=True)]):
            text = text[:start] + self.text[slice(*spans[source])] + text[end:]
        return text

    def _added_in_brackets(self, neighbour: KeyPath, key: str | None, value: Any, *, is_last: bool) -> str:
        written = write_inline(value) if key is None else write_inline({key: value})[1:-1]
        parent, start, end = neighbour[:-1], self._start(neighbour), self._end(neighbour)
        if self._is_bare_pair(parent):
            old = self.text[start:end]
            return self._spliced(start, end, f"{{{old}, {written}}}" if is_last else f"{{{written}, {old}}}")
        line_end, indent = self._line_end(end), "\n" + " " * self._column(start)
        has_own_line = self._starts_line(start) and re.fullmatch(r" *(,?) *(#.*)?", self._plain[end:line_end])
        if not is_last:
            return self._spliced(start, start, f"{written},{indent if has_own_line else ' '}")
        if not has_own_line:
            return self._spliced(end, end, f", {written}")
        rest, comma = self.text[end:line_end], has_own_line[1]
        return self._spliced(end, line_end, f"{'' if comma else ','}{rest}{indent}{written}{comma}")

    def _in_brackets(self, path: KeyPath) -> bool:
        return bool(getattr(self.event(path), "flow_style", False))

    def _is_block(self, path: KeyPath) -> bool:
        return bool(self.children[path]) and not self._in_brackets(path)

    def _is_bare_pair(self, path: KeyPath) -> bool:
        """The map in `[reveal: me]`, which has no braces."""
        if not (self._in_brackets(path) and isinstance(self.event(path), yaml.MappingStartEvent)):
            return False
        closer = self.document.closers[path]
        return bool(closer.start_mark.index == closer.end_mark.index)

    def _start(self, path: KeyPath) -> int:
        """Of an entry: its key, its dash, or else its value."""
        key, value = self.document.events[path]
        if key or self._in_brackets(path[:-1]):
            return int((key or value).start_mark.index)
        return self._head(path) - 1

    def _head(self, path: KeyPath) -> int:
        """Just after the colon or the dash."""
        key, value = self.document.events[path]
        if key:
            sign = self._sign(key.end_mark.index)
            return sign.end() if sign[1] == ":" else int(key.end_mark.index)
        if self._in_brackets(path[:-1]):
            return int(value.start_mark.index)
        earlier = (*path[:-1], int(path[-1]) - 1)
        return self._sign(self._end(earlier) if path[-1] else self.event(path[:-1]).start_mark.index).end()

    def _end(self, path: KeyPath) -> int:
        event = self.event(path)
        if self._is_block(path) or self._is_bare_pair(path):
            return self._end(self.children[path][-1])
        if path in self.document.closers:
            return int(self.document.closers[path].end_mark.index)
        source = self.text[event.start_mark.index : event.end_mark.index].rstrip(" \n")
        return int(event.start_mark.index) + len(source) if source else self._head(path)

    def _span(self, path: KeyPath) -> tuple[int, int]:
        """Of an entry with its comments."""
        end = self._past_inner_comments(self._end(path), self._column(self._start(path)))
        return self._with_comments_above(path), end

    def _with_comments_above(self, path: KeyPath) -> int:
        start = self._start(path)
        index, column = self.children[path[:-1]].index(path), self._column(start)
        floor = self._head(path[:-1]) if path[:-1] else start
        if index:
            floor = self._end(self.children[path[:-1]][index - 1])
        above = re.search(rf"(?:\n {{{column}}}#.*)+\n *\Z", self._plain[floor:start])
        return floor + above.start() + 1 + column if above else start

    def _past_inner_comments(self, end: int, column: int) -> int:
        """Comments below an entry that are indented further belong to it."""
        found = re.compile(rf".*(?:\n {{{column + 1},}}#.*)*").match(self._plain, end)
        return found.end() if found else end

    def _sign(self, index: int) -> re.Match[str]:
        found = _UP_TO_SIGN.match(self._plain, index)
        assert found  # it matches nothing at all too
        return found

    def _column(self, index: int) -> int:
        return index - self.text.rfind("\n", 0, index) - 1

    def _starts_line(self, index: int) -> bool:
        return not self.text[index - self._column(index) : index].strip()

    def _line_end(self, index: int) -> int:
        return (self.text + "\n").index("\n", index)

    def _spliced(self, start: int, end: int, new: str) -> str:
        return self.text[:start] + new + self.text[end:]


def _block_forms(key: str | None, value: Any, column: int, old: Any) -> Iterator[str]:
    """A long text is folded and one of several lines keeps them, where that reads back."""
    written = write_entry(key, value)
    if isinstance(value, str) and _PROSE.fullmatch(value) and value.isprintable() == ("\n" not in value):
        head = write_entry(key, None).removesuffix("null")
        was_one_long_line = old and old.start_mark.line == old.end_mark.line and old.end_mark.column > _WIDTH
        if "\n" in value:
            yield _indented(f"{head}|-\n{value}", 2)
        elif (column + len(written) > _WIDTH and not was_one_long_line) or getattr(old, "style", "") == ">":
            lines = textwrap.wrap(
                value, max(_WIDTH - column - 2, 40), break_long_words=False, break_on_hyphens=False
            )
            yield _indented("\n".join([f"{head}>-", *lines]), 2)
    yield written


def _quoted_like(old: Any, value: Any, written: str) -> str:
    quote = getattr(old, "style", None)
    keeps_quotes = quote in ('"', "'") and written == value and not re.search(r"""["'\\]""", written)
    return f"{quote}{written}{quote}" if keeps_quotes else written


def _indented(lines: str, column: int) -> str:
    """All but the first, which continues a line."""
    return re.sub(r"\n(?=.)", "\n" + " " * column, lines)
