"""The phrase of each word, effect and event with its slots left open, for a program that offers menus."""

from __future__ import annotations

from collections.abc import Iterable

from mafiacfg.base.fields import ENGLISH
from mafiacfg.i18n.patterns import Term, Value, spaced, term
from mafiacfg.i18n.phrasebook import Locales, Phrasebook
from mafiacfg.i18n.readback.reader import gap, gaps
from mafiacfg.language.effect import Argument, Kind
from mafiacfg.language.effects import EFFECTS
from mafiacfg.language.events import EVENTS
from mafiacfg.language.vocabulary import WORDS

Parts = list[str | dict[str, str]]


def templates(
    language: str = ENGLISH, locales: Locales = (), events: Iterable[str] = ()
) -> dict[str, dict[str, Parts]]:
    """Each phrase as its fixed words and `{"slot": name}`. `events` are those that a variant declares."""
    book = Phrasebook(language, locales)

    def parts(open_term: Term) -> Parts:
        pieces = gaps(book.say(open_term))
        return [{"slot": piece} if at % 2 else piece for at, piece in enumerate(pieces) if piece]

    takes = {"equal": 2, "if": 3} | {operator: len(word.takes) for operator, word in WORDS.items()}
    return {
        "words": {
            operator: parts(term(f"word.{operator}", *(gap(str(at)) for at in range(count))))
            for operator, count in takes.items()
        },
        "effects": {
            name: parts(term(f"effect.{name}", **{each.field: _slot(each) for each in effect.arguments()}))
            for name, effect in EFFECTS.items()
        },
        "events": {id: parts(term(f"when.{id}", id=spaced(id))) for id in (*EVENTS, *events)},
    }


def _slot(argument: Argument) -> Value:
    """Flags and other extras stay at their defaults. `candidates` stands for all that can be picked."""
    default: Value = None if argument.kind is Kind.MOVE else argument.default
    is_extra = (default is None or isinstance(default, int)) and argument.field != "candidates"
    return default if is_extra else gap(argument.field)
