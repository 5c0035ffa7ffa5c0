"""References to pieces in a text, such as `{an @agent}`, which follow the piece's name.

docs/languages.md describes the notation.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mafiacfg.base.fields import ENGLISH, Text
from mafiacfg.base.text import sentence, title_from_id
from mafiacfg.i18n.nouns import HIDE_SIGNS, Noun, NounGrammar, grammar_of
from mafiacfg.i18n.plurals import english_plural
from mafiacfg.model.variant import DIAMOND, JOKER, Piece, Variant

BOSS = "boss_role"  # refers to the role of the first boss, whichever that is
FORMS = ("plural", "nom", "acc", "dat", "gen")
_FORMS = frozenset(("", *FORMS))
_TEXTS_REMEMBERED = 4096  # every variant has its parents' texts too

REFERENCE = re.compile(r"\{(?!\?)([^{}@]*)(?<![\w.])@(\w+)((?:\.\w+)*)(:?)([^{}]*)\}")
_OPTIONAL = re.compile(r"\{\?((?:[^{}]|\{[^{}]*\})*)\}")
OUTER_BAR = re.compile(r"\|(?![^{]*\})")
_QUOTE = re.compile(r"\{(?:options\.)?(\w+):?\}")
_SENTENCE_END = re.compile(r"(?<=[.!?…]\s)(?![”“»)])|(?<=[.!?…][”“»)]\s)|(?<=[.!?…]\s»\s)|(?<=\n)")


class Named(NamedTuple):
    name: Text
    plural: Text
    gender: Text | None = None

    @classmethod
    def of(cls, id: str, name: Text, plural: Text, gender: Text | None = None) -> Named:
        """With the name and the English plural that a piece gets if it gives none."""
        name = name or {ENGLISH: title_from_id(id)}
        if ENGLISH in name and ENGLISH not in plural:
            plural = {ENGLISH: english_plural(name[ENGLISH]), **plural}
        return cls(name, plural, gender)


class References:
    """Fills them in for the pieces of one variant. One that names no piece stays as typed."""

    def __init__(self, pieces: Mapping[str, Named | Piece], locales: Iterable[Path | str] = ()) -> None:
        self.pieces, self._locales = pieces, tuple(locales)
        self._grammars: dict[str, NounGrammar] = {}

    @classmethod
    def of(cls, variant: Variant | None, locales: Iterable[Path | str] = ()) -> References:
        """With no variant, the supplies go by their ids."""
        if variant is None:
            return cls({id: Named.of(id, {}, {}) for id in (DIAMOND, JOKER)}, locales)
        boss = variant.pieces.get(variant.theft.boss_role)
        return cls({**({BOSS: boss} if boss else {}), **variant.pieces}, locales)

    def filled(self, text: str, language: str) -> str:
        """For whole sentences: one that starts with a reference gets its capital."""

        def said(found: re.Match[str]) -> str:
            words = self.said(found, language)
            return sentence(words) if re.search(r"(^|[.!?]\s)$", text[: found.start()][-2:]) else words

        return REFERENCE.sub(said, text) if "@" in text else text

    def within_notation(self, text: str, language: str) -> str:
        """For a phrase that has slots yet to be filled, which no sign in a name may disturb."""
        return REFERENCE.sub(lambda found: self.said(found, language).translate(HIDE_SIGNS), text)

    def knows(self, reference: re.Match[str]) -> bool:
        return reference[2] in self.pieces and _FORMS.issuperset(reference[3].split("."))

    def knows_all(self, text: str) -> bool:
        return self.pieces.keys() >= referred_to(text) and _has_known_forms(text)

    def said(self, reference: re.Match[str], language: str) -> str:
        before, id, suffixes, colon, after = reference.groups()
        forms = suffixes.split(".")[1:]
        if not self.knows(reference):
            return reference[0]
        if language not in self._grammars:
            self._grammars[language] = grammar_of(language, self._locales)
        piece, grammar = self.pieces[id], self._grammars[language]
        noun = Noun.of(piece.name, piece.plural, piece.gender, language)
        if id == DIAMOND and not grammar.keeps_capitals:  # the loot is no character, so it has no proper name
            noun = noun._replace(name=_in_lower_case(noun.name), plural=_in_lower_case(noun.plural))
        plural, case = "plural" in forms, next((form for form in forms if form != "plural"), "")
        if colon:
            return grammar.agreeing(noun, before + after.lstrip(), plural=plural)
        return grammar.phrase(noun, before, after, plural=plural, case=case)


def _in_lower_case(name: str) -> str:
    return " ".join(word.lower() if word.istitle() else word for word in name.split(" "))


@lru_cache(maxsize=_TEXTS_REMEMBERED)
def referred_to(text: str) -> frozenset[str]:
    return frozenset(found[2] for found in REFERENCE.finditer(text))


@lru_cache(maxsize=_TEXTS_REMEMBERED)
def _has_known_forms(text: str) -> bool:
    return all(_FORMS.issuperset(found[3].split(".")) for found in REFERENCE.finditer(text))


def with_choices_made(text: str, pieces: Collection[str], options: Mapping[str, bool]) -> str:
    """Each `{?a|b}` becomes the first of its wordings that lacks nothing, if there is one.

    `options` says whether each has a value to quote, which an empty list has not. `{id:}` only asks that.
    """
    return (
        _chosen(text, referred_to(text).difference(pieces), tuple(options.items())) if "{?" in text else text
    )


@lru_cache(maxsize=_TEXTS_REMEMBERED)
def _chosen(text: str, lacking: frozenset[str], quotable: tuple[tuple[str, bool], ...]) -> str:
    options = dict(quotable)

    def chosen(found: re.Match[str]) -> str:
        if not referred_to(found[1]) and options.keys().isdisjoint(_QUOTE.findall(found[1])):
            return found[0]
        for wording in OUTER_BAR.split(found[1]):
            is_quotable = all(options.get(id, True) for id in _QUOTE.findall(wording))
            if is_quotable and lacking.isdisjoint(referred_to(wording)):
                return re.sub(r"\{\w+:\}", "", wording)
        return ""

    return _OPTIONAL.sub(chosen, text).strip()


def without_sentences_about(text: str, removed: Collection[str]) -> str:
    if not removed or referred_to(text).isdisjoint(removed):
        return text
    return "".join(words for words in sentences_of(text) if referred_to(words).isdisjoint(removed)).strip()


def sentences_of(text: str) -> list[str]:
    """Each with the space or line break after it."""
    return [words for words in _SENTENCE_END.split(f"{text} ") if words] if text else []
