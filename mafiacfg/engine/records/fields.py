"""The fields of a record, as people write them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from mafiacfg.base.errors import SetupError
from mafiacfg.base.fields import in_language
from mafiacfg.base.text import closest, normalized, shortened, whole_number
from mafiacfg.model.variant import Variant

_KEYS = ("variant", "players", "mix", "options", "moves", "name", "ending", "winners", "bad_move")


class Record(NamedTuple):
    players: int | None
    names: tuple[str, ...]  # by seat; none unless `players` is a list of them
    mix: str | Mapping[str, int] | None
    options: Mapping[str, Any] | None
    moves: list[Any]


def require_record(data: Any) -> None:
    if not isinstance(data, Mapping):
        raise SetupError("This is not a record. One has `variant`, `players` and `moves`.")
    # Other keys are the writer's own notes, unless they look like a slip for one that is absent.
    for key in (key for key in data if key not in _KEYS):
        if meant := closest(str(key), (known for known in _KEYS if known not in data and known != "name")):
            raise SetupError(f"A record has no key `{shortened(key)}`. Did you mean `{meant}`?")


def read_fields(variant: Variant, data: Any) -> Record:
    require_record(data)
    names = _names(data.get("players"))
    record = Record(
        len(names) or _count(data.get("players")), names, _mix(data), _options(data), _moves(data)
    )
    for key in (str(key) for key in data if key not in _KEYS):
        if home := _home_of(variant, key, record):
            raise SetupError(f"`{shortened(key)}` would be ignored here. Put it in `{home}`.")
    return record._replace(moves=[_by_seat(move, names) for move in record.moves]) if names else record


def ending_id(variant: Variant, typed: Any) -> Any:
    """An ending may be given by its name."""
    named = (
        id
        for id, ending in variant.endings.items()
        if normalized(str(typed)) == normalized(in_language(ending.name))
    )
    return typed if isinstance(typed, str) and typed in variant.endings else next(named, typed)


def _home_of(variant: Variant, key: str, record: Record) -> str:
    if key in variant.options:
        return "options"
    if key in ("stash", "bag") and not any(str(move).lower().startswith(key) for move in record.moves):
        return "moves"
    return "mix" if variant.names.find(key) in variant.mix_pieces else ""


def _names(players: Any) -> tuple[str, ...]:
    if not isinstance(players, list):
        return ()
    are_names = all(isinstance(name, str) and name.strip() for name in players)
    if not are_names or len(set(map(normalized, players))) < len(players):
        raise SetupError("A list under `players` needs a different name for each seat.")
    return tuple(players)


def _by_seat(move: Any, names: tuple[str, ...]) -> Any:
    """`accuse Bea` and `shoot by Ana`, with seats for the names."""
    seats = {normalized(name): str(seat) for seat, name in enumerate(names)}
    parts = isinstance(move, str) and re.fullmatch(r"(?s)\s*(\S+)(.*?)(?: by (.*))?", move)
    if not parts or parts[1].lower() in ("take", "bag", "stash", "deal", "plant", "hide"):
        return move
    verb, named, by = parts.groups("")
    mover = f" by {seats.get(normalized(by), by)}" if by else ""
    return f"{verb} {seats.get(normalized(named), named)}{mover}".strip()


def _count(typed: Any) -> int | None:
    if (players := whole_number(typed)) is None and typed is not None:
        raise SetupError(f"`players` must be a whole number or a list of names, not `{shortened(typed)}`.")
    return players


def _moves(data: Mapping[str, Any]) -> list[Any]:
    moves = data.get("moves")
    if isinstance(moves, str):
        return [move for move in re.split(r"[,;\n]", moves) if move.strip()]
    if not isinstance(moves, list | tuple):
        raise SetupError("The record needs `moves`: a list such as `[stash 0, take 3]`.")
    return list(moves)


def _mix(data: Mapping[str, Any]) -> str | Mapping[str, int] | None:
    mix = data.get("mix")
    if isinstance(mix, list) and all(isinstance(piece, str) for piece in mix):
        return ", ".join(mix)
    if not (mix is None or isinstance(mix, str | Mapping)):
        raise SetupError("`mix` must be counts such as `{loyal: 2, agent: 1}`, or the name of a mix.")
    return mix


def _options(data: Mapping[str, Any]) -> Mapping[str, Any] | None:
    options = data.get("options")
    if not (options is None or isinstance(options, Mapping)):
        raise SetupError("`options` must be entries of the form `option: value`.")
    return options
