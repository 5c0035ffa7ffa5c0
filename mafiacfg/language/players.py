"""A player is a bit, `1 << seat`, and a group is those bits together, so nobody is 0."""

from functools import lru_cache

CHANCE = -1  # the seat whose turn it is when a card is drawn or a die is rolled
PUBLIC, REFEREE = -1, 0  # as witnesses: every player, and no player


def seat_of(player: int) -> int:
    return player.bit_length() - 1


@lru_cache(maxsize=8192)
def seats(group: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(group.bit_length()) if group >> seat & 1)
