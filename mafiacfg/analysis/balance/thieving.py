"""How a bot plays the theft: by habit, from the box in front of it and nothing else."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping
from itertools import compress
from math import ceil
from operator import attrgetter

from mafiacfg.analysis.balance.luck import AMOUNT, HIDING, PIECE, STEALING, Luck
from mafiacfg.engine.takes import Take
from mafiacfg.language.vocabulary import PASS
from mafiacfg.mixes.conditions import stands_for
from mafiacfg.model.variant import Variant

Box = tuple[int, tuple[str, ...]]  # its diamonds and its pieces
_Order = Mapping[str, tuple[str, ...]]

_MOVES_REMEMBERED = 100_000


class _Menu:
    """The takes from one box. A large box has hundreds and is seldom seen twice, so few are looked at."""

    def __init__(
        self, moves: Mapping[str, Take], pieces: tuple[str, ...], order: _Order, precious: set[str]
    ) -> None:
        self._moves, self._pieces, self._order = moves, pieces, order
        self._diamonds: list[int] = list(map(attrgetter("diamonds"), moves.values()))
        self.amounts = sorted(set(self._diamonds) - {0})
        bare = self._taking(0)
        self.honest = [move for move in bare if precious.isdisjoint(moves[move].items)]
        self._items_alone = [move for move in bare if not precious.isdisjoint(moves[move].items)]
        self._thefts: dict[int, list[str]] = {}

    def thefts(self, wanted: int) -> list[str]:
        """Those as near to this many diamonds as is allowed. A precious item alone is the fewest."""
        if not self.amounts:
            return self._items_alone
        at = min(bisect_left(self.amounts, wanted), len(self.amounts) - 1)
        if at not in self._thefts:
            self._thefts[at] = self._taking(self.amounts[at]) + ([] if at else self._items_alone)
        return self._thefts[at]

    def _taking(self, diamonds: int) -> list[str]:
        """A move is listed once for each copy of its token."""
        found = []
        for move in compress(self._moves, map(diamonds.__eq__, self._diamonds)):
            token, items = self._moves[move].token, self._moves[move].items
            rank = [self._order[piece] for piece in ((token, *items) if token else items)]
            found += [(rank, move)] * (self._pieces.count(token) if token else 1)
        return [move for _, move in sorted(found)]


class Thieving:
    def __init__(self, variant: Variant) -> None:
        self._precious = {id for id, item in variant.items.items() if item.worth}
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
        menu = self._menus.get((id(moves), pieces)) or self._new_menu(moves, pieces)
        choices = menu.honest
        if not choices or luck.of(STEALING, seat) < greed / 2:
            choices = menu.thefts(1 + luck.below(ceil(greed * diamonds), AMOUNT, seat)) or choices
        return choices[luck.below(len(choices), PIECE, seat)]

    def _new_menu(self, moves: Mapping[str, Take], pieces: tuple[str, ...]) -> _Menu:
        """A menu holds on to its moves, so that no other object can get their `id`."""
        if self._held > _MOVES_REMEMBERED:
            self._menus, self._held = {}, 0
        self._held += len(moves)
        menu = self._menus[id(moves), pieces] = _Menu(moves, pieces, self._order, self._precious)
        return menu
