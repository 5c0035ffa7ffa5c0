"""Which spellings are one person. Case, spaces and punctuation do not count; letters and accents do."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache

from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.text import normalized, quoted
from mafiacfg.i18n.headings import is_word, words_for

_COMPARED_AT_MOST = 500  # people; each is held against every other
_BULLET = re.compile(r"^(?:[-*•·–—] +|[0-9]{1,2}[.)] +)(?=\S)")
_OUTSIDE_BRACKETS = r"(?![^()]{0,80}\))"


@lru_cache(maxsize=4096)
def person(name: str) -> str:
    """An initial stands apart, so that `Dan A` is not `Dana`."""
    folded = re.sub("['’`´]", "", name).casefold()
    plain = "".join(c if _is_of_a_word(c) else " " for c in unicodedata.normalize("NFKC", folded))
    words = "".join(f" {word} " if len(word) == 1 else word for word in plain.split())
    return words.strip() or folded.strip()


def _is_of_a_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN" and character != "\ufe0f"  # which follows an emoji


@lru_cache(maxsize=4096)
def is_empty_seat(text: str) -> bool:
    return bool(re.fullmatch(r"(?i)[-‐‑–—−_/.·… ]*|n[/.] ?[ad]\.?", text)) or is_word(text, "nobody")


def is_unused(text: str) -> bool:
    """Of one of several columns. A formula that points at an empty cell shows 0."""
    return is_empty_seat(text) or text in ("0", "x", "X", "NaN", "nan", "NULL")


@lru_cache(maxsize=4096)
def is_guest(name: str) -> bool:
    """`Guest`, `Guest 2` or `?`: a seat that was taken, by nobody who is in the standings."""
    return is_word(re.sub(r"[0-9]|(?<=\w) [A-Z]$", "", name), "guest", "unknown") or not name.strip("?¿")


def with_guests_numbered(names: Iterable[str]) -> list[str]:
    """So that two who are both called `Guest` can be told apart."""
    seen = Counter[str]()
    numbered = []
    for name in (name if name.strip("?¿") else "Guest" for name in names):
        seen[person(name)] += 1
        numbered.append(f"{name} {seen[person(name)]}" if seen[person(name)] > 1 and is_guest(name) else name)
    return numbered


def split_list(typed: str, keep_blanks: bool = False) -> list[str]:
    """`Ana, Bea, and Ciro.` A comma stands within a name only in a list such as `Ruiz, Ana; Meier, Bea`."""
    typed = re.sub(r"(?<=[^\W\d]) ?\+ ?([1-9])(?= *(?:$|[,;\n]))", r" + \1 Guest", typed)
    parts = [part.strip() for part in re.split(r"[;\n|]", typed) if part.strip()]
    if len(parts) == 1 or any(part.count(",") > 1 or part.endswith(",") for part in parts):
        separator = r",(?! ?[JS]r\b)" if "," in typed else r"(?<!\b[nN])/|[·•]"
        parts = [inner for part in parts for inner in re.split(f"(?:{separator}){_OUTSIDE_BRACKETS}", part)]
    return [name for part in parts for name in _names_in(part) if keep_blanks or not is_empty_seat(name)]


@lru_cache(maxsize=4096)
def _names_in(part: str) -> tuple[str, ...]:
    names = (_BULLET.sub("", name.strip()) for name in _ands().split(part.strip()))
    return tuple(one for name in names if name for one in _each_guest(re.sub(r"(?<=\w{3})[.!]+$", "", name)))


def _each_guest(name: str) -> list[str]:
    """`2 guests` are two players, and `Tom (guest)` is Tom."""
    if (aside := re.fullmatch(r"(.+?) ?\((\w+)\)", name)) and is_word(aside[2], "guest"):
        return [aside[1]]
    found = re.fullmatch(r"\+? ?([1-9]) ?[x×]? (\w+)|(\w+) [x×] ?([1-9])", name)
    word = found and (found[2] or found[3])
    return [word] * int(found[1] or found[4]) if found and word and is_guest(word) else [name]


@cache
def _ands() -> re.Pattern[str]:
    words = "|".join(map(re.escape, words_for("ands")))
    return re.compile(rf"(?:(?:^|(?<=\S) )(?:{words}) | ?& ?| \+ ?(?=\w)){_OUTSIDE_BRACKETS}")


class People:
    def __init__(self) -> None:
        self._spellings: dict[str, Counter[str]] = {}
        self._first_met: dict[str, Place] = {}
        self._tables: set[frozenset[str]] = set()

    def meet(self, names: Sequence[str], place: Place) -> None:
        self._tables.add(frozenset(map(person, names)))
        for name in names:
            self._spellings.setdefault(person(name), Counter())[name] += 1
            self._first_met.setdefault(name, place)

    def name_of(self, key: str) -> str:
        """The commonest spelling; among equals, one with both capitals and small letters."""
        counts = self._spellings[key]
        return max(counts, key=lambda it: (counts[it], not (it.islower() or it.isupper()), -len(it)))

    def notes(self) -> Iterator[Diagnostic]:
        for key, spellings in self._spellings.items():
            if len(spellings) > 1:
                odd = next(name for name in spellings if name != self.name_of(key))
                yield self._note(odd, f"{quoted(spellings)} are counted as one person.")
        if len(self._spellings) <= _COMPARED_AT_MOST:
            yield from self._near_misses()

    def _near_misses(self) -> Iterator[Diagnostic]:
        """Names that are nearly alike, and never at one table."""
        earlier: dict[str, str] = {}
        first_names: dict[str, str] = {}
        for key in self._spellings:
            plain, first = normalized(key), person(self.name_of(key).split()[0])
            nears = [earlier[it] for it in get_close_matches(plain, earlier, n=1, cutoff=0.85) if plain]
            if (namesake := first_names.setdefault(first, key)) != key and first in (key, namesake):
                nears = [namesake]  # `Ana` and `Ana Ruiz`
            for near in nears:
                if not any({key, near} <= table for table in self._tables):
                    names = self.name_of(near), self.name_of(key)
                    fix = "If they are one, spell the name one way."
                    yield self._note(names[1], f"{quoted(names)} are counted as two people.", fix)
            earlier.setdefault(plain, key)

    def _note(self, name: str, message: str, fix: str = "") -> Diagnostic:
        place = self._first_met[name]
        return Diagnostic("note", "same-player", message, Place(place.file, place.line, place.column), fix)
