"""What one seat takes the others for: from what it has witnessed, and from reading people."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from mafiacfg.analysis.balance.habits import Habits
from mafiacfg.analysis.balance.luck import BLUFF, READ, Luck
from mafiacfg.engine.state import Entry, State
from mafiacfg.language.effects import Tell
from mafiacfg.model.variant import Variant

Look = tuple[str, bool]  # a role, and whether its holder has loot

# No role's id has brackets.
UNREAD: Look = ("(unread)", False)
OUT: Look = ("(out)", False)
ONESELF: Look = ("(oneself)", False)
NO_ONE: Look = ("(no one)", False)


def witnessed(state: State, seat: int) -> list[Entry]:
    player = 1 << seat
    return [entry for entry in state.log if entry[0] & player]


def true_look(state: State, seat: int) -> Look:
    return state.roles[seat] or "", state.loot[seat] > 0


class Reading:
    """The one way in which a bot learns what its seat has not witnessed."""

    def __init__(self, variant: Variant, habits: Habits, bluffers: Collection[Look]) -> None:
        self._habits, self._bluffers = habits, bluffers
        self._disguises = {id: role.passes_for or id for id, role in variant.roles.items()}
        self._thief: Look = (variant.theft.loot_role, True)

    def __call__(self, state: State, luck: Luck, seat: int, other: int) -> Look:
        if luck.between(READ, seat, other) >= self._habits.reading:
            return UNREAD
        role, has_loot = look = true_look(state, other)
        if look in self._bluffers and luck.between(BLUFF, seat, other) < self._habits.bluffing:
            return self._thief
        return self._disguises[role], has_loot


class Knowledge:
    """What a seat knows for certain, from the entries of the log that it has witnessed."""

    __slots__ = ("accused", "looks", "role", "shown")

    def __init__(self, seat: int, seen: list[Entry], tips: Tips) -> None:
        self.role = ""
        self.looks = {0: tips.first_boss}
        self.shown: set[int] = set()
        self.accused: list[int] = []  # in order
        for entry in seen:
            kind = entry[1]
            if kind == "move":
                if entry[3].startswith("accuse "):
                    self.accused.append(int(entry[3].removeprefix("accuse ")))
            elif kind == "role":
                self.role = entry[3]
            elif kind == "revealed":
                self.looks[entry[2]] = entry[3], entry[4] > 0
                self.shown.add(entry[2])
            elif kind == "eliminated":
                self.looks[entry[2]] = OUT
            elif kind == "told":
                self.looks |= {who: look for who, look in tips.of(entry[2]) if who not in self.looks}
        self.looks[seat] = ONESELF


class Tips:
    """Makes sense of a `tell` that names a player and his role, or all the holders of a role."""

    def __init__(self, variant: Variant) -> None:
        self.first_boss: Look = (variant.theft.boss_role, False)
        self._loot_role = variant.theft.loot_role
        self._pairs: dict[tuple[str, ...], list[tuple[str, str]]] = {}  # the facts for a player and his role
        self._groups: dict[tuple[str, ...], list[tuple[str, str]]] = {}  # the fact for a group, and its role
        for effect in variant.every_effect():
            if isinstance(effect, Tell):
                self._study(effect)

    def of(self, facts: Mapping[str, Any]) -> Iterator[tuple[int, Look]]:
        for player, role in self._pairs.get(tuple(facts), ()):
            if isinstance(facts[player], int) and isinstance(facts[role], str):
                yield facts[player], (facts[role], facts[role] == self._loot_role)
        for group, role in self._groups.get(tuple(facts), ()):
            if isinstance(facts[group], tuple):
                yield from ((seat, (role, role == self._loot_role)) for seat in facts[group])

    def _study(self, tell: Tell) -> None:
        names = tuple(tell.facts)
        for name, fact in tell.facts.items():
            match fact:
                case ("role_of" | "seen_as", who):
                    players = (other for other, tree in tell.facts.items() if tree == who)
                    self._pairs.setdefault(names, []).extend((player, name) for player in players)
                case ("all_of_role", ("role", str(role))):
                    self._groups.setdefault(names, []).append((name, role))
