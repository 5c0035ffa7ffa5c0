"""Moves as records write them, which is shorter than move by move: see docs/records.md."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from mafiacfg.base.errors import SetupError
from mafiacfg.engine.takes import take_move
from mafiacfg.language.effects import Pick
from mafiacfg.language.trees import Type
from mafiacfg.language.vocabulary import CONSTANTS, FROM_BAG, NOTHING, PASS
from mafiacfg.mixes.typed import parse_mix
from mafiacfg.model.variant import DIAMOND, Variant

_NUMBER = re.compile(r"[0-9]{1,9}")
_FROM_BAG = re.compile("(.+) from (?:the )?bag")


class Written(NamedTuple):
    moves: tuple[str, ...]  # in the engine's own spelling; a deal or a draw is one for each card or piece
    by: int | None


def read_move(variant: Variant, typed: str) -> Written:
    """Words that make no sense stay as they are, to be refused as any illegal move is."""
    words = [
        str(int(word)) if _NUMBER.fullmatch(word) else word
        for word in typed.replace(",", " ").lower().split()
    ]
    words = [word for at, word in enumerate(words) if word != "seat" or at == 0 or word in variant.pieces]
    by = None
    if len(words) > 2 and words[-2] == "by" and _NUMBER.fullmatch(words[-1]):
        by, words = int(words[-1]), words[:-2]
    verb, *rest = words or [""]
    if verb == "draw" and rest and not variant.deck:
        if not variant.pieces.keys() >= set(rest):
            with suppress(SetupError):
                rest = list(Counter(parse_mix(variant.names, " ".join(rest))).elements()) or rest
        return Written(tuple(f"draw {piece}" for piece in rest), by)
    if verb in ("deal", "draw", "plant", "hide") and rest:
        cards = {card.lower().lstrip("0"): card for card in variant.deck}
        rest = [cards.get(word.lstrip("0"), word) for word in rest]
        if verb == "deal":
            return Written(tuple(f"deal {card}" for card in rest), by)
    elif verb == "take" and (found := _FROM_BAG.fullmatch(" ".join(rest))):
        rest = [*_pieces(variant, found[1].split()), FROM_BAG.strip()]
    elif verb in ("take", "bag", "stash") and rest and rest != [NOTHING]:
        rest = _pieces(variant, rest)
    elif all(map(_NUMBER.fullmatch, numbers := [word for word in rest if word != "and"])):
        rest = sorted(numbers, key=int)
    elif rest[0] not in (NOTHING, *CONSTANTS, *_picked_by_id(variant)):
        rest = [variant.names.find(" ".join(rest)) or " ".join(rest)]
    return Written((" ".join([verb, *rest]),), by)


def _picked_by_id(variant: Variant) -> list[str]:
    """What a pick can name that is no piece, though it may sound like one."""
    held = {variant.type_of(step.slot) for step in variant.every_effect() if isinstance(step, Pick)}
    return [id for type in (Type.ANSWER, *held & {Type.TEAM, Type.ENDING}) for id in variant.scope.ids[type]]


def _pieces(variant: Variant, words: list[str]) -> list[str]:
    if len(words) == 1 and (words[0] in variant.roles or _NUMBER.fullmatch(words[0].removeprefix("-"))):
        return words  # the usual case, for which no names need be learnt
    numbers = [int(word) for word in words if _NUMBER.fullmatch(word)]
    try:
        counts = parse_mix(variant.names, " ".join(word for word in words if not _NUMBER.fullmatch(word)))
    except SetupError:
        return words
    named = [id for id, count in counts.items() if id != DIAMOND for _ in range(count)]
    tokens = [id for id in named if id not in variant.items]
    if len(numbers) > 1 or len(tokens) > 1 or not (named or numbers):
        return words
    items = tuple(id for id in named if id in variant.items)
    return take_move(tokens[0] if tokens else None, numbers[0] if numbers else None, items).split()[1:]


def write_moves(variant: Variant, history: Iterable[tuple[str, str]]) -> list[str]:
    """From each decision's kind and move. A `pass` stays only where a reader would need it."""
    optional = {rule.may for rule in variant.rules}
    written: list[str] = []
    passes: list[str] = []
    last_kind = ""
    for kind, move in history:
        word = move.partition(" ")[0]
        if move == PASS:
            passes.append(move)
        elif kind == last_kind and kind in ("deal", "token"):
            written[-1] += move.removeprefix(word)
        elif kind != "draw":
            written += [*passes, move] if word in optional else [move]
            passes = []
        last_kind = kind
    return written


def summarise(moves: Iterable[str]) -> list[str]:
    """Legal moves for a message, with a run of numbers as `take 1–15`."""
    summary: list[str] = []
    first, following = 0, None  # the number that began the run, and the move that would carry it on
    for move in moves:
        if not (found := re.fullmatch(r"(.*? )([0-9]+)( .*|)", move)):
            summary.append(move)
            following = None
            continue
        start, number, end = found[1], int(found[2]), found[3]
        if (start, number, end) == following:
            summary[-1] = f"{start}{first}–{number}{end}"
        else:
            summary.append(f"{start}{number}{end}")
            first = number
        following = start, number + 1, end
    return summary
