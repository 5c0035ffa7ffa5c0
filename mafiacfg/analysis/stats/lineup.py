"""Who played in one game, in which seats and roles."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from mafiacfg.analysis.stats.people import is_guest, person, split_list, with_guests_numbered
from mafiacfg.base.errors import SetupError
from mafiacfg.base.text import counted, normalized, shortened, suggest, whole_number
from mafiacfg.i18n.headings import is_word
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
        for name in (typed, name_and_role(typed)[0]):
            for same in (person, normalized):
                if (
                    len(seats := [seat for seat, it in enumerate(self.names) if same(it) == same(name) != ""])
                    == 1
                ):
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
                f"There is no seat {number}. Seats go from 0, the Godfather's, to {self.players - 1}."
            )
        return number

    def note_roles(self, typed: Any) -> None:
        """One for each seat in turn, or some of them by name, as in `Ana: Thief`."""
        if isinstance(typed, Mapping):
            pairs = [(str(name), str(role)) for name, role in typed.items()]
        else:
            pairs = [
                name_and_role(written) for written in listed([] if typed is None else typed, keep_blanks=True)
            ]
        if not any(normalized(role) for _, role in pairs):
            return
        if not all(name for name, _ in pairs) and len(pairs) != self.players:
            raise SetupError(
                f"This has {counted(len(pairs), 'role')} for {self.players} players. "
                "Give one for each in turn, or say whose they are, as in `Ana: Thief`."
            )
        for seat, (name, role) in enumerate(pairs):
            if id := role_of(self.variant, role):
                self.note_role(self.seat(name) if name else seat, id)
            elif normalized(role) and not is_word(role, "unknown"):  # else nobody noted it
                raise SetupError(f"There is no role `{shortened(role)}`. {suggest(role, self.variant.roles)}")

    def points(self, typed: Any) -> tuple[int, ...]:
        """One number for each seat in turn, or some of them by name, as in `Ana: 3`. The others have 0."""
        if isinstance(typed, Mapping):
            pairs = [(str(name), str(number)) for name, number in typed.items()]
        else:
            words = ", ".join(map(str, typed)) if isinstance(typed, list) else str(typed or "")
            found = (
                re.fullmatch(r"(.*?)[ :=(]*([^ :=()]*)\)?", it.strip()) for it in re.split("[,;\n]", words)
            )
            pairs = [(it[1], it[2]) for it in found if it and it[0]]
        if not pairs:
            return ()
        numbers = [number.replace("−", "-") for _, number in pairs]
        is_whole = len(pairs) == self.players or all(name for name, _ in pairs)
        if not (is_whole and all(re.fullmatch(r"[-+]?[0-9]{1,9}", it) for it in numbers)):
            raise SetupError(
                "Give a whole number of points for each player in turn, or by name, as in `Ana: 3`."
            )
        seats = (self.seat(name) if name else seat for seat, (name, _) in enumerate(pairs))
        by_seat = dict(zip(seats, map(int, numbers), strict=True))
        return tuple(by_seat.get(seat, 0) for seat in range(self.players))

    def note_role(self, seat: int, id: str) -> None:
        if self.roles.setdefault(seat, id) != id:
            first, second = (self.variant.name_of(it) for it in (self.roles[seat], id))
            who = f"`{shortened(self.names[seat])}`" if self.names else f"Seat {seat}"
            raise SetupError(
                f"{who} is given two roles, {first} and {second}. Keep the one that he had at the end."
            )


def read_lineup(variant: Variant, typed: Any, holders: Sequence[tuple[str, str]]) -> Lineup:
    """`holders` are names that stand under a role. The boss, or everybody, may be named only there."""
    players = None if typed is None else whole_number(typed)
    written = [] if typed is None or players is not None else listed(typed)
    bosses = [name for name, id in holders if id == variant.theft.boss_role]
    if not written and holders and players in (None, len(holders)):
        holders = sorted(holders, key=lambda holder: holder[1] != variant.theft.boss_role)
        written, holders = [f"{name}: {id}" for name, id in holders], []
    elif typed is None:
        raise SetupError("Say who played: their names with commas between, the Godfather first.")
    elif len(bosses) == 1 and written and Lineup(variant, 0, tuple(written)).find(bosses[0]) is None:
        written = [*bosses, *written]
    pairs = [name_and_role(it) for it in written]
    roles = {seat: id for seat, (name, role) in enumerate(pairs) if name and (id := role_of(variant, role))}
    names = with_guests_numbered(pairs[seat][0] if seat in roles else it for seat, it in enumerate(written))
    seen = set()
    for name in names:
        if person(name) in seen:
            raise SetupError(f"`{shortened(name)}` is named twice. Give each player a name of their own.")
        seen.add(person(name))
    lineup = Lineup(variant, len(names) if players is None else players, tuple(names), roles)
    if lineup.players not in variant.players:
        fix = " Put commas between the names." if len(names) == 1 else ""
        has = counted(lineup.players, "player")
        raise SetupError(f"This has {has}, but `{variant.id}` is for {player_counts(variant)}.{fix}")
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
