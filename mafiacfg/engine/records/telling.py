"""A game in words: its story, and the question that waits. The wording is loaded only when asked for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mafiacfg.base.fields import ENGLISH
from mafiacfg.engine import Game
from mafiacfg.engine.view import as_event
from mafiacfg.language.players import seats
from mafiacfg.language.trees import ME
from mafiacfg.model.variant import Variant

# What a player sees of the box and of his pocket, a referee knows from the moves.
_SIGHTS = ("box", "pocket", "stash")


class Prompt(NamedTuple):
    seat: int
    kind: str
    text: str  # the question
    rule: str  # the words of the rule that asks it, if one does
    labels: Mapping[str, str]  # by move: the legal ones, then the referee's


def tell_story(
    game: Game,
    names: Sequence[str] = (),
    language: str = ENGLISH,
    seat: int | None = None,
    locales: Iterable[Path | str] = (),
) -> list[str]:
    """A line for each move and what came of it. `names` are the players', by seat.

    With `seat`, the story is made from that seat's view alone. Without, it holds every secret.
    """
    from mafiacfg.i18n.story import Narrator

    if seat is None:
        events = list(_refereed(game))
        if not (game.is_over or game.legal_moves()):
            events.append({"kind": "stuck"})
    else:
        events = [{**event, "witnesses": (seat,)} for event in game.view(seat).events]
    return Narrator(game.engine.variant, names, language, locales, seat).story(events)


def prompt(
    game: Game, names: Sequence[str] = (), language: str = ENGLISH, locales: Iterable[Path | str] = ()
) -> Prompt | None:
    """For the seat to move, and for no other: that it is asked may be a secret."""
    from mafiacfg.i18n.patterns import spaced, term
    from mafiacfg.i18n.readback import Reader
    from mafiacfg.i18n.story import Narrator

    if not (question := game.question):
        return None
    variant, locales = game.engine.variant, tuple(locales)
    narrator = Narrator(variant, names, language, locales)
    say, type = narrator.book.sentence, question.type if question.kind != "offer" else None
    labels = {
        move: say(narrator.move("label", move, type)).removesuffix(".")
        for move in (*game.legal_moves(), *game.referee_moves())
    }
    offer = term("label.offer", word=spaced(question.word))
    text = say(
        term(
            f"prompt.{question.kind}",
            move=offer,
            type=spaced(type or ""),
            count=getattr(question.effect, "picked", 1),
        )
    )
    rule = next((rule for rule in variant.rules if rule.id == question.rule), None)
    is_own = question.effect is None or getattr(question.effect, "by", None) == ME
    if not rule or not (is_own or _alone_asks(variant, question.word)):
        return Prompt(question.seat, question.kind, text, "", labels)
    words = narrator.terms.text(rule.text) if is_own else ""  # a rule's text speaks to its holder
    words = words or Reader(variant, language, locales, you=is_own).rule(rule)
    return Prompt(question.seat, question.kind, text, words, labels)


def say_claim(
    variant: Variant,
    claim: Mapping[str, Any],
    names: Sequence[str] = (),
    language: str = ENGLISH,
    locales: Iterable[Path | str] = (),
) -> str:
    """A player's testimony, as `Claim.to_json` gives it, in his own words."""
    from mafiacfg.i18n.story import Narrator

    return Narrator(variant, names, language, locales).claim(claim)


def _alone_asks(variant: Variant, word: str) -> bool:
    """If two rules ask with one word, to name the one that does would give its holder away."""
    return sum(getattr(effect, "move", None) == word for effect in variant.every_effect()) == 1


def _refereed(game: Game) -> Iterator[dict[str, Any]]:
    for entry in game.state.log:
        if entry[1] not in _SIGHTS:
            yield {**as_event(entry), "witnesses": seats(entry[0] & game.state.everyone)}
