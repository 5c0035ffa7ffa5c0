"""What an effect is handed: an entry of a file to read itself from, and the code to lay itself out in.

An instruction changes the state and gives the address of the next. A question stops the machine, and its
answer goes to a numbered point. So a game that waits in the middle of a rule is only numbers in its state.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.language.changes import Changes
from mafiacfg.language.players import REFEREE, seat_of
from mafiacfg.language.rulebook import Rulebook
from mafiacfg.language.scope import means_somebody
from mafiacfg.language.state import State
from mafiacfg.language.trees import Tree, Type
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.language.word import Getter, Writer

Instruction = Callable[[State], int]
Answer = Callable[[State, Any], int]  # takes a move's value, and gives the address to go on from


class WrittenStep(Protocol):
    """The compiler's `StepReader`."""

    path: KeyPath

    def argument(self, argument: Any) -> Any: ...
    def assignments(self, key: str) -> Iterator[tuple[Tree, Tree, KeyPath]]: ...
    def type_of(self, tree: Tree) -> Type: ...


class Code:
    """One flat list of instructions. Any `effect` here is an `Effect`."""

    def __init__(self, variant: Rulebook, changes: Changes, events: Iterable[str]) -> None:
        self.variant, self.changes = variant, changes
        self.code: list[Instruction] = []
        self.events = frozenset(events)  # those at which anything happens
        self.entries: dict[str, int] = {}  # the address of each of them
        self.labels: dict[str, int] = {}  # the other addresses that an effect may go to
        self.exits: dict[int, int] = {}  # from where a rule goes back to, the way out of its event
        self._loops = 0  # around the present address
        self._returns: dict[str, set[int]] = {}  # by event: the addresses that it can go back to

    @property
    def here(self) -> int:
        """The address of the instruction that is about to be added."""
        return len(self.code)

    @property
    def following(self) -> int:
        """The address after that."""
        return len(self.code) + 1

    def add(self, instruction: Instruction) -> None:
        self.code.append(instruction)

    def step(self, act: Callable[[State], object]) -> None:
        """An instruction that always goes on to the next."""
        following = self.following

        def step(state: State) -> int:
            act(state)
            return following

        self.add(step)

    def effects(self, effects: Iterable[Any]) -> None:
        for effect in effects:
            effect.lay_out(self)

    def type_of(self, tree: Tree) -> Type:
        return self.variant.type_of(tree)

    def value(self, tree: Tree) -> Getter:
        """Gives what works a tree out, in a state."""
        raise NotImplementedError

    def question(self, kind: str, answer: Answer, word: str, type: Type, effect: Any) -> Callable[..., int]:
        """Gives what an instruction calls to ask it: with the seat, its moves, and who sees each."""
        raise NotImplementedError

    def fact(self, tree: Tree) -> Getter:
        """A value that a player will be told."""
        return self.value(tree)

    def writer(self, slot: Tree) -> Writer:
        assert isinstance(slot, tuple)
        operator, *arguments = slot
        if operator == "memory":
            return lambda state, value: _remember(state.memory, arguments[0], value)
        if operator == "memory_of":
            name, who = arguments[0], self.value(arguments[1])
            return lambda state, value: (
                bool(player := who(state)) and _remember(state.player_memory, (name, seat_of(player)), value)
            )
        write = WORDS[operator].write
        assert write
        return write(self.changes, *map(self.value, arguments))

    def unseen(self, whose: Getter, write: Writer) -> Writer:
        """The same, but that player is not shown the change."""

        def write_unseen(state: State, value: Any) -> bool:
            if player := whose(state):
                self.changes.deceive(state, seat_of(player))
            return write(state, value)

        return write_unseen

    def found_nobody(self, state: State, effect: Any) -> None:
        state.log.append((REFEREE, "nobody", effect.at))

    def group(self, effect: Any, who: Tree) -> Getter:
        """The players that an effect acts on. A group such as `all(thief)` may well be empty."""
        players = self.value(who)

        def somebody(state: State) -> int:
            if not (group := players(state)):
                self.found_nobody(state, effect)
            return int(group)

        return somebody if means_somebody(who, self.type_of) else players

    def on_players(self, effect: Any, who: Tree, act: Callable[[State, int], None]) -> None:
        """An instruction that acts on those players, if there are any."""
        players, following, is_due = self.value(who), self.following, means_somebody(who, self.type_of)

        def on_players(state: State) -> int:
            if group := players(state):
                act(state, group)
            elif is_due:
                self.found_nobody(state, effect)
            return following

        self.add(on_players)

    def on_each(self, effect: Any, who: Tree, act: Callable[[State, int], None]) -> None:
        """The same for one player at a time, in seat order. As a loop, it lets the search pause."""

        def on_one(state: State) -> None:
            player, state.it = state.it, state.stack[-1][-1]  # a tree may speak of the `it` of an outer loop
            act(state, player)

        with self.for_each(self.group(effect, who)):
            self.step(on_one)

    def cause(self, event: str) -> None:
        if event not in self.events:
            return
        entries, back_to, note = self.entries, self.following, (REFEREE, "event", event)
        self._returns.setdefault(event, set()).add(back_to)

        def cause(state: State) -> int:
            state.stack += ((back_to, state.me, state.waiting, state.victim, state.target, state.it),)
            state.log.append(note)
            return entries[event]

        self.add(cause)

    def is_under_way(self, state: State, event: str) -> bool:
        return any(frame[0] in self._returns.get(event, ()) for frame in state.stack)

    def restart(self, state: State, event: str) -> int:
        """Drop all that the latest run of an event has set off, and give the address of its start."""
        while state.stack[-1][0] not in self._returns[event]:
            state.leave()
        return self.entries[event]

    def leave_event(self) -> None:
        """Out of the rule, and out of the event that it answers."""
        frames, exits = self._loops + 1, self.exits

        def leave_event(state: State) -> int:
            for _ in range(frames):
                address = state.leave()
            return exits.get(address, address)

        self.add(leave_event)

    @contextmanager
    def for_each(self, players: Getter) -> Iterator[None]:
        """What is laid out inside runs for each player of a group, as `it`."""
        next_at = self.following

        def begin(state: State) -> int:
            group = players(state)
            state.enter(after)
            state.waiting = group
            return next_at

        def next_player(state: State) -> int:
            if not (waiting := state.waiting):
                return state.leave()
            state.it = state.next_of(waiting)
            state.waiting = waiting ^ state.it
            return next_at + 1

        self.code += [begin, next_player]
        self._loops += 1
        yield
        self._loops -= 1
        self.add(next_player)
        after = self.here


def _remember(memory: dict[Any, Any], key: Any, value: Any) -> bool:
    memory[key] = value
    return True
