"""The words that head a spreadsheet's columns, in every shipped language."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from mafiacfg.base.text import normalized
from mafiacfg.i18n.catalogue import locale_folders, read_texts

_NO_HEADINGS = ("fillers", "leads", "nobody", "ditto")
_LONGEST = 80  # characters


@cache
def words_for(key: str) -> tuple[str, ...]:
    """As the locales write them."""
    lists = (read_texts(folder / "headings.yaml").get(key, "") for folder in locale_folders())
    return tuple(dict.fromkeys(word.strip() for words in lists for word in words.split(",") if word))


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
