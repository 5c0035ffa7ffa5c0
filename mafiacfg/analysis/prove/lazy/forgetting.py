"""Turns what a run has written into labels, which hold no more of a value than is to be kept."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator
from functools import reduce
from operator import index, or_
from typing import Any

from mafiacfg.analysis.prove.graph import Turnover
from mafiacfg.analysis.prove.lazy.guesses import (
    AMOUNTS,
    EVERYTHING,
    STATUS,
    TAKES,
    Detail,
    Impossible,
    TooVague,
)
from mafiacfg.analysis.prove.lazy.knowledge import ABSENT, Cell, Knowledge, has, has_loot
from mafiacfg.analysis.prove.lazy.live import LiveRules
from mafiacfg.analysis.prove.lazy.state import (
    COUNTERS,
    PLACES,
    TOTALS,
    UNNAMED,
    Between,
    LazyState,
    Somebody,
)
from mafiacfg.analysis.prove.lazy.statuses import Status, set_statuses, statuses_of
from mafiacfg.base import limits
from mafiacfg.engine.idle import can_idle
from mafiacfg.language.parts import Part
from mafiacfg.language.trees import Type
from mafiacfg.language.words.theft import SAW_DIAMONDS
from mafiacfg.model.variant import DIAMOND, JOKER

_LARGE = 24  # a number that is kept is exact up to this, or to the number of diamonds
_AMOUNTS = frozenset(("diamonds", "recovered", *TOTALS))
_OF_A_ROLE = ("roles", "tokens")  # where one is written, the stock can follow only if both are known
_ROUNDS = ("accusations", "cancelled_accusations")  # exact only up to the numbers that the rules speak of


class Forgetting:
    def __init__(self, live: LiveRules, kept: Collection[Detail], known: Knowledge) -> None:
        self._live, self._kept, self._known, variant = live, kept, known, live.alone
        self._types: dict[Cell, Type] = {
            **dict.fromkeys((*COUNTERS, *_AMOUNTS, "box_diamonds", "jokers"), Type.NUMBER),
            **dict.fromkeys(PLACES, Type.PLACE),
            **{("memory", name): type for name, type in variant.scope.memory.items()},
            **{("player_memory", name): type for name, type in variant.scope.player_memory.items()},
            ("player_memory", SAW_DIAMONDS): Type.NUMBER,
            "accused": Type.PLAYER,
        }
        self._cells: dict[Cell, None] = {}  # of all statuses so far
        self._recalled: dict[Cell, Status] = {}
        self._unread = {"bag", "aside"} if Part.RESERVES not in live.read else set()
        self._made = Counter[Any](live.setup.mix) + Counter(variant.spares) + Counter(variant.deck.values())
        self._at_first: dict[Cell, int] = {  # exact up to this
            "jokers": live.setup.mix.get(JOKER, 0),
            "wealth": max(abs(role.wealth) for role in live.roles.values()),
        }
        self._most_pieces = sum(live.setup.mix.values()) + sum(variant.spares.values())
        self._believable = {rule.owner for rule in live.rules if can_idle(rule)}
        self._most_counted = min(max(live.numbers), _LARGE)
        self._large = max(_LARGE, variant.box[DIAMOND])
        makes_none = all(effect.only_moves for effect in live.effects if Part.AMOUNTS in effect.writes)
        self._most_diamonds = variant.box[DIAMOND] if makes_none else limits.NUMBER

    def recall(self, state: LazyState) -> None:
        """Give a state the statuses that the labels hold."""
        if STATUS not in self._kept:
            known, pins = self._known, state.pins
            self._recalled = {cell: Status(known, cell) for cell in self._cells if known.possibly(has, cell)}
            set_statuses(state, self._recalled)
            state.pins = pins

    def relabel(self, state: LazyState) -> tuple[dict[Hashable, int], Turnover]:
        """Gives the stock as it then is, and what has changed."""
        known, labels = self._known, self._known.labels
        gained, lost = list[Hashable](), list[Hashable](state.drawn)
        changes: dict[int, dict[Cell, Any]] = defaultdict(dict)
        for (name, player), value in state.written.items():
            for cell in _OF_A_ROLE if name in _OF_A_ROLE else ():
                known.read(cell, player)
            if name not in TOTALS:
                changes[player][name] = self._vague(state, name, player, value, gained)
        for player in {player for name, player in state.written if name in _AMOUNTS}:
            for total, parts in TOTALS.items():
                rest = state.cell(total, player) - sum([state.cell(part, player) for part in parts])
                changes[player][total] = self._vague_number(total, rest) if total == "wealth" else index(rest)
        statuses = [] if STATUS in self._kept else list(self._changed_statuses(state))
        robbed = sum(player for name, player in state.written if name == "loot")
        if known.looters & robbed and known.looters & robbed & known.possibly(has_loot, None):
            known.looters = 0
        made = []
        for name, value in changes.pop(0, {}).items():
            if name not in known.table:
                raise TooVague(EVERYTHING)
            known.table[name], change = labels.changed(known.table[name], (name, value))
            made.append(change)
        for player, cells in changes.items():
            known.split(player)
            lost += labels.common_pieces(known.alike[player])
            known.alike[player], change = labels.changed(known.alike[player], *cells.items())
            gained += labels.common_pieces(known.alike[player])
            made.append(change)
        for status, value, group in statuses:
            for players in known.split(group) if group else ():
                known.alike[players], change = labels.changed(known.alike[players], (status, value))
                made.append(change)
        state.written, state.changed, state.drawn = {}, 0, ()
        stock, most = known.stock.copy(), (2 << state.setup.players + self._most_pieces) - 1
        for piece in gained:
            stock[piece] = stock[piece] << 1 | 1
        for piece in lost:
            stock[piece] >>= 1
        for piece in gained:  # counting on one by one would take a round of the search for each
            if stock[piece] >> (self._made[piece[0] if isinstance(piece, tuple) else piece] or 1):
                stock[piece] = most
        return stock, Turnover(*[reduce(or_, bits) for bits in zip(*made, strict=True)])

    def _changed_statuses(self, state: LazyState) -> Iterator[tuple[Cell, Any, int]]:
        """A cell, its new value, and for whom."""
        groups: dict[Cell, Any] = {**dict.fromkeys(self._recalled, 0), **statuses_of(state)}
        for cell, group in groups.items():
            if group is not self._recalled.get(cell):
                self._cells[cell] = None
                is_edited = type(group) is Status and group.cell == cell
                members = group.more if is_edited else group & -1
                yield cell, True, members
                if cell in self._recalled:
                    yield cell, ABSENT, group.less if is_edited else state.everyone & ~members

    def _vague(self, state: LazyState, name: Cell, player: int, value: Any, unnamed: list[Hashable]) -> Any:
        """A value as a label holds it."""
        match self._types.get(name):
            case Type.NUMBER if name != "box_diamonds" or state.lap:  # once the stash is kept back
                return self._vague_number(name, value)
            case Type.PLAYER | Type.PLAYERS:
                others = value & ~(1 | player)
                state.pins = {key: group for key, group in state.pins.items() if key != (name, player)}
                if others:
                    state.pinned((name, player), lambda: value)
                return Somebody(bool(value & 1), bool(value & player), others.bit_count())
            case Type.PLACE if name in self._unread and name not in self._kept:
                return ()
            case Type.PLACE if len(value) > self._most_pieces:  # one piece has come from several places
                raise Impossible
            case Type.PLACE if name not in self._kept and (name != "box" or state.served != 1):
                unnamed += [piece for piece in value if piece in state.unnamed]
                return tuple(sorted([UNNAMED if piece in state.unnamed else piece for piece in value]))
            case Type.PLACE:
                return tuple(sorted(value))
        if name == "beliefs" and Part.BELIEFS not in self._live.read:
            return tuple([piece if piece in self._believable else UNNAMED for piece in value])
        return value

    def _vague_number(self, name: Cell, value: Any) -> Any:
        about = AMOUNTS if name in _AMOUNTS else TAKES if name == "box_diamonds" else name
        if about in self._kept:
            least = (self._most_counted if name in _ROUNDS else self._large) + 1
        elif name in self._at_first:
            least = self._at_first[name] + 1
        elif name in COUNTERS or name == "recovered":
            return Between(
                0, self._most_diamonds if name in ("stash", "recovered") else limits.NUMBER // 2, about
            )
        elif name in ("diamonds", "box_diamonds"):
            return Between(1, self._most_diamonds, about) if value > 0 else 0
        else:
            least = 1
        if value >= least:
            return Between(least, limits.NUMBER, about)
        return Between(-limits.NUMBER, -least, about) if value <= -least else index(value)
