"""The phrase of each word, effect and event with its slots left open, for a program that offers menus."""

from __future__ import annotations

from collections.abc import Iterable

from mafiacfg.base.fields import ENGLISH
from mafiacfg.i18n.patterns import Term, spaced
from mafiacfg.i18n.phrasebook import Locales, Phrasebook
from mafiacfg.i18n.readback.reader import gap, gaps
from mafiacfg.language.effect import Kind
from mafiacfg.language.effects import EFFECTS
from mafiacfg.language.events import EVENTS
from mafiacfg.language.vocabulary import WORDS

Parts = list[str | dict[str, str]]


def templates(
    language: str = ENGLISH, locales: Locales = (), events: Iterable[str] = ()
) -> dict[str, dict[str, Parts]]:
    """Each phrase as its fixed words and `{"slot": name}`. `events` are those that a variant declares."""
    book = Phrasebook(language, locales)

    def parts(key: str, slots: Iterable[str], **fixed: str) -> Parts:
        pieces = gaps(book.say(Term(key, {**{name: gap(name) for name in slots}, **fixed})))
        return [{"slot": piece} if at % 2 else piece for at, piece in enumerate(pieces) if piece]

    takes = {"equal": 2, "if": 3} | {operator: len(word.takes) for operator, word in WORDS.items()}
    effects = {
        name: [each.field for each in effect.arguments() if each.kind is not Kind.FLAG]
        for name, effect in EFFECTS.items()
    }
    return {
        "words": {word: parts(f"word.{word}", map(str, range(count))) for word, count in takes.items()},
        "effects": {name: parts(f"effect.{name}", slots) for name, slots in effects.items()},
        "events": {id: parts(f"when.{id}", (), id=spaced(id)) for id in (*EVENTS, *events)},
    }
