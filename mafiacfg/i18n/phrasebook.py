"""Says a term in one language: picks its phrase, fills the slots, and makes the words agree.

locales/en/grammar.yaml describes the notation.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mafiacfg.base.errors import UsageError
from mafiacfg.base.text import sentence
from mafiacfg.i18n.catalogue import Catalogue
from mafiacfg.i18n.nouns import SHOW_SIGNS
from mafiacfg.i18n.patterns import Pattern, Term, Value, is_given, parse_pattern, spaced, term
from mafiacfg.i18n.references import OUTER_BAR, References
from mafiacfg.model.variant import Variant

AREAS = ("grammar", "rules", "play", "script")
Locales = Iterable[Path | str]

# What a verb agrees with, in the order in which a catalogue lists its forms.
_AGREEMENTS = _ONE, _MANY, _YOU, _YOU_AND_OTHERS = "one", "many", "you", "you_and_others"
_OWN_SPACE = "\ufdd0"  # stands for a space in somebody's own text, so that no contraction reaches into it
_MARK = re.compile(r"<(one|many|you|joint)>$")
_CASES = re.compile(r"\[([^][]*\|[^][]*)\]")
_SLOT = re.compile(r"\{(?:(\w+)\()?([\w.]+)\)?(?:([:~?])((?:[^{}]|\{[^{}]*\})*))?\}")


class _Said(NamedTuple):
    text: str
    agreement: str = _ONE


class Phrase(NamedTuple):
    pattern: Pattern
    text: str
    slots: Mapping[str, Value]


class _Wording:
    """All the phrases of one language, with no fallback."""

    def __init__(self, language: str, entries: tuple[tuple[str, str], ...]) -> None:
        self.language, texts = language, dict(entries)
        self.cases = texts.get("cases", "").split()
        self.singular = texts.get("singular", "1").split()
        self.forms: dict[str, str] = {}
        self.contractions: list[tuple[re.Pattern[str], str]] = []
        self._phrases: dict[str, list[tuple[Pattern, str]]] = {}
        for key, text in texts.items():
            section, _, rest = key.partition(".")
            try:
                if section == "forms":
                    self.forms[rest] = text
                elif section == "contractions":
                    self.contractions.append((re.compile(rest), text))
                    re.sub(rest, text, "")  # a slip in the replacement shows here
                elif rest:
                    pattern = parse_pattern(rest)
                    self._phrases.setdefault(f"{section}.{pattern.head}", []).append((pattern, text))
            except (ValueError, IndexError, re.error) as error:
                raise UsageError(f"In the `{language}` phrases, `{key}` cannot be read: {error}.") from None
        for phrases in self._phrases.values():
            phrases.sort(key=lambda phrase: -phrase[0].weight)

    def find(self, key: str, value: Term) -> Phrase | None:
        for pattern, text in self._phrases.get(key, ()):
            bound: dict[str, Value] = {}
            if pattern.parts_fit(value, bound):
                return Phrase(pattern, text, {**value.parts, **bound})
        return None


def _wording(language: str, locales: tuple[Path | str, ...] = ()) -> _Wording:
    """Users' files are looked at each time, since they may have changed."""
    catalogues = [Catalogue(language, area, locales) for area in AREAS]
    return _parsed(language, tuple(entry for each in catalogues for entry in each.own.items()))


_parsed, _our_wording = lru_cache(maxsize=32)(_Wording), lru_cache(maxsize=32)(_wording)


class Phrasebook:
    """What the language lacks is said in English, or at worst plainly, and is noted in `missing`."""

    def __init__(self, language: str, locales: Locales = (), variant: Variant | None = None) -> None:
        folders = tuple(locales)
        self._references = References.of(variant, folders)
        self.missing: set[str] = set()
        self._own, self._english = (
            _wording(code, folders) if folders else _our_wording(code) for code in (language, "en")
        )

    def say(self, value: Value) -> str:
        text = self._said(value, 0).text
        for wording in dict.fromkeys((self._own, self._english)):
            for found, replacement in wording.contractions:
                text = found.sub(replacement, text)
        return text.replace(_OWN_SPACE, " ").translate(SHOW_SIGNS)

    def sentence(self, value: Value) -> str:
        """With a capital and a full stop. What the catalogue leaves unsaid stays empty."""
        text = "" if value is None else self.say(value)
        return sentence(text) + ("." if text and not text.endswith((*".?!", "!”")) else "")

    def phrase(self, value: Term) -> Phrase | None:
        """A section's phrase `other` serves every head that has none, such as a designer's own event."""
        for key in (value.key, f"{value.key.partition('.')[0]}.other"):
            for wording in (self._own, self._english):
                if found := wording.find(key, value):
                    self.missing.update([] if wording is self._own else [key])
                    piece = value.parts.get("piece")  # `{the @piece}` refers to the piece with this id
                    text = found.text.replace("@piece}", f"@{piece}}}") if piece else found.text
                    return found._replace(text=self._references.within_notation(text, wording.language))
        self.missing.add(value.key)
        return None

    def _said(self, value: Value, case: int) -> _Said:
        if isinstance(value, str):
            return _Said(value.replace(" ", _OWN_SPACE))
        if value is None or isinstance(value, bool):
            return self._said(
                term("word.none" if value is None else "word.yes" if value else "word.no"), case
            )
        if isinstance(value, int):
            return _Said(str(value), _ONE if str(value) in self._own.singular else _MANY)
        if not (phrase := self._denial(value) or self.phrase(value)):
            parts = ", ".join(self._said(part, 0).text for part in value.parts.values() if is_given(part))
            return _Said(f"{spaced(value.head)} ({parts})" if parts else spaced(value.head))
        said: dict[tuple[str, int], _Said] = {}
        text = _CASES.sub(lambda found: _nth(found[1].split("|"), case), _MARK.sub("", phrase.text))
        text = " ".join(filter(None, self._filled(text, phrase.slots, case, said).split(" ")))
        if "brackets" in value.tags and not phrase.pattern.parts:
            text = f"({text})"
        mark = (
            found[1] if (found := _MARK.search(phrase.text)) else _MANY if "players" in value.tags else _ONE
        )
        if mark == "joint":
            has_you = any(part.agreement in (_YOU, _YOU_AND_OTHERS) for part in said.values())
            mark = _YOU_AND_OTHERS if has_you else _MANY
        return _Said(text, mark)

    def _denial(self, value: Term) -> Phrase | None:
        """A phrase may hold its own negation: `{0} is {not?not }in play`."""
        denied = value.parts.get("0") if value.key == "word.not" else None
        if isinstance(denied, Term) and (phrase := self.phrase(denied)) and "{not?" in phrase.text:
            return phrase._replace(slots={**phrase.slots, "not": True})
        return None

    def _filled(
        self, text: str, slots: Mapping[str, Value], case: int, said: dict[tuple[str, int], _Said]
    ) -> str:
        def slot(found: re.Match[str]) -> str:
            word, path, sign, rest = found.groups()
            name, *steps = path.split(".")
            if name not in slots and sign != "?":
                return found[0]
            value = slots.get(name)
            for step in steps:
                value = value.parts.get(step) if isinstance(value, Term) else None if sign else value
            if word:
                value, path = term(f"word.{word}", value), f"{word}({path})"
            if sign == "?":
                given, otherwise, *_ = *OUTER_BAR.split(rest), ""
                return self._filled(given if is_given(value) else otherwise, slots, case, said)
            cases = self._own.cases
            wanted = 0 if sign != ":" else cases.index(rest) if rest in cases else case
            if (path, wanted) not in said:
                said[path, wanted] = self._said(value, wanted)
            words, agreement = said[path, wanted]
            if sign == "~":
                forms = self._own.forms.get(rest) or self._english.forms.get(rest, rest)
                return _nth(forms.split("|"), _AGREEMENTS.index(agreement))
            return sentence(words) if rest == "capital" else words

        return _SLOT.sub(slot, text)


def _nth(forms: list[str], at: int) -> str:
    """The last form serves for all that are left out."""
    return forms[min(at, len(forms) - 1)]
