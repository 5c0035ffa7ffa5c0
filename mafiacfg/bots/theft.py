"""How a bot plays the theft: by habit, from the box in front of it. Others know those habits as odds."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from mafiacfg.bots.luck import AMOUNT, BLUFFING, HIDING, HONESTY, OPENING, PIECE, STEALING, Luck
from mafiacfg.bots.table import Look, Table
from mafiacfg.language.vocabulary import PASS, PUT_BACK

_HIDES = 0.5  # the chance that a token goes in the bag
_SWAPS = 0.4  # that one who has no loot thinks again on a later lap
THEFT_WORDS = frozenset({"stash", "bag", "plant", "hide", "take", "keep"})


class Haul(NamedTuple):
    token: str | None
    diamonds: int
    items: tuple[str, ...]
    loot: int  # the worth of those diamonds and items
    role: str  # that it gives, unless he keeps a card


class Prospect(NamedTuple):
    """What a seat has before it at one of its moves in the theft."""

    seat: int
    moves: tuple[str, ...]
    diamonds: int = 0  # in the box, as are the pieces and the cards
    pieces: tuple[str, ...] = ()
    cards: int = 0
    card: str | None = None  # the role of the one that he was dealt
    role: str | None = None  # on a later lap, what he is by then


class Manner(NamedTuple):
    """The chances that he tells the truth, just hides his role, or lies about the box as well."""

    honest: float
    covering: float = 0
    shifting: float = 0


class Speaker(NamedTuple):
    """All that decides how a player gives his account."""

    place: int  # on the box's path
    look: Look
    took_the_rest: bool  # of the diamonds, so that he can say that there were none
    by_habit: Manner


class _Menu(NamedTuple):
    """The takes from one box. A move is listed once for each copy of its token."""

    honest: list[str]
    amounts: list[int]
    thefts: list[list[str]]  # for each of those amounts

    def stealing(self, wanted: int) -> list[str]:
        """The thefts as near to this many diamonds as is allowed."""
        at = min(bisect_left(self.amounts, wanted), len(self.amounts) - 1)
        return self.thefts[at] if self.thefts else self.honest


def largest_theft(diamonds: int, greed: float) -> int:
    return max(ceil(greed * diamonds), 1)


class Thieving:
    plays_to_win = False

    def __init__(self, table: Table, greed: float) -> None:
        self._table, self.greed = table, greed
        self.read = cache(self._read)
        self._menu = lru_cache(maxsize=2048)(self._new_menu)

    def move(self, prospect: Prospect, luck: Luck) -> str:
        seat, moves, diamonds, pieces, _, _, role = prospect
        word = moves[0].partition(" ")[0]
        if word == "bag":
            tokens = self._table.in_order(piece for piece in pieces if f"bag {piece}" in moves)
            hidden = len(self._table.pieces) - len(pieces)
            is_hiding = luck.of(HIDING, 2 * hidden) < _HIDES
            return f"bag {luck.pick(tokens, HIDING, 2 * hidden + 1)}" if is_hiding else PASS
        if word not in ("take", "keep"):
            return luck.pick(moves, OPENING, seat)
        menu = self._menu(moves, pieces)
        choices, stealing = menu.honest, self.greed / 2
        if role:  # a Thief may add to his loot, and most others stay as they are
            seat += self._table.players
            is_thief = role == self._table.variant.theft.loot_role
            if is_thief or luck.of(OPENING, seat) >= _SWAPS:
                choices = [move for move in choices if not self.read(move).token]
            stealing *= bool(menu.thefts) * (1 if is_thief else _SWAPS)
        if not choices or luck.of(STEALING, seat) < stealing:
            choices = menu.stealing(1 + int(luck.of(AMOUNT, seat) * largest_theft(diamonds, self.greed)))
        return luck.pick(choices, PIECE, seat)

    def odds(self, prospect: Prospect) -> dict[str, float]:
        """The chance that `move` makes each of these moves, as others expect it."""
        _, moves, diamonds, pieces, *_ = prospect
        if PASS in moves:
            copies = {move: pieces.count(move.removeprefix("bag ")) for move in moves}
            return {move: _HIDES * n / sum(copies.values()) or 1 - _HIDES for move, n in copies.items()}
        if not moves[0].startswith(("take", "keep")):
            return dict.fromkeys(moves, 1 / len(moves))
        menu, most = self._menu(moves, pieces), largest_theft(diamonds, self.greed)
        stealing = self.greed / 2 if menu.honest else 1
        shares = [
            (menu.honest, 1 - stealing),
            *((menu.stealing(n + 1), stealing / most) for n in range(most)),
        ]
        odds: dict[str, float] = defaultdict(float)
        for choices, share in shares:
            for move in choices:
                odds[move] += share / len(choices)
        return odds

    def manner(self, speaker: Speaker) -> Manner:
        """How others expect him to give his account."""
        return speaker.by_habit

    def tells(self, speaker: Speaker, luck: Luck) -> int:
        """How he gives it in this game, as a place in a `Manner`."""
        seat, by_habit = speaker.place, speaker.by_habit
        if luck.of(HONESTY, seat) < by_habit.honest:
            return 0
        return 2 if luck.of(BLUFFING, seat) * (1 - by_habit.honest) < by_habit.shifting else 1

    def _read(self, move: str) -> Haul:
        variant, words = self._table.variant, move.split()[1:]
        token = next((word for word in words if word in variant.roles), None)
        diamonds = next((int(word) for word in words if word.isdigit()), 0)
        items = tuple(word for word in words if word in variant.items)
        loot = diamonds + sum(variant.items[item].worth for item in items)
        role = token or (None if loot else variant.theft.empty_role) or variant.theft.loot_role
        return Haul(token, diamonds, items, loot, role)

    def _new_menu(self, moves: tuple[str, ...], pieces: tuple[str, ...]) -> _Menu:
        order = self._table.order
        honest: list[str] = []
        thefts: dict[int, list[str]] = {}
        takes = {move: self.read(move) for move in moves if not move.startswith(PUT_BACK)}  # that is no habit
        fewest = min((take.diamonds for take in takes.values() if take.diamonds), default=0)
        for move in sorted(takes, key=lambda move: order.get(takes[move].token or "", ())):
            token, diamonds, _, loot, _ = takes[move]
            # A precious item alone goes with the smallest thefts.
            choices = thefts.setdefault(diamonds or fewest, []) if loot else honest
            choices += [move] * (pieces.count(token or "") or 1)
        amounts = sorted(thefts)
        return _Menu(honest, amounts, [thefts[amount] for amount in amounts])
