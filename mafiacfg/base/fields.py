"""The kinds of field that are not part of the rules."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from typing import Any

Text = Mapping[str, str]  # the same words by language code; empty where nothing was written
ENGLISH = "en"


def in_language(text: Text, language: str = ENGLISH) -> str:
    """The text in a language, else in English, else in whichever language it has."""
    return text.get(language) or text.get(ENGLISH) or next(iter(text.values()), "")


def wording() -> Any:
    """A field for people to read: in `engine.json`, but not in the hash of the rules."""
    return field(metadata={"wording": True})


def source_only(default: Any) -> Any:
    """A field that only a YAML file can fill: not in `engine.json`, and ignored by `==`."""
    return field(default=default, compare=False, repr=False, metadata={"source_only": True})
