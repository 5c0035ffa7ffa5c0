"""The effects in which a player, or chance, picks a value."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import TYPE_CHECKING, Any

from mafiacfg.base import limits
from mafiacfg.base.errors import EndlessRules
from mafiacfg.language.code import Code
from mafiacfg.language.effect import Default, Effect, Kind, Problem, TypeOf, argument
from mafiacfg.language.log import FORCED
from mafiacfg.language.parts import parts
from mafiacfg.language.players import (
    CHANCE,
    PUBLIC,
    REFEREE,
    seat_moves,
    seat_of,
    seats,
)
from mafiacfg.language.rulebook import Rulebook
from mafiacfg.language.state import State
from mafiacfg.language.trees import Tree, Type
from mafiacfg.language.vocabulary import LIST_OF

NUMBERS = range(limits.DIAMONDS + 1)  # that can be picked
FROM = (Type.PLAYERS, *LIST_OF.values(), Type.NUMBER)
ABOUT_FROM = "The group or list to pick from, or the lowest number. Left out: any answer, team or ending."
ABOUT_TO = "The highest number."
ABOUT_COUNT = "How many players are picked."

_FROM_FOR = {
    Type.PLAYER: (Type.PLAYERS, "suspects"),
    Type.PLAYERS: (Type.PLAYERS, "suspects"),
    Type.ROLE: (Type.ROLES, "[thief, loyal]"),
    Type.NUMBER: (Type.NUMBER, "0, to: 5"),
    **{held: (LIST_OF[held], "") for held in (Type.ANSWER, Type.TEAM, Type.ENDING)},
    Type.YES_NO: (None, ""),
}
_FIRST_VALUES = {
    Type.PLAYERS: "`nobody`",
    Type.ROLES: "a role",
    Type.NUMBER: "`0`",
    Type.ANSWERS: "its answers",
    Type.TEAMS: "a team",
    Type.ENDINGS: "an ending",
}


class Pick(Effect):
    """What `choose`, `roll` and `vote` share: a slot, and the moves that offer its values."""

    if TYPE_CHECKING:
        slot: Tree
        candidates: Tree | None
        highest: Tree | None
        move: str
        secret: bool

    runs_when_idle, lack = True, "there is nothing to pick from, or nobody to store the pick for"

    @property
    def picked(self) -> int:
        return getattr(self, "count", 1)

    @property
    def written(self) -> Tree:
        return ("roles", self.candidates or 0, getattr(self, "tie", None) or 0)

    @property
    def weighted_by(self) -> Tree | None:
        """If several players pick one value together, the votes that each has, as `it`."""
        return None

    @property
    def bounds(self) -> tuple[Tree | None, Tree | None]:
        return self.candidates, self.highest

    def problems(self, type_of: TypeOf) -> Iterator[Problem]:
        held, (candidates, highest) = type_of(self.slot), self.bounds
        if held not in _FROM_FOR:
            yield Problem("slot", f"This holds {held.phrase}, which cannot be picked.")
            return
        wanted, sample = _FROM_FOR[held]
        if candidates is None and sample:
            yield Problem("slot", f"A pick of {held.phrase} needs `from`.", f"Add, say, `from: {sample}`.")
        elif candidates is not None and not (wanted and type_of(candidates).fits(wanted)):
            given = Type.PLAYERS if type_of(candidates) is Type.PLAYER else type_of(candidates)
            fix = f"Give the memory {_FIRST_VALUES[given]} as its first value."
            yield Problem("slot", f"The pick is from {given.phrase}, but this holds {held.phrase}.", fix)
        elif (highest is None) == (held is Type.NUMBER):
            yield Problem("slot", "A pick of a number, and no other, has `from` and `to`.")
        elif any(type(bound) is int and bound not in NUMBERS for bound in self.bounds):
            yield Problem("slot", f"A number that is picked lies between 0 and {NUMBERS[-1]}.")
        elif self.picked > 1 and held is not Type.PLAYERS:
            yield Problem(
                "count", "Only a group can hold several picks.", "Give the memory `[]` to start with."
            )

    def needs_format(self, type_of: TypeOf) -> int:
        held = type_of(self.slot)
        return 3 if held in (Type.TEAM, Type.ENDING) else self.format if held.fits(Type.PLAYERS) else 2

    def values(self, code: Code) -> Callable[[State], Any]:
        """The group to pick from, or the other values, in which one that comes twice is twice as likely."""
        held, (candidates, highest) = code.type_of(self.slot), self.bounds
        if candidates is None:
            answers = (True, False) if held is Type.YES_NO else code.variant.answers_of(self.slot)
            return lambda state: answers
        lowest = code.value(candidates)
        if highest is None:
            return lowest
        most = code.value(highest)
        return lambda state: NUMBERS[max(lowest(state), 0) : max(most(state) + 1, 0)]

    def offer(self, code: Code) -> Callable[[State], dict[str, Any]]:
        """The moves, each with its value."""
        values, word, count = self.values(code), self.move, self.picked
        if code.type_of(self.slot).fits(Type.PLAYERS):
            return lambda state: _group_moves(word, values(state), count)
        return lambda state: value_moves(word, values(state))

    def every_move(self, variant: Rulebook, everyone: int) -> Iterable[str]:
        if (held := variant.type_of(self.slot)).fits(Type.PLAYERS):
            sizes = range(self.picked, 0, -1)
            return (move for size in sizes for move in _group_moves(self.move, everyone, size))
        lowest, highest = (bound if type(bound) is int else None for bound in self.bounds)
        every: dict[Type, Iterable[Any]] = {
            Type.NUMBER: NUMBERS[lowest : None if highest is None else highest + 1],
            Type.YES_NO: (True, False),
            Type.ROLE: variant.roles,
            Type.ANSWER: variant.answers,
        }
        return value_moves(self.move, every[held] if held in every else variant.answers_of(self.slot))

    def store(self, code: Code) -> Callable[[State, Any], int]:
        """Writes the value. With None, a slot for players is emptied and any other is left."""
        write, following = code.writer(self.slot), code.following
        is_players = code.type_of(self.slot).fits(Type.PLAYERS)

        def store(state: State, value: Any) -> int:
            if value is None and is_players:
                write(state, 0)
            if value is None or not write(state, value):
                code.found_nobody(state, self)
            return following

        return store


def value_moves(word: str, values: Iterable[Any]) -> dict[str, Any]:
    spelt = ((("yes" if value else "no") if isinstance(value, bool) else value, value) for value in values)
    return {f"{word} {text}": value for text, value in spelt if value is not None}


@lru_cache(maxsize=1024)
def _group_moves(word: str, group: int, count: int) -> dict[str, int]:
    if count == 1 or not group:
        return seat_moves(word, group)
    if comb(group.bit_count(), count) > limits.MOVES_PER_TURN:
        raise EndlessRules(f"A pick can be made in more than {limits.MOVES_PER_TURN:,} ways.")
    picks = combinations(seats(group), min(count, group.bit_count()))
    return {" ".join([word, *map(str, pick)]): sum(1 << seat for seat in pick) for pick in picks}


class Choose(Pick):
    """A player picks a value for this memory, or for `boss`. He is asked only if there is a choice."""

    slot: Tree = argument("choose", Kind.SLOT)
    candidates: Tree | None = argument("from", FROM, ABOUT_FROM, default=None)
    by: Tree = argument("by", Type.PLAYER, "Who picks.", default=Default.ME_OR_BOSS)
    move: str = argument("move", Kind.MOVE, "The word of the move.", default="choose")
    secret: bool = argument("secret", Kind.FLAG, "The others learn nothing of it.", default=False)
    highest: Tree | None = argument("to", Type.NUMBER, ABOUT_TO, default=None, format=2)
    count: int = argument("count", Kind.COUNT, ABOUT_COUNT, default=1, format=2)

    format, reads, writes, asks, seen_by = 1, parts(), parts(), True, "everyone"
    label = "A player picks"
    hint = "Another player, a number, a role or a word. Later steps can use the pick."
    lack = "there is nothing to choose from, or nobody to do the choosing"

    def lay_out(self, code: Code) -> None:
        offer, store, by = self.offer(code), self.store(code), code.value(self.by)
        ask = code.question("choose", store, self.move, code.type_of(self.slot), self)

        def choose(state: State) -> int:
            moves = offer(state) if (chooser := by(state)) else {}
            if len(moves) > 1:
                witnesses = chooser if self.secret else PUBLIC
                return ask(state, seat_of(chooser), moves, witnesses, witnesses)
            state.log += [(REFEREE, FORCED, seat_of(chooser), move) for move in moves]
            return store(state, next(iter(moves.values()), None))

        code.add(choose)


class Roll(Pick):
    """Chance picks a value for this memory: a die, a coin, a player or a role."""

    slot: Tree = argument("roll", Kind.SLOT)
    sides: Tree | None = argument("sides", Type.NUMBER, "A die, from 1 to this number.", default=None)
    candidates: Tree | None = argument("from", FROM, ABOUT_FROM, default=None)
    highest: Tree | None = argument("to", Type.NUMBER, ABOUT_TO, default=None)
    count: int = argument("count", Kind.COUNT, ABOUT_COUNT, default=1)
    move: str = argument("move", Kind.MOVE, "The word of the move.", default="roll")
    secret: bool = argument("secret", Kind.FLAG, "Nobody sees it, not even the rule's holder.", default=False)

    format, reads, writes, by_chance, seen_by = 2, parts(), parts(), True, "everyone"
    label, hint = "Leave it to chance", "A die, a coin or a player drawn by lot."

    @property
    def bounds(self) -> tuple[Tree | None, Tree | None]:
        return (self.candidates, self.highest) if self.sides is None else (1, self.sides)

    def problems(self, type_of: TypeOf) -> Iterator[Problem]:
        if self.sides is not None and (self.candidates, self.highest) != (None, None):
            yield Problem("sides", "`sides` takes the place of `from` and `to`.")
        yield from super().problems(type_of)

    def lay_out(self, code: Code) -> None:
        offer, store = self.offer(code), self.store(code)
        held, witnesses = code.type_of(self.slot), REFEREE if self.secret else PUBLIC
        values, remark = (None, ()) if held.fits(Type.PLAYERS) else (self.values(code), (held.value,))
        ask = code.question("chance", store, self.move, held, self)

        def roll(state: State) -> int:
            if len(moves := offer(state)) > 1:
                times = Counter(values(state)) if values else None
                odds = tuple(times[value] for value in moves.values()) if times else ()
                return ask(state, CHANCE, moves, witnesses, witnesses, odds)
            state.log += [(witnesses, "move", CHANCE, move, *remark) for move in moves]
            state.log += [(REFEREE, FORCED, CHANCE, move) for move in moves]
            return store(state, next(iter(moves.values()), None))

        code.add(roll)
