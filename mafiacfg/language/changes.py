"""The changes to a player that the theft and the effects are made of. Each keeps the totals right.

A player is shown what changes for him, unless he is `unaware`: then only the referee is.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from mafiacfg.language.parts import EVERYTHING, Part, Parts
from mafiacfg.language.players import ASIDE, REFEREE, seat_of, seats
from mafiacfg.language.rulebook import Rulebook
from mafiacfg.language.state import State
from mafiacfg.language.trees import Tree

FRAMED_AS = "framed as"  # among a player's memories, under a name that no file's memory can have


class Changes:
    has_audience = True  # a search has none, and need not look up what players would be shown

    def __init__(self, variant: Rulebook, value: Callable[[Tree], Callable[[State], Any]]) -> None:
        self._variant, self._roles = variant, variant.roles
        self.disguises = {id: role.in_box_as for id, role in variant.roles.items() if role.in_box_as}
        self._seen_as = [(id, role.seen_as) for id, role in variant.roles.items() if role.seen_as]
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

    def give_role(self, state: State, seat: int, id: str) -> None:
        """The role comes with its team, its wealth and its memory."""
        player, role = 1 << seat, self._roles[id]
        if former := state.roles[seat]:
            state.note_holder(former, player, has_it=False)
            state.wealth[seat] -= self._roles[former].wealth
        state.note_holder(id, player, has_it=True)
        state.roles[seat], state.teams[seat] = id, role.team
        if role.wealth:
            state.wealth[seat] += role.wealth
        if role.memory:
            self._start_memory(state, seat, id)
        state.log.append((self._if_aware(state, player), "role", seat, id))

    def give_team(self, state: State, seat: int, team: str | None) -> None:
        state.teams[seat] = team
        state.log.append((self._if_aware(state, 1 << seat), "team", seat, team))

    def give_token(self, state: State, seat: int, token: str | None) -> None:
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
        token = state.tokens[seat]
        return bool(
            token and (self._variant.theft.token_with_diamonds or self._roles[token].diamonds_with_token)
        )

    def fill_pocket(self, state: State, seat: int, diamonds: int, items: tuple[str, ...]) -> int:
        """Make these what a seat holds, and give by how much his loot grew."""
        player, loot = 1 << seat, diamonds
        for item in state.items[seat]:
            state.note_holder(item, player, has_it=False)
        for item in items:
            state.note_holder(item, player, has_it=True)
            loot += self._variant.items[item].worth
        gain = loot - state.loot[seat]
        state.diamonds[seat], state.items[seat], state.loot[seat] = diamonds, items, loot
        state.wealth[seat] += gain
        state.missing += gain
        state.log.append((self._if_aware(state, player), "pocket", seat, diamonds, items))
        return gain

    def add_to_pocket(self, state: State, seat: int, diamonds: int, items: tuple[str, ...]) -> int:
        if held := state.items[seat]:
            items = tuple(sorted(held + items))
        return self.fill_pocket(state, seat, state.diamonds[seat] + diamonds, items)

    def credit_boss(self, state: State, diamonds: int, items: Sequence[str]) -> None:
        """The items count as his wealth, but leave the game."""
        seat = seat_of(state.boss)
        self.add_to_own(state, seat, diamonds)
        if items:
            state.wealth[seat] += self.worth(items)
            state.add_to(ASIDE, 0, items)

    def add_to_own(self, state: State, seat: int, diamonds: int) -> None:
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
                table.note_holder(shown, 1 << seat, has_it=True)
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
