"""Changes the value at a key path in a YAML text, and leaves every other line as it was typed.

Each edit is read back before it is given out, so it is either right or refused.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any, Concatenate, ParamSpec

import yaml

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.errors import InvalidFile, MafiacfgError
from mafiacfg.base.text import shortened
from mafiacfg.syntax.splicing import Layout
from mafiacfg.syntax.yaml_writer import write_yaml

_ABSENT: Any = object()
_MERGE = "<<"
_Given = ParamSpec("_Given")


class CannotEdit(MafiacfgError):
    """The path leads nowhere, or the YAML there is too unusual to change safely."""


class _Editor:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout

    def set(self, path: KeyPath, value: Any) -> None:
        """Adds or replaces a value, and the maps above it. Only what differs is rewritten."""
        old = self._at(path)
        if _same(old, value):
            return
        if old is _ABSENT:
            self._add(path, value)
        elif old and value and isinstance(old, dict) and isinstance(value, dict):
            for key, inner in value.items():
                self.set((*path, key), inner)
            for key in [key for key in old if key not in value]:
                self.remove((*path, key))
        elif old and value and isinstance(old, list) and isinstance(value, list):
            self._set_list(path, old, value)
        else:
            self._replace(path, value)

    def remove(self, path: KeyPath) -> None:
        """Takes out a key or a list's entry, with its comments. What it leaves empty is `{}` or `[]`."""
        if self._at(path) is _ABSENT:
            return
        parent = self._parent(path).copy()
        del parent[path[-1]]
        if parent:
            self._unshare(path)
            self._accept([self.layout.removed(path)], path[:-1], parent)
        else:
            self._replace(path[:-1], parent)

    def rename(self, path: KeyPath, key: str) -> None:
        parent = self._parent(path)
        if not isinstance(parent, dict) or (key != path[-1] and key in parent):
            raise CannotEdit(f"{_named(path)} cannot be renamed to `{shortened(key)}`, which is taken.")
        self._unshare(path, inside=False)
        renamed = {key if old == path[-1] else old: value for old, value in parent.items()}
        self._accept([self.layout.renamed(path, key)], path[:-1], renamed)

    def insert(self, path: KeyPath, value: Any, index: int | None = None) -> None:
        """Into the list at `path`, which is made if need be: before `index`, or else at the end."""
        old = self._at(path)
        if old is _ABSENT or old is None or old == []:
            self.set(path, [value])
            return
        if not isinstance(old, list) or not 0 <= (index or 0) <= len(old):
            raise CannotEdit(f"{_named(path)} is not a list with such a place.")
        index = len(old) if index is None else index
        self._unshare((*path, len(old)))
        self._accept(self.layout.added(path, index, None, value), path, [*old[:index], value, *old[index:]])

    def move(self, path: KeyPath, index: int) -> None:
        """An entry of a list or map, with its comments, so that it becomes number `index` there."""
        parent = self._parent(path)
        if not 0 <= index < len(parent):
            raise CannotEdit(f"{_named(path[:-1])} has no place {index + 1}.")
        self._unshare(path, inside=False)
        self._unshare(path[:-1])  # an alias must not come to stand before its anchor
        entries = self.layout.children[path[:-1]]
        order = [place for place, entry in enumerate(entries) if entry != path]
        order.insert(index, entries.index(path))
        moved = [parent[place] for place in order] if isinstance(parent, list) else parent
        self._accept([self.layout.reordered(path[:-1], order)], path[:-1], moved)

    def comment(self, path: KeyPath, comments: list[str]) -> None:
        self._accept([self.layout.with_comments(path, comments)], (), self._at(()))

    def _add(self, path: KeyPath, value: Any) -> None:
        above, key, parent = path[:-1], path[-1], self._at(path[:-1])
        if isinstance(key, int):
            if key and not isinstance(parent, list):
                raise CannotEdit(f"{_named(above)} is not a list. The key of a map is a text.")
            self.insert(above, value, key)
        elif parent is _ABSENT or parent is None or parent == {}:
            self.set(above, {key: value})
        elif isinstance(parent, dict):
            self._unshare(path)
            texts = self.layout.added(above, len(self.layout.children[above]), key, value)
            self._accept(texts, above, {**parent, key: value})
        else:
            raise CannotEdit(f"{_named(above)} is `{shortened(parent)}`, which has no keys.")

    def _set_list(self, path: KeyPath, old: list[Any], new: list[Any]) -> None:
        """From the end, so that the places of earlier entries stay true."""
        changes = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], autojunk=False).get_opcodes()
        for _, start, end, new_start, new_end in reversed(changes):
            for index, value in enumerate(new[new_start:new_end], start):
                if index < end:
                    self.set((*path, index), value)
                else:
                    self.insert(path, value, index)
            for index in reversed(range(start + new_end - new_start, end)):
                self.remove((*path, index))

    def _replace(self, path: KeyPath, value: Any) -> None:
        if path:
            self._unshare(path)
            self._accept(self.layout.replaced(path, value), path, value)
        elif isinstance(value, dict):
            comments = re.findall(r"(?m)^#.*\n", self.layout.text)
            self._accept(["".join(comments) + (write_yaml(value) or "{}\n")], (), value)
        else:
            raise CannotEdit("A file holds entries of the form `key: value`.")

    def _unshare(self, path: KeyPath, *, inside: bool = True) -> None:
        """Spell out each alias and `<<` by which a change at `path` would reach, or miss, another place."""
        while shared := self._first_shared(path, inside=inside):
            if shared[-1] != _MERGE:
                value = self._at(self._anchor_of(shared))
                self._accept(self.layout.replaced(shared, value), (), self._at(()))
                continue
            parent = shared[:-1]
            for key, value in self._at(parent).items():
                if (*parent, key) not in self.layout.children:
                    texts = self.layout.added(parent, len(self.layout.children[parent]), key, value)
                    self._accept(texts, (), self._at(()))
            self._accept([self.layout.removed(shared)], (), self._at(()))

    def _first_shared(self, path: KeyPath, *, inside: bool) -> KeyPath | None:
        events = {at: event for at, (_, event) in self.layout.document.events.items()}
        above = [path[:depth] for depth in range(len(path))]
        changed = above + [at for at in events if inside and at[: len(path)] == path]
        for at, event in events.items():
            if isinstance(event, yaml.AliasEvent) and (at in above or self._anchor_of(at) in changed):
                return at
        for at, key in zip(above, path, strict=True):
            is_merged = (*at, _MERGE) in events and self._at((*at, _MERGE)) is _ABSENT
            if is_merged and self._at((*at, key)) is not _ABSENT:
                return (*at, _MERGE)
        return None

    def _anchor_of(self, alias: KeyPath) -> KeyPath:
        """The last value before an alias that has its name."""
        name, found = self.layout.event(alias).anchor, alias
        for at, (_, event) in self.layout.document.events.items():
            if at == alias:
                break
            if event.anchor == name and not isinstance(event, yaml.AliasEvent):
                found = at
        return found

    def _at(self, path: KeyPath) -> Any:
        value = self.layout.document.data
        for key in path:
            keys = range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
            if key not in keys:
                return _ABSENT
            value = value[key]
        return value

    def _parent(self, path: KeyPath) -> Any:
        if not path or self._at(path) is _ABSENT:
            raise CannotEdit(f"{_named(path)} is not an entry of this file.")
        return self._at(path[:-1])

    def _accept(self, texts: Iterable[str], path: KeyPath, value: Any) -> None:
        """Go on with the first text that reads as the present one, but for `value` at `path`."""
        expected = _with(self._at(()), path, value)
        for text in texts:
            with suppress(InvalidFile):
                if _same((layout := Layout(text)).document.data, expected):
                    self.layout = layout
                    return
        raise CannotEdit(f"{_named(path)} is written in a way that cannot be changed here. Edit the YAML.")


def _on_text(edit: Callable[Concatenate[_Editor, _Given], None]) -> Callable[Concatenate[str, _Given], str]:
    """The editor sees plain line ends. Each line that it leaves gets its own back."""

    def edited(text: str, /, *given: _Given.args, **named: _Given.kwargs) -> str:
        body = text.removeprefix("\ufeff")
        lines = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", body)
        plain = [line.rstrip("\r\n") for line in lines]
        editor = _Editor(Layout("".join(f"{line}\n" for line in plain)))
        edit(editor, *given, **named)
        changed = editor.layout.text.split("\n")[:-1]
        line_end = (lines[0][len(plain[0]) :] if lines else "") or "\n"
        ended = [line if line.endswith(("\r", "\n")) else line + line_end for line in lines]
        result = [line + line_end for line in changed]
        for old, new, size in SequenceMatcher(None, plain, changed).get_matching_blocks():
            result[new : new + size] = ended[old : old + size]
        return text if changed == plain else text[: len(text) - len(body)] + "".join(result)

    return edited


set_value, remove, rename = _on_text(_Editor.set), _on_text(_Editor.remove), _on_text(_Editor.rename)
insert, move, add_comments = _on_text(_Editor.insert), _on_text(_Editor.move), _on_text(_Editor.comment)


def comments_of(text: str, path: KeyPath) -> list[str]:
    """Those that would go with an entry."""
    layout = Layout(re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")))
    return layout.comments(path) if path in layout.children else []


def _with(data: Any, path: KeyPath, value: Any) -> Any:
    if not path:
        return value
    changed = data.copy()
    changed[path[0]] = _with(data[path[0]], path[1:], value)
    return changed


def _same(one: Any, other: Any) -> bool:
    """Unlike `==`, this tells `true` from 1."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_same(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_same, one, other))
    return bool(one == other) and isinstance(one, bool) == isinstance(other, bool)


def _named(path: KeyPath) -> str:
    return f"`{shortened('.'.join(map(str, path)))}`" if path else "The file"
