"""How a bot plays the theft: by habit, from the box in front of it and nothing else."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from mafiacfg.balance.luck import AMOUNT, HIDING, PIECE, STEALING, Luck
from mafiacfg.engine.machine import PASS
from mafiacfg.engine.takes import Take
from mafiacfg.mixes.conditions import stands_for
from mafiacfg.model.variant import Variant

_MOVES_REMEMBERED = 200_000


Box = tuple[int, tuple[str, ...]]  # its diamonds and its pieces


class _Menu(NamedTuple):
    """The takes from one box, sorted."""

    moves: Mapping[str, Take]  # held, so that no other object gets its `id`
    honest: list[str]  # those that steal nothing, each once for every such piece in the box
    worths: list[int]  # ascending
    thefts: list[list[str]]  # for each of those worths


class Thieving:
    def __init__(self, variant: Variant) -> None:
        self._worth = {id: item.worth for id, item in variant.items.items()}
        # A piece sorts beside the one that it replaces, so the same luck picks either.
        self._order = {id: tuple(reversed(stands_for(variant, id))) for id in variant.pieces}
        self._menus: dict[tuple[int, tuple[str, ...]], _Menu] = {}
        self._held = 0

    def bag(self, seat: int, moves: Mapping[str, str | None], box: Box, luck: Luck) -> str:
        """Half of the time a token is hidden, any as likely as another."""
        if luck.of(HIDING, seat) < 0.5:
            return PASS
        hides = {token: move for move, token in moves.items()}
        tokens = sorted((piece for piece in box[1] if piece in hides), key=self._order.__getitem__)
        return hides[tokens[luck.below(len(tokens), HIDING, 0)]]

    def take(self, seat: int, moves: Mapping[str, Take], box: Box, greed: float, luck: Luck) -> str:
        diamonds, pieces = box
        _, honest, worths, thefts = self._menus.get((id(moves), pieces)) or self._sort(moves, pieces)
        if thefts and (not honest or luck.of(STEALING, seat) < greed / 2):
            wanted = 1 + luck.below(ceil(greed * diamonds), AMOUNT, seat)
            choices = thefts[min(bisect_left(worths, wanted), len(worths) - 1)]
        else:
            choices = honest
        return choices[luck.below(len(choices), PIECE, seat)]

    def _sort(self, moves: Mapping[str, Take], pieces: tuple[str, ...]) -> _Menu:
        by_worth: dict[int, list[tuple[list[tuple[str, ...]], str]]] = {}
        for move, (token, diamonds, items) in moves.items():
            worth = diamonds + sum([self._worth[item] for item in items]) if items else diamonds
            order = [self._order[piece] for piece in ((token, *items) if token else items)]
            copies = pieces.count(token) if token else 1
            by_worth.setdefault(worth, []).extend([(order, move)] * copies)
        lists = {worth: [move for _, move in sorted(by_worth[worth])] for worth in sorted(by_worth)}
        honest = lists.pop(0, [])
        if self._held > _MOVES_REMEMBERED:
            self._menus, self._held = {}, 0
        self._held += len(moves)
        menu = self._menus[id(moves), pieces] = _Menu(moves, honest, list(lists), list(lists.values()))
        return menu
