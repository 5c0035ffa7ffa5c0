"""A game in words: its story, and the question that waits."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from mafiacfg.base.fields import ENGLISH
from mafiacfg.engine import Game
from mafiacfg.engine.moves import Question
from mafiacfg.engine.view import as_event
from mafiacfg.i18n.naming import Naming
from mafiacfg.i18n.patterns import spaced, term
from mafiacfg.i18n.phrasebook import Locales, Phrasebook
from mafiacfg.i18n.readback import Reader
from mafiacfg.i18n.readback.terms import Terms
from mafiacfg.i18n.story import Narrator, claimed
from mafiacfg.language.players import seats
from mafiacfg.language.trees import ME
from mafiacfg.model.variant import Variant

# What a player sees of the box and of his pocket, a referee knows from the moves.
_SIGHTS = ("box", "bag", "pocket", "stash")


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
    locales: Locales = (),
) -> list[str]:
    """A line for each move and what came of it. `names` are the players', by seat.

    With `seat`, the story is made from that seat's view alone. Without, it holds every secret.
    """
    if seat is None:
        events = list(_refereed(game))
        if not (game.is_over or game.legal_moves()):
            events.append({"kind": "stuck"})
    else:
        events = [{**event, "witnesses": (seat,)} for event in game.view(seat).events]
    naming = Naming(game.engine.variant, names, language, seat)
    return Narrator(naming, Phrasebook(language, locales, game.engine.variant)).lines(events)


def prompt(
    game: Game, names: Sequence[str] = (), language: str = ENGLISH, locales: Locales = ()
) -> Prompt | None:
    """For the seat to move, and for no other: that it is asked may be a secret."""
    moves = (*game.legal_moves(), *game.referee_moves())
    return game.question and worded(game.engine.variant, game.question, moves, names, language, locales)


def worded(
    variant: Variant,
    question: Question,
    moves: Sequence[str],
    names: Sequence[str],
    language: str,
    locales: Locales = (),
) -> Prompt:
    locales = tuple(locales)
    naming, say = Naming(variant, names, language), Phrasebook(language, locales, variant).sentence
    type = None if question.kind == "offer" else question.type
    labels = {move: say(naming.move("label", move, type)).removesuffix(".") for move in moves}
    word, count = spaced(question.word), question.effect.picked if question.effect else 1
    offer = naming.terms.move("label.offer", question.word)
    own_word = word if question.effect and question.word != question.effect.name else None
    text = say(
        term(f"prompt.{question.kind}", move=offer, word=own_word, type=spaced(type or ""), count=count)
    )
    return Prompt(question.seat, question.kind, text, _rule_of(question, naming.terms, locales), labels)


def say_claim(
    variant: Variant,
    claim: Mapping[str, Any],
    names: Sequence[str] = (),
    language: str = ENGLISH,
    locales: Locales = (),
) -> str:
    """A player's testimony, as `Claim.to_json` gives it, in his own words."""
    say = Phrasebook(language, locales, variant).sentence
    return " ".join(map(say, claimed(Naming(variant, names, language), claim)))


def _rule_of(question: Question, terms: Terms, locales: Locales) -> str:
    """If two rules ask others with one word, to name the one that does would give its holder away."""
    variant = terms.variant
    rule = next((rule for rule in variant.rules if rule.id == question.rule), None)
    is_own = question.effect is None or question.effect.asked == ME
    asking = sum(effect.move_word == question.word for effect in variant.every_effect())
    if not rule or not (is_own or asking == 1):
        return ""
    written = terms.text(rule.text) if is_own else ""  # it speaks to the rule's holder
    return written or Reader(variant, terms.language, locales, you=is_own, for_players=True).rule(rule)


def _refereed(game: Game) -> Iterator[dict[str, Any]]:
    for entry in game.state.log:
        if entry[1] not in _SIGHTS:
            yield {**as_event(entry), "witnesses": seats(entry[0] & game.state.everyone)}
