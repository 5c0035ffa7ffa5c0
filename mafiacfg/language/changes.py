"""The changes that the theft and the effects are made of. Each keeps the totals right.

A player is shown what changes for him, unless he is `unaware`: then only the referee is.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import Any

from mafiacfg.language.log import GAVE, GIFTED
from mafiacfg.language.parts import EVERYTHING, Part, Parts
from mafiacfg.language.players import (
    ASIDE,
    BOX,
    PUBLIC,
    REFEREE,
    STASH,
    readable,
    seat_of,
    seats,
    without_one,
)
from mafiacfg.language.rulebook import Rulebook
from mafiacfg.language.state import State
from mafiacfg.language.trees import Tree, Type

FRAMED_AS = "framed as"  # among a player's memories, under a name that no file's memory can have


class Changes:
    def __init__(self, variant: Rulebook, value: Callable[[Tree], Callable[[State], Any]]) -> None:
        self._variant, self._roles = variant, variant.roles
        self.has_audience = True  # a search has none, and need not look up what players would be shown
        self.disguises = {id: role.in_box_as for id, role in variant.roles.items() if role.in_box_as}
        self._seen_as = [(id, role.seen_as) for id, role in variant.roles.items() if role.seen_as]
        self._comes_with = {id: (it.team, it.wealth, it.memory) for id, it in variant.roles.items()}
        self._first_memory = {
            id: [(name, value(memory.initial)) for name, memory in role.memory.items()]
            for id, role in variant.roles.items()
        }

    def worth(self, items: Iterable[str]) -> int:
        return sum([self._variant.items[item].worth for item in items])

    def as_they_look(self, pieces: tuple[str, ...]) -> tuple[str, ...]:
        """To one who looks in the box or the bag."""
        return tuple(sorted([self.disguises.get(id, id) for id in pieces])) if self.disguises else pieces

    def show_box(self, state: State, witnesses: int) -> None:
        state.show_box(witnesses, self.as_they_look)

    def move(
        self,
        state: State,
        source: int,
        target: int,
        diamonds: int = 0,
        pieces: Iterable[str] = (),
        *,
        witnesses: int = PUBLIC,
        unseen: bool = False,
        keep_roles: bool = False,
        is_gift: bool = False,
    ) -> None:
        """As much of this as `source` has goes to `target`, with all that follows from that.

        Each is one player, BOX, BAG, STASH or ASIDE. The witnesses are shown `gave`, and the flags are those
        of the effect `give`.
        """
        ends = (source, target)
        if any(end > 0 and end & end - 1 for end in ends):
            raise ValueError("`move` takes one player, `1 << seat`. Use `code.on_each` for a group.")
        if not (source and target):
            return
        diamonds, pieces = self._movable(state, source, target, diamonds, tuple(pieces))
        state.log.append((witnesses, GAVE, *[readable(end, Type.PLACE) for end in ends], diamonds, pieces))
        if not (diamonds or pieces):
            return
        concerned = [seat_of(end) for end in ends if end > 0]
        self._prepare(state, concerned, witnesses if unseen else PUBLIC)
        had_loot = [bool(state.loot[seat]) for seat in concerned]
        items = tuple([piece for piece in pieces if piece not in self._roles])
        if diamonds or items:
            self._move_loot(state, source, target, diamonds, items, is_gift)
        if is_gift and not (unseen or witnesses & target):
            state.log.append((target, GIFTED, seat_of(target), diamonds))
        for token in (tokens := [piece for piece in pieces if piece in self._roles]):
            self._move_token(state, source, target, token)
        for seat, had in zip(concerned, had_loot, strict=True):
            if not keep_roles and (had != bool(state.loot[seat]) or tokens):
                self.follow_loot(state, seat)

    def _movable(
        self, state: State, source: int, target: int, diamonds: int, pieces: tuple[str, ...]
    ) -> tuple[int, tuple[str, ...]]:
        if source == target:
            return 0, ()
        found: tuple[str, ...] = ()
        for piece in pieces if target != STASH else ():
            has_room = target < 0 or piece not in self._roles or target & state.served  # he has had the box
            if has_room and state.pieces_at(source).count(piece) > found.count(piece):
                found += (piece,)
        return 0 if pieces and not diamonds else max(min(diamonds, state.diamonds_at(source)), 0), found

    def _prepare(self, state: State, concerned: Iterable[int], aware: int) -> None:
        """Each sees his pockets change, or goes on believing in what he had."""
        for seat in concerned:
            (self.undeceive if aware & 1 << seat else self.deceive)(state, seat)

    def _move_loot(
        self, state: State, source: int, target: int, diamonds: int, items: tuple[str, ...], is_gift: bool
    ) -> None:
        worth = diamonds + self.worth(items)
        state.stolen += worth * ((source < 0) - (target < 0))
        if source < 0:
            state.take_from(source, diamonds, items)
        else:
            seat = seat_of(source)
            own, left = min(diamonds, state.diamonds[seat]), reduce(without_one, items, state.items[seat])
            self._add_to_own(state, seat, own - diamonds)
            self._fill_pocket(state, seat, state.diamonds[seat] - own, left)
        if target < 0:
            state.add_to(target, diamonds, items)
        elif is_gift or (target == state.boss and worth):
            self._credit(state, seat_of(target), diamonds, items)
        else:
            self._add_to_pocket(state, seat_of(target), diamonds, items)

    def _move_token(self, state: State, source: int, target: int, token: str) -> None:
        """A player has one token at most, so the one that he had goes to where the new one came from."""
        former = state.tokens[seat_of(target)] if target > 0 else None
        if source < 0:
            state.take_from(source, 0, (token,))
            state.add_to(source, 0, (former,) if former else ())
        else:
            self._give_token(state, seat_of(source), former)
        if target < 0:
            state.add_to(target, 0, (token,))
        else:
            self._give_token(state, seat_of(target), token)

    def swap(self, state: State, pair: Sequence[int], aware: int = PUBLIC) -> None:
        """Two seats change pockets, and with them roles and teams."""
        self._prepare(state, pair, aware)
        columns = state.diamonds, state.items, state.tokens, state.roles, state.teams
        pockets: list[Any] = [[column[seat] for column in columns] for seat in pair]
        for seat, (diamonds, items, token, role, team) in zip(pair, reversed(pockets), strict=True):
            self._fill_pocket(state, seat, diamonds, items)
            state.tokens[seat] = token
            if role != state.roles[seat]:
                self.give_role(state, seat, role)
            if team != state.teams[seat]:
                self.give_team(state, seat, team)

    def recover(self, state: State, seat: int) -> None:
        """The boss gets all his loot. He stays what he was caught as."""
        diamonds, held, items = state.diamonds[seat], state.items[seat], self._variant.items
        self.undeceive(state, seat)
        self._fill_pocket(state, seat, 0, held and tuple([id for id in held if not items[id].worth]))
        self._credit(state, seat_of(state.boss), diamonds, held and [id for id in held if items[id].worth])

    def discard(self, state: State, seat: int, item: str) -> None:
        """It still counts as stolen, and he stays what he was."""
        self.undeceive(state, seat)
        self._fill_pocket(state, seat, state.diamonds[seat], without_one(state.items[seat], item))
        state.add_to(ASIDE, 0, (item,))

    def take_loot(self, state: State, seat: int, diamonds: int, items: tuple[str, ...]) -> None:
        """From the box, on his turn with it. The theft then gives him his role."""
        for item in items:
            state.box = without_one(state.box, item)
        state.box_diamonds -= diamonds
        state.stolen += self._add_to_pocket(state, seat, diamonds, items)

    def put_loot_back(self, state: State, seat: int) -> None:
        """Likewise."""
        diamonds, items = state.diamonds[seat], state.items[seat]
        if diamonds or items:
            state.add_to(BOX, diamonds, items)
            state.stolen += self._fill_pocket(state, seat, 0, ())

    def give_role(self, state: State, seat: int, id: str) -> None:
        """The role comes with its team, its wealth and its memory."""
        player = 1 << seat
        team, wealth, memory = self._comes_with[id]
        if former := state.roles[seat]:
            state.note_holder(former, player, has_it=False)
            state.wealth[seat] -= self._roles[former].wealth
        state.note_holder(id, player)
        state.roles[seat] = id
        state.teams[seat] = team
        if wealth:
            state.wealth[seat] += wealth
        if memory:
            self._start_memory(state, seat, id)
        state.log.append((player & ~state.unaware if self.has_audience else player, "role", seat, id))

    def give_team(self, state: State, seat: int, team: str | None) -> None:
        state.teams[seat] = team
        state.log.append((self._if_aware(state, 1 << seat), "team", seat, team))

    def _give_token(self, state: State, seat: int, token: str | None) -> None:
        """With its role. A player who is left without one is what his loot makes him."""
        theft = self._variant.theft
        state.tokens[seat] = token
        without = None if state.loot[seat] else theft.empty_role
        self.give_role(state, seat, token or without or theft.loot_role)

    def follow_loot(self, state: State, seat: int) -> None:
        """Loot makes a Thief, who lays his token aside; a Thief who has lost it all has empty hands."""
        theft, role = self._variant.theft, state.roles[seat]
        if role in (None, theft.boss_role) or 1 << seat & (state.boss | state.out):
            return
        if not state.loot[seat]:
            if role == theft.loot_role and theft.empty_role:
                self.give_role(state, seat, theft.empty_role)
        elif not self.keeps_token(state, seat):
            if token := state.tokens[seat]:
                state.add_to(ASIDE, 0, (token,))
                state.tokens[seat] = None
            if role != theft.loot_role:
                self.give_role(state, seat, theft.loot_role)

    def keeps_token(self, state: State, seat: int) -> bool:
        """Whether he has one that may go together with loot."""
        role = self._roles.get(state.tokens[seat] or "")
        return bool(role and (self._variant.theft.token_with_diamonds or role.diamonds_with_token))

    def _fill_pocket(self, state: State, seat: int, diamonds: int, items: tuple[str, ...]) -> int:
        """Make these what a seat holds, and give by how much his loot grew."""
        player, loot = 1 << seat, diamonds
        for item in state.items[seat]:
            state.note_holder(item, player, has_it=False)
        for item in items:
            state.note_holder(item, player)
            loot += self._variant.items[item].worth
        gain = loot - state.loot[seat]
        state.diamonds[seat], state.items[seat], state.loot[seat] = diamonds, items, loot
        state.wealth[seat] += gain
        state.missing += gain
        state.log.append((self._if_aware(state, player), "pocket", seat, diamonds, items))
        return gain

    def _add_to_pocket(self, state: State, seat: int, diamonds: int, items: tuple[str, ...]) -> int:
        if held := state.items[seat]:
            items = tuple(sorted(held + items))
        return self._fill_pocket(state, seat, state.diamonds[seat] + diamonds, items)

    def _credit(self, state: State, seat: int, diamonds: int, items: Sequence[str]) -> None:
        """The items count as his wealth, but leave the game."""
        self._add_to_own(state, seat, diamonds)
        if items:
            state.wealth[seat] += self.worth(items)
            state.add_to(ASIDE, 0, items)

    def _add_to_own(self, state: State, seat: int, diamonds: int) -> None:
        """To the diamonds that are his by right, and so are no loot."""
        state.put("recovered", seat, state.recovered[seat] + diamonds)
        state.wealth[seat] += diamonds

    def frame(self, state: State, seat: int, role: str | None) -> None:
        state.player_memory[FRAMED_AS, seat] = role

    def as_seen(self, state: State, by: int) -> State:
        """The table as a look shows it, only to be read. Whoever looks knows what he is himself."""
        table, others = state, state.served & ~by
        looks = {seat: shown for id, shown in self._seen_as for seat in seats(state.holding(id, others))}
        for seat in seats(others) if self._variant.can_frame else looks:
            if shown := state.player_memory.get((FRAMED_AS, seat)) or looks.get(seat):
                table = table.copy()
                table.note_holder(state.roles[seat] or "", 1 << seat, has_it=False)
                table.note_holder(shown, 1 << seat)
                table.roles[seat], table.teams[seat] = shown, self._roles[shown].team
                if state.tokens[seat]:
                    table.tokens[seat] = None if shown in self._variant.theft.tokenless_roles else shown
        return table

    def _if_aware(self, state: State, player: int) -> int:
        return player & ~state.unaware if self.has_audience else player

    def deceive(self, state: State, seat: int) -> None:
        """He goes on believing in what he has now."""
        if state.roles[seat] and not state.unaware & 1 << seat:
            self._believe(state, seat, (state.roles[seat], *state.items[seat]))

    def make_believe(self, state: State, seat: int, role: str) -> None:
        """He is shown a role that he does not get."""
        items = state.beliefs[seat][1:] if state.unaware & 1 << seat else state.items[seat]
        self._believe(state, seat, (role, *items))
        self._start_memory(state, seat, role)
        state.log += [(REFEREE, "believes", seat, role), (1 << seat, "role", seat, role)]

    def undeceive(self, state: State, seat: int) -> None:
        """He looks in his pockets."""
        if state.unaware & 1 << seat:
            self.show_own(state, seat, EVERYTHING)

    def show_own(self, state: State, seat: int, shown: Parts) -> None:
        """He learns what is in his pocket, his role or his team, and believes that from now on."""
        player, sees_pocket, sees_role = 1 << seat, Part.POCKETS in shown, Part.ROLES in shown
        if self.has_audience and sees_pocket:
            state.log.append((player, "pocket", seat, state.diamonds[seat], state.items[seat]))
        if self.has_audience and (role := state.roles[seat]):
            if sees_role:
                state.log.append((player, "role", seat, role))
            if state.teams[seat] != self._roles[role].team if sees_role else Part.TEAMS in shown:
                state.log.append((player, "team", seat, state.teams[seat]))
        if not state.unaware & player:
            return
        if sees_pocket and sees_role:
            state.unaware &= ~player
            state.put("beliefs", seat, ())
        else:
            believed, *items = state.beliefs[seat]
            items = [*state.items[seat]] if sees_pocket else items
            self._believe(state, seat, (state.roles[seat] if sees_role else believed, *items))

    def _believe(self, state: State, seat: int, pieces: tuple[str | None, ...]) -> None:
        state.unaware |= 1 << seat
        state.beliefs = state.beliefs or ((),) * state.setup.players
        state.put("beliefs", seat, pieces)

    def _start_memory(self, state: State, seat: int, role: str) -> None:
        """An unaware player keeps what he remembers under the same name, or he would notice."""
        for name, initial in self._first_memory[role]:
            if not (state.unaware & 1 << seat and (name, seat) in state.player_memory):
                state.player_memory[name, seat] = initial(state)
