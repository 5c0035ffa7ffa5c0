"""One game's result, from a record with moves or from one that only says who won."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from mafiacfg.analysis.stats.people import person, split_list
from mafiacfg.base.diagnostics import Place
from mafiacfg.base.errors import SetupError
from mafiacfg.base.text import closest, counted, normalized, shortened, suggest, whole_number
from mafiacfg.engine import Engine
from mafiacfg.engine.records import judge_record
from mafiacfg.i18n.headings import words_for
from mafiacfg.mixes import choose_mix, judge
from mafiacfg.mixes.lists.wording import is_meant_as_mix
from mafiacfg.mixes.typed import UnknownPiece
from mafiacfg.mixes.verdict import player_counts
from mafiacfg.model.variant import Mix, Variant

_KEYS = ("variant", "players", "mix", "ending", "winners", "moves", "options")
_ASIDES = ("roles", "date", "name", "notes")


class BadField(SetupError):
    """`key` is the field at fault, which in a spreadsheet tells the cell."""

    def __init__(self, key: str, message: object) -> None:
        super().__init__(str(message))
        self.key = key


class Unfinished(BadField):
    """The moves are legal, but stop before the end."""


@dataclass(frozen=True)
class Result:
    place: Place
    variant: Variant
    players: int
    names: tuple[str, ...]  # by seat; none if only their number is known
    mix: Mix  # whole
    ending: str | None
    winners: frozenset[int]
    roles: Mapping[int, str]  # by seat, as far as they are known
    date: str = ""
    doubts: Sequence[BadField] = field(default=(), compare=False)  # the game counts all the same


def unknown_keys(data: Any) -> list[str]:
    """They are the writer's own, unless they look like a slip for one that is absent and would matter."""
    if not isinstance(data, Mapping):
        raise SetupError("This is not a game. One has `variant`, `players`, `ending` and `winners`.")
    unknown = [str(key) for key in data if key not in (*_KEYS, *_ASIDES)]
    for key in unknown:
        if meant := closest(key, (known for known in _KEYS if known not in data)):
            raise SetupError(f"A game has no key `{shortened(key)}`. Did you mean `{meant}`?")
    return unknown


def read_result(engine: Engine, data: Mapping[str, Any], place: Place, holders: Mapping[str, str]) -> Result:
    """`holders` are further roles, by their players' names."""
    variant = engine.variant
    with _about("players"):
        players, names, roles = _players(variant, data.get("players"))
    with _about("roles"):
        roles |= _roles(variant, data.get("roles"), players, names) | _roles(variant, holders, players, names)
    with _about("ending"):
        ending = _ending(variant, data.get("ending"))
    with _about("winners"):
        winners = _winners(data.get("winners"), players, names)
    with _about("mix"):
        players, mix = _chosen(variant, players, _mix(data.get("mix")))
    stated = Result(place, variant, players, names, mix, ending, winners or frozenset(), roles, date_of(data))
    if data.get("moves") is not None:
        return _replayed(engine, data, stated, has_winners=winners is not None)
    if winners is None:
        raise BadField("winners", "Say who won, by name or by seat, or write `nobody`. Or give the moves.")
    if not variant.deck and (judgement := judge(variant, players, mix)).verdict == "illegal":
        return replace(stated, doubts=[BadField("mix", f"The mix is illegal. {judgement.why(variant)}")])
    return stated


def date_of(data: Mapping[str, Any]) -> str:
    return str(data.get("date") or "")


@contextmanager
def _about(key: str) -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        raise BadField(key, error) from None


def _replayed(engine: Engine, data: Mapping[str, Any], stated: Result, *, has_winners: bool) -> Result:
    """The moves decide. What the record says of itself is only compared."""
    record = {key: value for key, value in data.items() if key not in _ASIDES}
    replay = judge_record(engine, record | {"players": list(stated.names) or stated.players})
    if replay.error or replay.game is None:
        raise BadField("moves", replay.error)
    if (outcome := replay.game.outcome) is None:
        raise Unfinished("moves", "The moves stop before the game ends, so it is not counted.")
    roles = {seat: role for seat, role in enumerate(replay.game.state.roles) if role}
    won = ", ".join(stated.names[seat] if stated.names else f"seat {seat}" for seat in outcome.winners)
    differences = {
        "ending": stated.ending not in (None, outcome.ending) and f"the ending is `{outcome.ending}`",
        "winners": has_winners
        and stated.winners != set(outcome.winners)
        and f"the winners are {won or 'none'}",
        "roles": not stated.roles.items() <= roles.items() and f"the roles are {', '.join(roles.values())}",
    }
    doubts = [
        BadField(key, f"By the moves {fact}, and that is counted.")
        for key, fact in differences.items()
        if fact
    ]
    mix = replay.game.state.setup.mix
    return replace(
        stated, mix=mix, ending=outcome.ending, winners=frozenset(outcome.winners), roles=roles, doubts=doubts
    )


def _listed(typed: Any) -> list[str]:
    values = split_list(typed) if isinstance(typed, str) else typed if isinstance(typed, list) else [typed]
    for value in values:
        if isinstance(value, bool) or not isinstance(value, str | int | float) or not str(value).strip():
            raise SetupError(f"`{shortened(value)}` is not a name.")
    return [" ".join(str(value).split()) for value in values]


def _players(variant: Variant, typed: Any) -> tuple[int, tuple[str, ...], dict[int, str]]:
    """Their number, their names, and any roles that are written as in `Ana (Thief)`."""
    if typed is None:
        raise SetupError("Say who played: their names with commas between, the Godfather first.")
    names: list[str] = []
    roles = {}
    if (players := whole_number(typed)) is None:
        for seat, written in enumerate(_listed(typed)):
            name, role = _name_and_role(written)
            if name and (id := variant.names.find(role) or "") in variant.roles:
                written, roles[seat] = name, id
            if person(written) in map(person, names):
                raise SetupError(
                    f"`{shortened(written)}` is named twice. Give each player a name of their own."
                )
            names.append(written)
        players = len(names)
    if players not in variant.players:
        fix = " Put commas between the names." if len(names) == 1 else ""
        raise SetupError(
            f"This has {counted(players, 'player')}, but `{variant.id}` is for {player_counts(variant)}.{fix}"
        )
    return players, tuple(names), roles


def _name_and_role(written: str) -> tuple[str, str]:
    found = re.fullmatch(r"(.*?) ?(?:[:=] ?(.+)|\((.+)\))", written)
    return (found[1], found[2] or found[3]) if found else ("", written)


def _seat(typed: str, players: int, names: Sequence[str]) -> int:
    for same in (person, normalized):
        if len(seats := [seat for seat, name in enumerate(names) if same(name) == same(typed) != ""]) == 1:
            return seats[0]
    if (number := whole_number(typed)) is None:
        hint = suggest(typed, names) or "Give the players' names, or the seats of the winners."
        raise SetupError(f"`{shortened(typed)}` is not among this game's players. {hint}")
    if not 0 <= number < players:
        raise SetupError(f"There is no seat {number}. Seats go from 0, the Godfather's, to {players - 1}.")
    return number


def _winners(typed: Any, players: int, names: Sequence[str]) -> frozenset[int] | None:
    if typed is None:
        return None
    if isinstance(typed, str) and person(typed) in map(person, names):
        typed = [typed]
    elif isinstance(typed, str) and normalized(typed) in ("", *map(normalized, words_for("nobody"))):
        typed = []
    elif isinstance(typed, str) and re.fullmatch(r"[0-9]+( +[0-9]+)+", typed):
        typed = typed.split()
    return frozenset(_seat(winner, players, names) for winner in _listed(typed))


def _roles(variant: Variant, typed: Any, players: int, names: Sequence[str]) -> dict[int, str]:
    """One for each seat in turn, or some of them by name, as in `Ana: Thief`."""
    if isinstance(typed, Mapping):
        pairs = [(str(name), str(role)) for name, role in typed.items()]
    else:
        pairs = [_name_and_role(written) for written in _listed([] if typed is None else typed)]
    if not all(name for name, _ in pairs) and len(pairs) != players:
        raise SetupError(
            f"This has {counted(len(pairs), 'role')} for {players} players. "
            "Give one for each in turn, or say whose they are, as in `Ana: Thief`."
        )
    roles = {}
    for seat, (name, role) in enumerate(pairs):
        if (id := variant.names.find(role) or "") in variant.roles:
            roles[_seat(name, players, names) if name else seat] = id
        elif normalized(role):  # a dash or a question mark is a role that nobody noted
            raise SetupError(f"There is no role `{shortened(role)}`. {suggest(role, variant.roles)}")
    return roles


def _ending(variant: Variant, typed: Any) -> str | None:
    if typed is None or not (words := normalized(str(typed))):
        return None
    for id, ending in variant.endings.items():
        if words in map(normalized, (id, *ending.name.values())):
            return id
    raise SetupError(
        f"`{variant.id}` has no ending `{shortened(typed)}`. {suggest(str(typed), variant.endings)}"
    )


def _chosen(variant: Variant, players: int, typed: str | Mapping[str, int] | None) -> tuple[int, Mix]:
    try:
        return choose_mix(variant, players, typed)
    except UnknownPiece as error:
        if error.typed != typed or is_meant_as_mix(variant, error.typed):
            raise
        raise SetupError(
            f"`{variant.id}` has no mix `{shortened(error.typed)}`. Keep your mixes on another sheet of this "
            "workbook, or `import` them and name the variant that it writes."
        ) from None


def _mix(typed: Any) -> str | Mapping[str, int] | None:
    if isinstance(typed, Mapping):
        return {str(piece): count for piece, count in typed.items()}
    return None if typed is None else ", ".join(_listed(typed)) if isinstance(typed, list) else str(typed)
