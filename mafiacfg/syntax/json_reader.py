"""Reads JSON strictly, with located errors and the same limits as YAML."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import Any

from mafiacfg.base.diagnostics import Place
from mafiacfg.base.text import sentence, shortened
from mafiacfg.syntax.decoding import place_at, refusal

_DEEPEST = 200  # an expression's tree nests deeper than anything that a person types
_MOST_BRACKETS = 1_000_000  # empty ones would take thirty times their size in memory
# A word processor's, tried only on what is not JSON as it is.
_PLAIN_SIGNS = str.maketrans("“”„\u00a0", '""" ')


def read_json(text: str, file: str) -> Any:
    def unique(entries: list[tuple[str, Any]]) -> dict[str, Any]:
        data = dict(entries)
        if len(data) < len(entries):
            key = _first_repeat(key for key, _ in entries)
            place = place_at(file, text, max(text.rfind(json.dumps(key)), 0))
            raise refusal(place, "duplicate-key", f"`{shortened(key)}` is given twice.", "Keep one of them.")
        return data

    if len(text) > _MOST_BRACKETS and text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise refusal(
            Place(file), "over-limit", f"This holds more than {_MOST_BRACKETS:,} lists and objects."
        )
    try:
        data = json.loads(text, object_pairs_hook=unique, parse_constant=str)
    except json.JSONDecodeError as error:
        if (plain := text.translate(_PLAIN_SIGNS)) != text:
            return read_json(plain, file)
        if re.match(r"\s*[^\s{\[].*\n\s*[{\[]", text[:1000]):
            raise refusal(
                place_at(file, text, 0), "json-syntax", "JSON cannot have a title.", "Take this line out."
            ) from None
        problem = (
            "it stops too early" if error.pos >= len(text.rstrip()) else error.msg.lower().removesuffix(" at")
        )
        raise refusal(
            place_at(file, text, error.pos), "json-syntax", f"This is not JSON: {problem}."
        ) from None
    except (RecursionError, ValueError):
        raise refusal(
            Place(file), "over-limit", "This is nested too deeply, or holds a huge number."
        ) from None
    if problem := oddity(data, check_texts=re.search(r"\\u[dD]", text) is not None):
        raise refusal(Place(file), "over-limit", sentence(problem))
    return data


def _first_repeat(keys: Iterable[str]) -> str:
    seen = set()
    for key in keys:
        if key in seen:
            return key
        seen.add(key)
    raise AssertionError("only called where a key repeats")


def oddity(data: Any, *, check_texts: bool = True) -> str:
    """What would make data unsafe to walk or to print, if anything."""
    level = [data]
    for _ in range(_DEEPEST):
        if check_texts and any(isinstance(v, str) and re.search("[\ud800-\udfff]", v) for v in level):
            return "a text holds half of a character."
        containers = [value for value in level if isinstance(value, dict | list)]
        level = [part for v in containers for part in ((*v, *v.values()) if isinstance(v, dict) else v)]
        if not level:
            return ""
    return f"this is nested more than {_DEEPEST} deep."
