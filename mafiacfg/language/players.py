"""Players and places as values. A player is a bit, `1 << seat`, and a group is those bits, so nobody is 0."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from mafiacfg.language.trees import Type

CHANCE = -1  # the seat whose turn it is when a card is drawn or a die is rolled
PUBLIC, REFEREE = -1, 0  # as witnesses: every player, and no player
BOX, BAG, ASIDE, STASH = -1, -2, -3, -4
PLACE_NAMES = {BOX: "box", BAG: "bag", ASIDE: "aside", STASH: "stash"}


def seat_of(player: int) -> int:
    return player.bit_length() - 1


@lru_cache(maxsize=8192)
def seats(group: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(group.bit_length()) if group >> seat & 1)


@lru_cache(maxsize=4096)
def seat_moves(word: str, group: int) -> dict[str, int]:
    """`accuse 1`, `accuse 2` and so on, each with its player."""
    return {f"{word} {seat}": 1 << seat for seat in seats(group)}


def readable(value: Any, type: Type) -> Any:
    """A value as a view has it: a player is his seat, a group is its seats, and a place is its name."""
    if type is Type.PLAYERS:
        return seats(value)
    if type in (Type.PLAYER, Type.PLACE):
        return PLACE_NAMES.get(value, seat_of(value) if value else None)
    return value


def without_one(pieces: tuple[str, ...], piece: str) -> tuple[str, ...]:
    at = pieces.index(piece)
    return pieces[:at] + pieces[at + 1 :]
