"""The language in which a variant's texts, its rules and its games are told."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from mafiacfg.base.errors import UsageError
from mafiacfg.base.fields import ENGLISH, Text, in_language
from mafiacfg.base.text import shortened, suggest
from mafiacfg.i18n.catalogue import languages


class Language(NamedTuple):
    code: str = ENGLISH
    locales: tuple[Path, ...] = ()  # folders with further translations

    @classmethod
    def named(cls, typed: str, locales: tuple[Path, ...] = ()) -> Language:
        known = {code.lower(): code for code in languages(locales)}
        if typed.lower() not in known:
            hint = suggest(typed, known.values())
            raise UsageError(f"There is no language `{shortened(typed)}`. {hint} `--locale DIR` adds one.")
        return cls(known[typed.lower()], locales)

    def of(self, text: Text) -> str:
        return in_language(text, self.code)


IN_ENGLISH = Language()
