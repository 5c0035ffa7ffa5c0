"""What a sentence is made of: fixed words, and blanks that each open a menu."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.errors import UsageError
from mafiacfg.editing.draft import Draft
from mafiacfg.language.hints import EFFECT_HINTS
from mafiacfg.language.trees import Type
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.syntax.yaml_reader import read_yaml

Edit = Callable[[Draft], Draft]
Write = Callable[[Draft, Any], Draft]  # with the value as the file has it; None takes it away
TreePath = tuple[int, ...]  # a part of a tree, by the place of each argument on the way to it
_FIRST_CODE = re.compile(r"`\{?(\w+)")
TOOLS = "tools"  # the group of the choices that stand apart, at the foot of a menu


class Cursor(NamedTuple):
    """The menu that is open."""

    blank: str
    spot: TreePath = ()


class MenuChoice(NamedTuple):
    words: str  # with a `gap` for each part that is filled in later
    edit: Edit = lambda draft: draft
    then: Cursor | None = None  # the menu that opens next
    group: str = ""
    hint: str = ""
    means: Any = None  # the tree, id or key that it stands for
    is_chosen: bool = False
    adds_to: KeyPath = ()  # the section whose new entry the page then turns to
    removes: bool = False

    @property
    def keywords(self) -> str:
        """What a search finds it by besides its words: those of the rule language, and what people try."""
        own = set(_words_in(self.means))
        tried = (
            word for word, hint in EFFECT_HINTS.items() if own.intersection(_FIRST_CODE.findall(hint)[:1])
        )
        return " ".join(sorted({*own, *tried}))


class MenuQuestion(NamedTuple):
    """An entry of a menu for which something is typed."""

    words: str
    label: str
    write: Write  # with what was typed
    value: str = ""
    kind: Literal["text", "number", "code"] = "text"
    is_open: bool = False
    then: Cursor | None = None
    adds_to: KeyPath = ()

    def answer(self, typed: str) -> MenuChoice:
        if not (typed := typed.strip()):
            raise UsageError("Type a word or two first.")
        return MenuChoice(typed, lambda draft: self.write(draft, typed), self.then, adds_to=self.adds_to)


class Outline(NamedTuple):
    """A tree in words, in which each part can be picked out."""

    spot: TreePath
    parts: list[str | Outline]


class Menu(NamedTuple):
    entries: list[MenuChoice | MenuQuestion]
    outline: Outline | None = None
    wanted: str = ""


class Blank(NamedTuple):
    id: str
    path: KeyPath  # where its problems show
    words: str  # none, while nothing is written
    title: str
    menu: Callable[[TreePath], Menu]


Sentence = list[str | Blank]


def _words_in(meaning: Any) -> Iterator[str]:
    if isinstance(meaning, str):
        yield from (meaning, WORDS[meaning].spelling) if meaning in WORDS else (meaning,)
    elif isinstance(meaning, dict | tuple | list):
        for part in meaning.items() if isinstance(meaning, dict) else meaning:
            yield from _words_in(part)


def setting(path: KeyPath, value: Any) -> Edit:
    return lambda draft: draft.set(path, value)


def dotted(*path: object) -> str:
    return ".".join(map(str, path))


def called(type: Type) -> str:
    return str(WORDING["types"].get(type, type.phrase))


def removal(words: str, edit: Edit) -> MenuChoice:
    return MenuChoice(words, edit, group=TOOLS, removes=True)


def _read(name: str) -> dict[str, Any]:
    data: dict[str, Any] = read_yaml(Path(__file__).with_name(name).read_text(encoding="utf-8"), name).data
    return data


WORDING, USUAL = _read("wording.yaml"), _read("usual.yaml")
