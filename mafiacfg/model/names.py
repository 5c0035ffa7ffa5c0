"""Which piece a person means: by id or name, in any language, case, number or spelling of accents."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from mafiacfg.base.fields import ENGLISH
from mafiacfg.base.text import closest, normalized, quoted, suggest

Label = tuple[str, str]  # a language code, or none for an alias, and the words

_ARTICLE = re.compile(r"^[^\W\d_]{1,3}[ ’']")  # after a count, The Eye is printed as `1 Eye`
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def _key(words: str) -> str:
    """Spaces do not count, except between digits: `role_1 2` is not `role_12`."""
    return re.sub(r"(?<!\d) | (?!\d)", "", normalized(words))


def labels(name: Mapping[str, str], plural: Mapping[str, str], aliases: Iterable[str]) -> list[Label]:
    return [*name.items(), *plural.items(), *(("", alias) for alias in aliases)]


class Names:
    def __init__(self, labels: Mapping[str, Iterable[Label]]) -> None:
        self._labels = labels

    def find(self, typed: str) -> str | None:
        """The one id that these words stand for."""
        if typed in self._labels:
            return typed
        meanings = self._meanings.get(_key(typed), ())
        return meanings[0] if len(meanings) == 1 else None

    def hint(self, typed: str) -> str:
        """What to tell someone whose words were not found."""
        if meanings := self._meanings.get(_key(typed)):
            return f"It could mean {quoted(meanings, 'or')}: write the id."
        meant = self.nearest(typed)
        return f"Did you mean `{meant}`?" if meant else suggest(typed, self._labels)

    def nearest(self, typed: str) -> str:
        """The id that words which were not found are probably a slip for, if any."""
        holding = {ids[0] for words, ids in self._meanings.items() if len(typed) > 4 and _key(typed) in words}
        if len(holding) == 1:
            return holding.pop()
        near = closest(_key(typed), self._meanings)
        return closest(typed, self._labels) or (self._meanings[near][0] if near else "")

    @cached_property
    def _meanings(self) -> dict[str, list[str]]:
        """An id beats an English name, which beats another language's, which beats a guessed plural."""
        ranked: dict[str, dict[int, list[str]]] = {}
        for rank, words, id in self._spellings():
            same_rank = ranked.setdefault(words, {}).setdefault(rank, [])
            if id not in same_rank:
                same_rank.append(id)
        return {words: ranks[min(ranks)] for words, ranks in ranked.items() if words}

    def _spellings(self) -> Iterator[tuple[int, str, str]]:
        for id, named in self._labels.items():
            for rank, words in [(0, id), *((1 if code == ENGLISH else 2, words) for code, words in named)]:
                key = _key(words)
                yield rank, key, id
                for guess in (f"{key}s", f"{key}es", _key(words.lower().translate(_UMLAUTS))):
                    yield 3, guess, id
                yield 4, _key(_ARTICLE.sub("", words)), id
