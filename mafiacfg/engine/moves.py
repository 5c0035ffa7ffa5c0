"""Moves and questions as data, for a program that shows them to a player or weighs them."""

from __future__ import annotations

from typing import NamedTuple

from mafiacfg.engine.assembler import Point
from mafiacfg.language.effects import Effect
from mafiacfg.language.trees import Type
from mafiacfg.language.vocabulary import FROM_BAG, NOTHING, PUT_BACK


class Move(NamedTuple):
    text: str  # as `apply` takes it
    word: str
    seats: tuple[int, ...] = ()
    number: int | None = None  # of diamonds, or the one that is picked
    pieces: tuple[str, ...] = ()  # roles and items
    answer: str | None = None  # `yes`, `no`, a card, a team, an ending, or one of a memory's answers


class Question(NamedTuple):
    """What the game waits for. It may be a secret, like the legal moves."""

    seat: int
    kind: str  # deal, draw, token, stash, bag, spare, take, accuse, offer, choose, vote or chance
    word: str  # of the move, where a rule chose it
    rule: str | None  # the id of that rule
    effect: Effect | None  # the step of it that asks; None for the rule's own `may`
    type: Type | None  # of what a move names


_OF_THE_THEFT = {
    **dict.fromkeys(("stash", "take", "bag"), Type.ROLE),
    **dict.fromkeys(("deal", "draw", "plant", "hide"), Type.ANSWER),
}


def question_at(point: Point, seat: int) -> Question:
    rule = point.rule.id if point.rule else None
    return Question(seat, point.kind, point.word, rule, point.effect, point.type)


def structured(text: str, type: str | None = None) -> Move:
    """`type` is that of a question, or of a `move` in a view. Without one, a rule's move names seats."""
    word, *rest = text.removesuffix(FROM_BAG).split()
    type = type or _OF_THE_THEFT.get(word, Type.PLAYER)
    if type in (Type.PLAYER, Type.PLAYERS):
        return Move(text, word, tuple(map(int, rest)))
    if text.startswith(PUT_BACK):
        return Move(text, word, number=int(rest[0]))
    if type in (Type.ANSWER, Type.YES_NO, Type.TEAM, Type.ENDING):
        return Move(text, word, answer=rest[0])
    number = next((int(part) for part in rest if part.isdigit()), None)
    pieces = tuple(part for part in rest if not part.isdigit() and part != NOTHING)
    return Move(text, word, (), number, pieces)
