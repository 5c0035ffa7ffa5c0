"""The effects that move diamonds, items and tokens. Nothing is ever made or lost on the way."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from mafiacfg.language.changes import Changes
from mafiacfg.language.code import Code
from mafiacfg.language.effect import Default, Effect, Kind, Problem, Transfer, TypeOf, argument, effect
from mafiacfg.language.effects.players import POCKET_CHANGE
from mafiacfg.language.log import entry_kind
from mafiacfg.language.parts import Part, Parts, parts
from mafiacfg.language.players import PUBLIC, STASH, readable, seat_of, seats, without_one
from mafiacfg.language.state import State
from mafiacfg.language.trees import ME, NOBODY, Tree, Type
from mafiacfg.language.words.player import ROLE_CHANGE

GAVE = entry_kind("gave", "source target diamonds pieces", "What was moved. A place is a seat, or its name.")
SWAPPED = entry_kind("swapped", "seats", "Two players' pockets have changed places.")

_MOVED = POCKET_CHANGE | ROLE_CHANGE | {Part.TOKENS}
_PLACES = parts(Part.BOX, Part.BOX_DIAMONDS, Part.STASH, Part.STOLEN, Part.RECOVERED)
_ABOUT_SECRET = "Only the rule's holder sees it; the players concerned just find their pockets changed."
_ABOUT_UNSEEN = "Nobody sees it, and the players concerned believe that they have what they had."
_ABOUT_EXCEPT = "With `unseen`: these players do see it."
_ABOUT_GIFT = "The diamonds are his to keep: they count as wealth, but are no loot and are not missing."


class _Moving(Effect):
    if TYPE_CHECKING:
        secret: bool
        unseen: bool
        onlookers: Tree | None

    format, only_moves, seen_by = 2, True, "everyone"

    def parts_written(self) -> Parts:
        return self.writes | (parts(Part.BELIEFS) if self.unseen else parts())

    @property
    def told(self) -> tuple[Tree, ...]:
        if self.unseen:
            return (self.onlookers,) if self.onlookers else ()
        return (*(self.moved[1:] if self.moved else self.trees()), *([ME] if self.secret else ()))

    def problems(self, type_of: TypeOf) -> Iterator[Problem]:
        if self.onlookers and (self.secret or not self.unseen):
            yield Problem(
                "onlookers", "This goes only with `unseen`.", "Write `unseen: yes`, and no `secret`."
            )

    def witnesses(self, code: Code) -> Callable[[State], int]:
        if self.unseen or self.secret:
            return code.value((self.onlookers or NOBODY) if self.unseen else ME)
        return lambda state: PUBLIC

    def prepare(self, changes: Changes, state: State, concerned: Sequence[int], witnesses: int) -> None:
        """Each sees his pockets change, or goes on believing in what he had."""
        for seat in concerned:
            is_unseen = self.unseen and not witnesses & 1 << seat
            (changes.deceive if is_unseen else changes.undeceive)(state, seat)


@effect
class Give(_Moving):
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

    writes, lack = _MOVED | _PLACES, "there is nobody to `give` from, or to"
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
        amounts = (Part.AMOUNTS, Part.RECOVERED) if type_of(self.what) is Type.NUMBER else ()
        return parts(Part.POCKETS, Part.TOKENS, Part.ROLES, Part.BOSS, Part.OUT, *amounts)

    def hands_out(self, type_of: TypeOf) -> set[Type]:
        return {type_of(self.what)} - {Type.NUMBER}

    @property
    def moved(self) -> Transfer:
        return Transfer(self.what, self.source, self.target)

    def lay_out(self, code: Code) -> None:
        what, sources, targets = map(code.value, (self.what, self.source, self.target))
        changes, move, witnesses = code.changes, _MOVERS[code.type_of(self.what)], self.witnesses(code)
        if self.gift:
            move = partial(_move_loot, is_gift=True)

        def give(state: State) -> None:
            source, target, thing = sources(state), targets(state), what(state)
            if not (source and target):
                code.found_nobody(state, self)
                return
            diamonds, pieces = _available(state, source, target, thing, is_token=move is _move_token)
            places = readable(source, Type.PLACE), readable(target, Type.PLACE)
            state.log.append((seeing := witnesses(state), GAVE, *places, diamonds, pieces))
            if diamonds or pieces:
                concerned = [seat_of(place) for place in (source, target) if place > 0]
                self.prepare(changes, state, concerned, seeing)
                had_loot = [bool(state.loot[seat]) for seat in concerned]
                move(changes, state, source, target, diamonds, pieces)
                for seat, had in zip(concerned, had_loot, strict=True):
                    if not self.keep_roles and (had != bool(state.loot[seat]) or move is _move_token):
                        changes.follow_loot(state, seat)

        code.step(give)


def _available(
    state: State, source: int, target: int, thing: Any, *, is_token: bool
) -> tuple[int, tuple[str, ...]]:
    if source == target:
        return 0, ()
    if isinstance(thing, int):
        return max(min(thing, state.diamonds_at(source)), 0), ()
    # A token is for a player who has had his turn with the box.
    has_room = target != STASH and (target < 0 or not is_token or target & state.served)
    return 0, (thing,) if has_room and thing in state.pieces_at(source) else ()


def _move_loot(
    changes: Changes,
    state: State,
    source: int,
    target: int,
    diamonds: int,
    items: tuple[str, ...],
    is_gift: bool = False,
) -> None:
    worth = diamonds + changes.worth(items)
    state.stolen += worth * ((source < 0) - (target < 0))
    if source < 0:
        state.take_from(source, diamonds, items)
    else:
        seat = seat_of(source)
        own, left = min(diamonds, state.diamonds[seat]), state.items[seat]
        changes.add_to_own(state, seat, own - diamonds)
        changes.fill_pocket(
            state, seat, state.diamonds[seat] - own, without_one(left, *items) if items else left
        )
    if target < 0:
        state.add_to(target, diamonds, items)
    elif is_gift:
        changes.add_to_own(state, seat_of(target), diamonds)
    elif target == state.boss and worth:
        changes.credit_boss(state, diamonds, items)
    else:
        changes.add_to_pocket(state, seat_of(target), diamonds, items)


def _move_token(
    changes: Changes, state: State, source: int, target: int, _: int, tokens: tuple[str, ...]
) -> None:
    """A player has one token at most, so the one that he had goes to where the new one came from."""
    former = state.tokens[seat_of(target)] if target > 0 else None
    if source < 0:
        state.take_from(source, 0, tokens)
        state.add_to(source, 0, (former,) if former else ())
    else:
        changes.give_token(state, seat_of(source), former)
    if target < 0:
        state.add_to(target, 0, tokens)
    else:
        changes.give_token(state, seat_of(target), tokens[0])


_MOVERS: dict[Type, Callable[..., None]] = {
    Type.NUMBER: _move_loot,
    Type.ITEM: _move_loot,
    Type.ROLE: _move_token,
}


@effect
class Swap(_Moving):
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
            self.prepare(changes, state, pair, seeing)
            columns = state.diamonds, state.items, state.tokens, state.roles, state.teams
            pockets: list[Any] = [[column[seat] for column in columns] for seat in pair]
            for seat, (diamonds, items, token, role, team) in zip(pair, reversed(pockets), strict=True):
                changes.fill_pocket(state, seat, diamonds, items)
                state.tokens[seat] = token
                if role != state.roles[seat]:
                    changes.give_role(state, seat, role)
                if team != state.teams[seat]:
                    changes.give_team(state, seat, team)

        code.step(swap)
