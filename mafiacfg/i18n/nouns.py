"""A piece's name with the words that agree with it. Each language's rules are in its `nouns.yaml`."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from mafiacfg.base.errors import UsageError
from mafiacfg.base.fields import ENGLISH, Text
from mafiacfg.base.text import sentence
from mafiacfg.i18n.catalogue import Catalogue, languages
from mafiacfg.model.variant import Variant

_WORD = re.compile(r"[\w’'|-]+")
GENDERS = ("masculine", "feminine", "neuter")
# Signs of our notations, and what stands for them while a name is worked on.
_SIGNS, _STAND_INS = "@<>[]{}|", "\ufde1\ufde2\ufde3\ufde4\ufde5\ufde6\ufde7\ufde8"
HIDE_SIGNS, SHOW_SIGNS = str.maketrans(_SIGNS, _STAND_INS), str.maketrans(_STAND_INS, _SIGNS)


class Noun(NamedTuple):
    """A name in one language, which need not be that of the text around it."""

    name: str
    plural: str
    language: str
    gender: str = ""  # guessed from the name, if the piece gives none

    @classmethod
    def of(cls, name: Text, plural: Text, gender: Text | None, language: str) -> Noun:
        code = next(code for code in (language, language.partition("-")[0], ENGLISH, *name) if code in name)
        stated = gender or {}
        return cls(
            name[code], plural.get(code, name[code]), code, stated.get(code) or stated.get(ENGLISH, "")
        )


class NounGrammar:
    def __init__(self, language: str, rules: tuple[tuple[str, str], ...]) -> None:
        self.language, self._rules = language.partition("-")[0], dict(rules)
        self.keeps_capitals = self._rules.get("capitals") == "yes"
        self._spelling = [(key.partition(".")[2], new) for key, new in rules if key.startswith("spelling.")]

    def phrase(self, noun: Noun, before: str, after: str, *, plural: bool, case: str = "") -> str:
        """The words before and after the name are those for a masculine one."""
        is_own, article = noun.language.partition("-")[0] == self.language, _article_of(noun.name, self)
        if is_own and article and article[1] is not self and not plural and self._article(before) == before:
            return noun.name + self.agreeing(noun, after, plural=False)  # "El Jefe" needs no "the"
        name = without_article(noun.plural if plural else noun.name, self).translate(HIDE_SIGNS)
        gender = "p" if plural else GENDERS[self._gender(noun)][0]
        tag = f"{gender} {case or self._form(before, plural=plural)}{' own' if is_own else ''}"
        line = f"{self.agreeing(noun, before, plural=plural)}@{name}<{tag}>"
        for pattern, replacement in self._spelling:
            line = self._checked(pattern).sub(replacement, line)
        return re.sub("@|<[^<>]*>", "", line).translate(SHOW_SIGNS) + self.agreeing(
            noun, after, plural=plural
        )

    def agreeing(self, noun: Noun, words: str, *, plural: bool) -> str:
        """A word that the language's list lacks may be written in each gender: `abatido|abatida`."""
        gender = self._gender(noun) if words else 0

        def form(found: re.Match[str]) -> str:
            word = found[0]
            others = self._rules.get(f"{'plural' if plural else 'singular'}.{word.lower()}")
            forms = f"{word}|{others}".split("|") if others else word.split("|")
            chosen = forms[gender] if gender < len(forms) else forms[0]
            return sentence(chosen) if word[0].isupper() else chosen

        return _WORD.sub(form, words)

    def _gender(self, noun: Noun) -> int:
        if noun.gender in GENDERS:
            return GENDERS.index(noun.gender)
        own = self if noun.language.partition("-")[0] == self.language else grammar_of(noun.language)
        _, grammar = _article_of(noun.name, own) or ("", own)
        return next((at for at, it in enumerate(GENDERS) if grammar._search(it, noun.name)), 0)

    def _form(self, before: str, *, plural: bool) -> str:
        words, section = before.lower().split(), f"forms.{'plural' if plural else 'singular'}."
        asking = (key for key, listed in self._rules.items() if not set(listed.split()).isdisjoint(words))
        return next((key.removeprefix(section) for key in asking if key.startswith(section)), "nom")

    def _article(self, name: str) -> str | None:
        found = self._search("article", name)
        return found[0] if found and not found.start() else None

    def _search(self, key: str, name: str) -> re.Match[str] | None:
        return self._checked(f"(?i){self._rules[key]}").search(name) if key in self._rules else None

    def _checked(self, pattern: str) -> re.Pattern[str]:
        try:
            return re.compile(pattern)
        except re.error as error:
            raise UsageError(
                f"In the `{self.language}` nouns, `{pattern}` cannot be read: {error}."
            ) from None


def grammar_of(language: str, locales: tuple[Path | str, ...] = ()) -> NounGrammar:
    """Users' files are looked at each time, since they may have changed."""
    return _read(language, locales) if locales else _ours(language)


def without_article(name: str, grammar: NounGrammar | None = None) -> str:
    article = _article_of(name, grammar or grammar_of(ENGLISH))
    return name.removeprefix(article[0]) if article else name


def bare_name(variant: Variant, piece: str, count: int = 1, language: str = ENGLISH) -> str:
    """To follow a count or an article, as in `1 Loner`, for a role that is called The Loner."""
    return without_article(variant.name_of(piece, count, language))


@lru_cache(maxsize=1024)
def _article_of(name: str, first: NounGrammar) -> tuple[str, NounGrammar] | None:
    """With the grammar of the language that it is in: a name may be borrowed."""
    for grammar in (first, *_shipped()):
        if (article := grammar._article(name)) and article != name:
            return article, grammar
    return None


def _read(language: str, locales: tuple[Path | str, ...] = ()) -> NounGrammar:
    return _parsed(language, tuple(Catalogue(language, "nouns", locales).own.items()))


_parsed, _ours = lru_cache(maxsize=32)(NounGrammar), lru_cache(maxsize=32)(_read)


@cache
def _shipped() -> tuple[NounGrammar, ...]:
    return tuple(map(_ours, languages()))
