"""Who played in one game, in which seats and roles."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from mafiacfg.analysis.stats.people import is_empty_seat, is_guest, person, split_list, with_guests_numbered
from mafiacfg.base.errors import SetupError
from mafiacfg.base.text import counted, normalized, shortened, suggest, whole_number
from mafiacfg.i18n.headings import is_word
from mafiacfg.i18n.nouns import bare_name
from mafiacfg.mixes.verdict import player_counts
from mafiacfg.model.variant import Variant


@dataclass
class Lineup:
    variant: Variant
    players: int
    names: tuple[str, ...] = ()  # by seat; none if only their number is known
    roles: dict[int, str] = field(default_factory=dict)  # by seat, as far as they are known

    def find(self, typed: str) -> int | None:
        """The seat of the one player whom this names, be it without accents or by his first name."""
        for name, same in product((typed, name_and_role(typed)[0]), (person, normalized)):
            seats = [seat for seat, it in enumerate(self.names) if same(it) == same(name) != ""]
            if len(seats) == 1:
                return seats[0]
        if is_word(typed.rstrip("0123456789"), "guest"):
            guests = [seat for seat, it in enumerate(self.names) if is_guest(it)]
            return next(iter(guests[(whole_number(typed.split()[-1]) or 1) - 1 :]), None)
        seats = [seat for seat, it in enumerate(self.names) if person(it.split()[0]) == person(typed)]
        return seats[0] if len(seats) == 1 else None

    def seat(self, typed: str) -> int:
        if (seat := self.find(typed)) is not None:
            return seat
        if (number := whole_number(typed)) is None:
            hint = suggest(typed, self.names) or "Give the players' names, or the seats of the winners."
            raise SetupError(f"`{shortened(typed)}` is not among this game's players. {hint}")
        if not 0 <= number < self.players:
            raise SetupError(
                f"There is no seat {number}. The boss has 0, the last player {self.players - 1}."
            )
        return number

    def note_roles(self, typed: Any) -> None:
        """One for each seat in turn, or some of them by name, as in `Ana: Thief`."""
        by_name = isinstance(typed, Mapping)
        pairs = typed.items() if by_name else map(name_and_role, listed(typed or [], keep_blanks=True))
        noted = [(name, role if normalized(str(role)) else "") for name, role in pairs]  # `?` is none
        for seat, role in self._by_seat(noted, "role", "Thief"):
            if id := role_of(self.variant, role):
                self.note_role(seat, id)
            elif not is_word(role, "unknown"):  # else nobody noted it
                raise SetupError(f"There is no role `{shortened(role)}`. {suggest(role, self.variant.roles)}")

    def points(self, typed: Any) -> tuple[int, ...]:
        """One number for each seat in turn, or some of them by name, as in `Ana: 3`. The others have 0."""
        words = ", ".join(map(str, typed)) if isinstance(typed, list) else str(typed or "")
        parts = filter(None, map(str.strip, re.split("[,;\n]", words)))
        found = (re.fullmatch(r"(.*?)[ :=(]*([^ :=()]*)\)?", part) for part in parts)
        pairs = [*typed.items()] if isinstance(typed, Mapping) else [(it[1], it[2]) for it in found if it]
        points = {seat: it.replace("−", "-") for seat, it in self._by_seat(pairs, "score", "3")}
        if bad := [it for it in points.values() if not re.fullmatch(r"[-+]?[0-9]{1,9}", it)]:
            raise SetupError(f"`{shortened(bad[0])}` is not a whole number of points.")
        return tuple(int(points.get(seat, 0)) for seat in range(self.players)) if points else ()

    def _by_seat(self, pairs: list[tuple[Any, Any]], what: str, example: str) -> list[tuple[int, str]]:
        """Each pair is a name, which may be empty, and a value. A dash is no value."""
        given = [(seat, name, it) for seat, (name, it) in enumerate(pairs) if not is_empty_seat(str(it))]
        if given and len(pairs) != self.players and any(name == "" for name, _ in pairs):
            raise SetupError(
                f"This has {counted(len(pairs), what)} for {self.players} players. "
                f"Give one for each in turn, or say whose they are, as in `Ana: {example}`."
            )
        return [(seat if name == "" else self.seat(str(name)), str(it)) for seat, name, it in given]

    def note_role(self, seat: int, id: str) -> None:
        if self.roles.setdefault(seat, id) != id:
            first, second = (self.variant.name_of(it) for it in (self.roles[seat], id))
            who = f"`{shortened(self.names[seat])}`" if self.names else f"Seat {seat}"
            raise SetupError(f"{who} is given two roles, {first} and {second}. Keep the last that he had.")


def read_lineup(variant: Variant, typed: Any, holders: Sequence[tuple[str, str]]) -> Lineup:
    """`holders` are names that stand under a role. The boss, or everybody, may be named only there."""
    players = None if typed is None else whole_number(typed)
    written = [] if typed is None or players is not None else listed(typed)
    boss = variant.theft.boss_role
    bosses = [name for name, id in holders if id == boss]
    if not written and holders and players in (None, len(holders)):
        written, holders = [f"{name}: {id}" for name, id in sorted(holders, key=lambda it: it[1] != boss)], []
    elif typed is None:
        first = bare_name(variant, boss)
        raise SetupError(f"Say who played: their names with commas between, the {first} first.")
    elif len(bosses) == 1 and written and Lineup(variant, 0, tuple(written)).find(bosses[0]) is None:
        written = [*bosses, *written]
    pairs = [name_and_role(it) for it in written]
    roles = {seat: id for seat, (name, role) in enumerate(pairs) if name and (id := role_of(variant, role))}
    names = with_guests_numbered(pairs[seat][0] if seat in roles else it for seat, it in enumerate(written))
    lineup = Lineup(variant, len(names) if players is None else players, tuple(names), roles)
    if lineup.players not in variant.players:
        fix = " Put commas between the names." if len(names) == 1 else ""
        has = counted(lineup.players, "player")
        raise SetupError(f"This has {has}, but `{variant.id}` is for {player_counts(variant)}.{fix}")
    if twice := [name for at, name in enumerate(names) if person(name) in map(person, names[:at])]:
        raise SetupError(f"`{shortened(twice[0])}` is named twice. Give each player a name of their own.")
    for name, (_, id) in zip(with_guests_numbered(name for name, _ in holders), holders, strict=True):
        lineup.note_role(lineup.seat(name), id)
    return lineup


def listed(typed: Any, *, keep_blanks: bool = False) -> list[str]:
    values = split_list(typed, keep_blanks) if isinstance(typed, str) else typed
    values = values if isinstance(values, list) else [values]
    for value in values:
        if isinstance(value, bool) or not isinstance(value, str | int | float) or not str(value).strip():
            raise SetupError(f"`{shortened(value)}` is not a name.")
    return [" ".join(str(value).split()) for value in values]


def name_and_role(written: str) -> tuple[str, str]:
    found = re.fullmatch(r"(.*?) ?(?:(?:[:=]|(?<= )[-–—] ) ?([^()]+)|[(\[](.+)[)\]])", written)
    return (found[1], found[2] or found[3]) if found else ("", written)


def role_of(variant: Variant, typed: str) -> str | None:
    """`Thief (3 diamonds)` and `Thief, 3` are the Thief."""
    ids = (variant.names.find(words) for words in (typed, re.split(r"[(,0-9]", typed)[0]))
    return next((id for id in ids if id in variant.roles), None)
