"""The effects that move diamonds, items and tokens. Nothing is ever made or lost on the way."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from mafiacfg.language.code import Code
from mafiacfg.language.effect import Default, Effect, Kind, Problem, Transfer, TypeOf, argument
from mafiacfg.language.effects.players import POCKET_CHANGE
from mafiacfg.language.log import entry_kind
from mafiacfg.language.parts import Part, Parts, parts
from mafiacfg.language.players import PUBLIC, seats
from mafiacfg.language.state import State
from mafiacfg.language.trees import ME, NOBODY, Tree, Type
from mafiacfg.language.words.player import ROLE_CHANGE

SWAPPED = entry_kind("swapped", "seats", "Two players' pockets have changed places.")

_MOVED = POCKET_CHANGE | ROLE_CHANGE | {Part.TOKENS}
_ABOUT_SECRET = "Only the rule's holder sees it; the players concerned just find their pockets changed."
_ABOUT_UNSEEN = "Nobody sees it, and the players concerned believe that they have what they had."
_ABOUT_EXCEPT = "With `unseen`: these players do see it."
_ABOUT_GIFT = "The diamonds are his to keep: they count as wealth, but are no loot and are not missing."


class Moving(Effect):
    """The base of an effect that calls `Changes.move`. It declares all that a move can read and write."""

    reads = parts(Part.POCKETS, Part.TOKENS, Part.ROLES, Part.BOSS, Part.OUT, Part.AMOUNTS, Part.RECOVERED)
    writes = _MOVED | {Part.BOX, Part.BOX_DIAMONDS, Part.STASH, Part.STOLEN, Part.RECOVERED}
    only_moves, seen_by = True, "everyone"


class _Concealable(Moving):
    if TYPE_CHECKING:
        secret: bool
        unseen: bool
        onlookers: Tree | None

    format = 2

    def parts_written(self) -> Parts:
        return self.writes | (parts(Part.BELIEFS) if self.unseen else parts())

    @property
    def told(self) -> tuple[Tree, ...]:
        if self.unseen:
            return (self.onlookers,) if self.onlookers else ()
        return (*(self.moved[1:] if self.moved else self.trees()), *([ME] if self.secret else ()))

    def problems(self, type_of: TypeOf) -> Iterator[Problem]:
        if self.onlookers and (self.secret or not self.unseen):
            fix = "Write `unseen: yes`, and no `secret`."
            yield Problem("onlookers", "This goes only with `unseen`.", fix)

    def witnesses(self, code: Code) -> Callable[[State], int]:
        if self.unseen or self.secret:
            return code.value((self.onlookers or NOBODY) if self.unseen else ME)
        return lambda state: PUBLIC


class Give(_Concealable):
    """Move up to this many diamonds, or this item, or this role's token."""

    what: Tree = argument("give", (Type.NUMBER, Type.ITEM, Type.ROLE))
    source: Tree = argument(
        "from", Type.PLACE, "A player, `box`, `bag`, `stash` or `aside`.", default=Default.ME
    )
    target: Tree = argument("to", Type.PLACE, "The same.", default=Default.ME)
    keep_roles: bool = argument("keep_roles", Kind.FLAG, "Loot makes or unmakes no Thief.", default=False)
    secret: bool = argument("secret", Kind.FLAG, _ABOUT_SECRET, default=False)
    unseen: bool = argument("unseen", Kind.FLAG, _ABOUT_UNSEEN, default=False)
    onlookers: Tree | None = argument("except_by", Type.PLAYERS, _ABOUT_EXCEPT, default=None, format=3)
    gift: bool = argument("gift", Kind.FLAG, _ABOUT_GIFT, default=False, format=3)

    lack = "there is nobody to `give` from, or to"
    label, hint = "Move diamonds or a piece", "Between players, the box and the bag."

    def problems(self, type_of: TypeOf) -> Iterator[Problem]:
        yield from super().problems(type_of)
        if self.source == self.target:
            yield Problem("what", "This would go back where it came from.", "Add `from` or `to`.")
        if type_of(self.what) is not Type.NUMBER and ("stash_place",) in (self.source, self.target):
            yield Problem("what", "The stash holds only diamonds.")
        if self.gift and (type_of(self.what), type_of(self.target)) != (Type.NUMBER, Type.PLAYER):
            yield Problem("gift", "Only diamonds that go to a player can be a gift.", "Take this out.")

    def parts_read(self, type_of: TypeOf) -> Parts:
        unread = () if type_of(self.what) is Type.NUMBER else (Part.AMOUNTS, Part.RECOVERED)
        return self.reads.difference(unread)

    def hands_out(self, type_of: TypeOf) -> set[Type]:
        return {type_of(self.what)} - {Type.NUMBER}

    @property
    def moved(self) -> Transfer:
        return Transfer(self.what, self.source, self.target)

    def lay_out(self, code: Code) -> None:
        what, sources, targets = map(code.value, (self.what, self.source, self.target))
        witnesses, is_number = self.witnesses(code), code.type_of(self.what) is Type.NUMBER
        move = partial(code.changes.move, unseen=self.unseen, keep_roles=self.keep_roles, is_gift=self.gift)

        def give(state: State) -> None:
            source, target, thing = sources(state), targets(state), what(state)
            if source and target:
                diamonds, pieces = (thing, ()) if is_number else (0, (thing,))
                move(state, source, target, diamonds, pieces, witnesses=witnesses(state))
            else:
                code.found_nobody(state, self)

        code.step(give)


class Swap(_Concealable):
    """These two players change pockets: tokens, loot and items, and with them roles and teams."""

    who: Tree = argument("swap", Type.PLAYERS)
    secret: bool = argument("secret", Kind.FLAG, _ABOUT_SECRET, default=False)
    unseen: bool = argument("unseen", Kind.FLAG, _ABOUT_UNSEEN, default=False)
    onlookers: Tree | None = argument("except_by", Type.PLAYERS, _ABOUT_EXCEPT, default=None, format=3)

    reads, writes = parts(Part.ROLES, Part.TEAMS, Part.POCKETS), _MOVED
    label, hint = "Swap pockets", "Two players exchange all that they took."
    lack = "there are not just two players to `swap`, both of whom have had the box"

    @property
    def swapped(self) -> Tree:
        return self.who

    def lay_out(self, code: Code) -> None:
        players, changes, witnesses = code.value(self.who), code.changes, self.witnesses(code)

        def swap(state: State) -> None:
            pair = seats(group := players(state))
            if len(pair) != 2 or group & ~state.served:  # he has yet to get the box
                code.found_nobody(state, self)
                return
            state.log.append((seeing := witnesses(state), SWAPPED, pair))
            changes.swap(state, pair, seeing if self.unseen else PUBLIC)

        code.step(swap)
