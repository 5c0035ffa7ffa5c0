"""The words that head a spreadsheet's columns, in every shipped language."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from mafiacfg.base.text import normalized
from mafiacfg.i18n.catalogue import locale_folders, read_texts

_NO_HEADINGS = (
    "fillers",
    "leads",
    "without",
    "ands",
    "nobody",
    "ditto",
    "ticked",
    "unticked",
    "won",
    "lost",
    "guest",
    "unknown",
    "usual",
)
_LONGEST = 80  # characters


@cache
def words_for(key: str) -> tuple[str, ...]:
    """As the locales write them."""
    lists = (read_texts(folder / "headings.yaml").get(key, "") for folder in locale_folders())
    return tuple(dict.fromkeys(word.strip() for words in lists for word in words.split(",") if word))


def is_total(label: str) -> bool:
    """`Total`, or `Total for March`."""
    return "total" in (field_of(label), field_of(label.partition(" ")[0]))


def is_word(text: str, *keys: str) -> bool:
    """Whether a cell holds one of the words under these keys."""
    return len(text) <= _LONGEST and normalized(text) in _words(keys)


@cache
def _words(keys: tuple[str, ...]) -> frozenset[str]:
    return frozenset(normalized(word) for key in keys for word in words_for(key))


@cache
def _keys() -> dict[str, str]:
    keys = {key for folder in locale_folders() for key in read_texts(folder / "headings.yaml")}
    return {normalized(word): key for key in sorted(keys - set(_NO_HEADINGS)) for word in words_for(key)}


@lru_cache(maxsize=4096)
def readings(heading: str) -> tuple[str, ...]:
    """A heading as it stands, then without its asides, then without words such as `number of`."""
    if len(heading) > _LONGEST:
        return ()
    bare = normalized(re.sub(r"[(（][^)）]*[)）]|,.*", " ", heading))
    fillers = {normalized(word) for word in words_for("fillers")}
    return heading, bare, " ".join(word for word in bare.split() if word not in fillers)


def field_of(heading: str) -> str | None:
    """Which key of headings.yaml these words are."""
    return next(filter(None, (_keys().get(normalized(words)) for words in readings(heading))), None)
