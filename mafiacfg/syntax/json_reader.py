"""Reads JSON strictly, with located errors and the same limits as YAML."""

from __future__ import annotations

import json
import re
from collections import Counter
from typing import Any

from mafiacfg.base.diagnostics import Place
from mafiacfg.base.errors import InvalidFile
from mafiacfg.base.text import sentence, shortened
from mafiacfg.syntax.decoding import place_at, refusal

_DEEPEST = 200  # an expression's tree nests deeper than anything that a person types
_MOST_BRACKETS = 1_000_000  # empty ones would take thirty times their size in memory
_ODD_SIGNS = "“”„\u00a0"  # a word processor's, in place of quotes and spaces


def read_json(text: str, file: str) -> Any:
    def unique(entries: list[tuple[str, Any]]) -> dict[str, Any]:
        data = dict(entries)
        if len(data) < len(entries):
            key = Counter(key for key, _ in entries).most_common(1)[0][0]
            place = place_at(file, text, max(text.rfind(json.dumps(key)), 0))
            raise refusal(place, "duplicate-key", f"`{shortened(key)}` is given twice.", "Keep one of them.")
        return data

    def too_much(message: str) -> InvalidFile:
        return refusal(Place(file), "over-limit", message)

    if len(text) > _MOST_BRACKETS and text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise too_much(f"This holds more than {_MOST_BRACKETS:,} lists and objects.")
    try:
        data = json.loads(text, object_pairs_hook=unique, parse_constant=str)
    except json.JSONDecodeError as error:
        # Elsewhere, such a sign is part of a text.
        if text[error.pos : error.pos + 1] in tuple(_ODD_SIGNS):
            return read_json(text.translate(str.maketrans(_ODD_SIGNS, '""" ')), file)
        at, fix = error.pos, ""
        problem = "it stops too early" if at >= len(text.rstrip()) else error.msg.lower().removesuffix(" at")
        if re.match(r"\s*[^\s{\[].*\n\s*[{\[]", text[:1000]):
            at, problem, fix = 0, "it cannot have a title", "Take this line out."
        raise refusal(place_at(file, text, at), "json-syntax", f"This is not JSON: {problem}.", fix) from None
    except (RecursionError, ValueError):
        raise too_much("This is nested too deeply, or holds a huge number.") from None
    if problem := oddity(data, check_texts=re.search(r"\\u[dD]", text) is not None):
        raise too_much(sentence(problem))
    return data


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
