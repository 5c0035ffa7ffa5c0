"""What a sentence is made of: fixed words, and blanks that each open a menu."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.errors import UsageError
from mafiacfg.editing.draft import Draft
from mafiacfg.syntax.yaml_reader import read_yaml

Edit = Callable[[Draft], Draft]
Spot = tuple[int, ...]  # a part of a tree, by the place of each argument on the way to it


class Cursor(NamedTuple):
    """The menu that is open."""

    blank: str
    spot: Spot = ()


class Choice(NamedTuple):
    words: str  # with a `gap` for each part that is filled in later
    edit: Edit = lambda draft: draft
    then: Cursor | None = None  # the menu that opens next
    group: str = ""
    hint: str = ""
    means: Any = None  # the tree, id or key that it stands for
    is_chosen: bool = False
    shows: KeyPath = ()  # the entry that the page then turns to


class Question(NamedTuple):
    """An entry of a menu for which something is typed."""

    words: str
    label: str
    answer: Callable[[str], Choice]
    value: str = ""
    kind: Literal["text", "number", "code"] = "text"
    is_open: bool = False


class Phrase(NamedTuple):
    """A tree in words, in which each part can be picked out."""

    spot: Spot
    parts: list[str | Phrase]


class Menu(NamedTuple):
    entries: list[Choice | Question]
    outline: Phrase | None = None
    wanted: str = ""


class Blank(NamedTuple):
    id: str
    path: KeyPath  # where its problems show
    words: str  # none, while nothing is written
    title: str
    menu: Callable[[Spot], Menu]


Sentence = list[str | Blank]


def listing(entries: Callable[[], Iterable[Choice | Question]]) -> Callable[[Spot], Menu]:
    return lambda spot: Menu(list(entries()))


def setting(path: KeyPath, value: Any) -> Edit:
    return lambda draft: draft.set(path, value)


def dotted(*path: object) -> str:
    return ".".join(map(str, path))


def required(typed: str) -> str:
    if not typed.strip():
        raise UsageError("Type a word or two first.")
    return typed.strip()


@cache
def stock(name: str) -> dict[str, Any]:
    """One of the YAML files of this folder. Do not change it."""
    file = Path(__file__).with_name(f"{name}.yaml")
    data: dict[str, Any] = read_yaml(file.read_text(encoding="utf-8"), file.name).data
    return data
