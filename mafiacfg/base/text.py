"""Small helpers for messages and for comparing what people type."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_LISTED_AT_MOST = 24
_COMPARED_AT_MOST = 60


@lru_cache(maxsize=4096)
def normalized(typed: str) -> str:
    """The words of a name without case, accents or punctuation: `Chófer_X` is `chofer x`."""
    plain = unicodedata.normalize("NFKD", typed.casefold())
    return " ".join(re.findall(r"[^\W_]+", "".join(c for c in plain if not unicodedata.combining(c))))


def as_id(typed: str) -> str:
    """`Chófer X` is `chofer_x`."""
    return normalized(typed).replace(" ", "_")


def whole_number(typed: object) -> int | None:
    """The number in `3`, `3.0` or `"3"`, as spreadsheets and scripts may write it."""
    if not isinstance(typed, int | float | str):
        return None
    found = re.fullmatch(r" *(-?[0-9]{1,18})(\.0+)? *", str(typed))
    return int(found[1]) if found else None


def closest(typed: str, known: Iterable[str]) -> str | None:
    """The known word that `typed` is probably a slip for."""
    from difflib import get_close_matches

    folded = {normalized(word): word for word in known}
    matches = get_close_matches(normalized(typed[:_COMPARED_AT_MOST]), folded, n=1, cutoff=0.72)
    return folded[matches[0]] if matches else None


def suggest(typed: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else lists them."""
    words = list(known)
    if near := closest(typed, words):
        return f"Did you mean `{near}`?"
    return f"Choose from {quoted(words, 'or')}." if words else ""


def joined(parts: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    words = [str(part) for part in parts]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def quoted(words: Iterable[object], last: str = "and") -> str:
    """Words in backticks, as a list that stays short."""
    shown = [f"`{word}`" for word in words]
    if len(shown) > _LISTED_AT_MOST + 1:
        shown[_LISTED_AT_MOST:] = [f"{len(shown) - _LISTED_AT_MOST} more"]
    return joined(shown, last)


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def shortened(text: object, width: int = 60) -> str:
    """A value as a message quotes it: on one line, and as YAML would write it."""
    line = " ".join(_as_typed(text)[: width * 4].split())
    return line if len(line) <= width else line[: width - 1] + "…"


def _as_typed(value: object, depth: int = 0) -> str:
    if isinstance(value, dict | list | tuple) and depth > 2:
        return "…"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_as_typed(inner, depth + 1)}" for key, inner in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(_as_typed(inner, depth + 1) for inner in value) + "]"
    if isinstance(value, bool):
        return str(value).lower()
    return "null" if value is None else str(value)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def title_from_id(identifier: str) -> str:
    return " ".join(sentence(word) for word in re.split(r"[_-]+", identifier))
