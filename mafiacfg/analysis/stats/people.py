"""Which spellings are one person. Case and spaces do not count; anything else does."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache

from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.text import normalized, quoted
from mafiacfg.i18n.catalogue import Catalogue, languages

_COMPARED_AT_MOST = 500  # people; each is held against every other


@lru_cache(maxsize=4096)
def person(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def split_list(typed: str) -> list[str]:
    """`Ana, Bea and Ciro`. Where semicolons or line ends part the names, a comma may stand in one."""
    separator = r"[;\n|]" if re.search(r"[;\n|]", typed) else "," if "," in typed else "/"
    parts = [part.strip() for part in re.split(separator, typed) if part.strip()]
    return [*parts[:-1], *_last_and().split(parts[-1])] if parts else []


@cache
def _last_and() -> re.Pattern[str]:
    words = "|".join(re.escape(Catalogue(code, "mixes").say("and")) for code in languages())
    return re.compile(rf"\s+(?:[&+]|{words})\s+")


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
        spellings = self._spellings[key]
        return max(spellings, key=lambda name: (spellings[name], not (name.islower() or name.isupper())))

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
        for key in self._spellings:
            plain = normalized(key)
            for near in get_close_matches(plain, earlier, n=1, cutoff=0.85) if plain else ():
                if not any({key, earlier[near]} <= table for table in self._tables):
                    names = self.name_of(earlier[near]), self.name_of(key)
                    fix = "If they are one, spell the name one way."
                    yield self._note(names[1], f"{quoted(names)} are counted as two people.", fix)
            earlier.setdefault(plain, key)

    def _note(self, name: str, message: str, fix: str = "") -> Diagnostic:
        place = self._first_met[name]
        return Diagnostic("note", "same-player", message, Place(place.file, place.line, place.column), fix)
