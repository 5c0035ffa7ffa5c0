"""The changes that the theft and the effects make to players, each with what is then witnessed."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mafiacfg.engine.evaluation import compile_tree
from mafiacfg.engine.state import State
from mafiacfg.language.players import PUBLIC, seat_of, seats
from mafiacfg.language.trees import Tree
from mafiacfg.model.variant import Variant

Writer = Callable[[State, Any], bool]  # False if there was nobody to write to, or to make the boss


class Changes:
    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._first_memory = {
            id: [(name, compile_tree(memory.initial, variant)) for name, memory in role.memory.items()]
            for id, role in variant.roles.items()
        }

    def give_role(self, state: State, seat: int, id: str) -> None:
        """The role comes with its team, its wealth and its memory."""
        player, role, holders = 1 << seat, self._variant.roles[id], state.holders
        if former := state.roles[seat]:
            holders[former] &= ~player
            state.wealth[seat] -= self._variant.roles[former].wealth
        holders[id] = holders.get(id, 0) | player
        state.roles[seat], state.teams[seat] = id, role.team
        state.wealth[seat] += role.wealth
        for name, initial in self._first_memory[id]:
            state.player_memory[name, seat] = initial(state)
        state.log.append((player, "role", seat, id))

    def fill_pocket(self, state: State, seat: int, diamonds: int, items: tuple[str, ...]) -> int:
        """Make these what a seat holds, and give by how much his loot grew."""
        player, loot = 1 << seat, diamonds
        for item in state.items[seat]:
            state.holders[item] &= ~player
        for item in items:
            state.holders[item] = state.holders.get(item, 0) | player
            loot += self._variant.items[item].worth
        gain = loot - state.loot[seat]
        state.diamonds[seat], state.items[seat], state.loot[seat] = diamonds, items, loot
        state.wealth[seat] += gain
        state.missing += gain
        state.show_pocket(seat)
        return gain

    def reveal(self, state: State, group: int) -> None:
        for seat in seats(group & ~state.revealed):
            role = state.roles[seat] or ""
            state.log.append(
                (PUBLIC, "revealed", seat, self._variant.roles[role].passes_for or role, state.loot[seat])
            )
        state.revealed |= group

    def recover(self, state: State, group: int) -> None:
        for seat in seats(group):
            if state.loot[seat]:
                worthless = tuple(item for item in state.items[seat] if not self._variant.items[item].worth)
                worth = -self.fill_pocket(state, seat, 0, worthless)
                state.wealth[seat_of(state.boss)] += worth
                state.log.append((PUBLIC, "recovered", seat, worth))

    def discard(self, state: State, group: int, item: str) -> None:
        for seat in seats(group & state.holders.get(item, 0)):
            self.fill_pocket(state, seat, state.diamonds[seat], without_one(state.items[seat], item))
            state.log.append((PUBLIC, "discarded", seat, item))

    def writer(self, slot: Tree) -> Writer:
        """What writes a value to a slot of `set` or `choose`."""
        assert isinstance(slot, tuple)
        kind = slot[0]
        if kind in ("jokers", "boss"):
            return _set_jokers if kind == "jokers" else _set_boss
        if kind == "memory":

            def remember(state: State, value: Any) -> bool:
                state.memory[slot[1]] = value
                return True

            return remember
        who = compile_tree(slot[-1], self._variant)

        def write(state: State, value: Any) -> bool:
            seat = seat_of(who(state))
            if seat < 0 or (kind == "role_of" and value is None):
                return False
            if kind == "memory_of":
                state.player_memory[slot[1], seat] = value
            elif kind == "role_of":
                self.give_role(state, seat, value)
            else:
                state.teams[seat] = value
                state.log.append((1 << seat, "team", seat, value))
            return True

        return write


def without_one(pieces: tuple[str, ...], piece: str) -> tuple[str, ...]:
    at = pieces.index(piece)
    return pieces[:at] + pieces[at + 1 :]


def _set_jokers(state: State, jokers: int) -> bool:
    state.jokers = max(jokers, 0)
    state.log.append((PUBLIC, "jokers", state.jokers))
    return True


def _set_boss(state: State, player: int) -> bool:
    if player:
        state.boss = player
        state.log += [(PUBLIC, "boss", seat_of(player)), (player, "stash", state.stash)]
        state.show_box(player)
    return bool(player)
