"""The fields of a record, as people write them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from mafiacfg.base.errors import SetupError
from mafiacfg.base.fields import in_language
from mafiacfg.base.text import closest, normalized, shortened
from mafiacfg.engine.setup import player_count
from mafiacfg.model.variant import Variant

_LABELS = ("name", "date", "series", "points")  # these change no game, so a slip in one does no harm
_KEYS = ("variant", "players", "mix", "options", "moves", "ending", "winners", "bad_move", *_LABELS)
_NAMING_PIECES = ("take", "bag", "stash", "deal", "draw", "plant", "hide")
_MOST_WORDS = 24


class Record(NamedTuple):
    players: int | None
    names: tuple[str, ...]  # by seat; none unless `players` is a list of them
    mix: str | Mapping[str, int] | None
    options: Mapping[str, Any] | None
    moves: list[Any]


def require_record(data: Any) -> None:
    if not isinstance(data, Mapping):
        title = " If it is a title, start it with `#`." if isinstance(data, str) else ""
        raise SetupError(f"This is not a record. One has `variant`, `players` and `moves`.{title}")
    # Other keys are the writer's own notes, unless they look like a slip for one that is absent.
    absent = [key for key in _KEYS if key not in data and key not in _LABELS]
    for key in (key for key in data if key not in _KEYS):
        if meant := closest(str(key), absent):
            raise SetupError(f"A record has no key `{shortened(key)}`. Did you mean `{meant}`?")


def read_fields(variant: Variant, data: Any) -> Record:
    require_record(data)
    names = _names(data.get("players"))
    record = Record(player_count(data.get("players")), names, _mix(data), _options(data), _moves(data))
    for key in (str(key) for key in data if key not in _KEYS):
        if home := _home_of(variant, key, record):
            raise SetupError(f"`{shortened(key)}` would be ignored here. Put it in `{home}`.")
    seat_of = _seat_finder(names)
    return record._replace(moves=[_by_seat(move, seat_of) for move in record.moves]) if names else record


def ending_id(variant: Variant, typed: Any) -> Any:
    """An ending may be given by its name."""
    named = {normalized(in_language(ending.name)): id for id, ending in reversed([*variant.endings.items()])}
    return typed if str(typed) in variant.endings else named.get(normalized(str(typed)), typed)


def _home_of(variant: Variant, key: str, record: Record) -> str:
    if key in variant.options:
        return "options"
    if key in ("stash", "bag") and not any(str(move).lower().startswith(key) for move in record.moves):
        return "moves"
    return "mix" if variant.names.find(key) in variant.mix_pieces else ""


def _names(players: Any) -> tuple[str, ...]:
    if not isinstance(players, list):
        return ()
    seen = set()
    for name in players:
        if not (isinstance(name, str) and name.strip()):
            raise SetupError(
                f"`{shortened(name)}` under `players` is not a name. If it is one, put it in quotes."
            )
        if _spelling(name) in seen:
            message = f"`{shortened(name)}` is under `players` twice."
            raise SetupError(f"{message} Give each seat a different name.")
        seen.add(_spelling(name))
    return tuple(players)


def _spelling(name: str) -> str:
    return " ".join(name.casefold().replace(",", " ").split())


def _seat_finder(names: tuple[str, ...]) -> Callable[[str], int | None]:
    """Accents and punctuation may be left out of a name, unless they tell two players apart."""
    exact = {_spelling(name): seat for seat, name in enumerate(names)}
    plain = Counter(map(normalized, names))
    loose = {words: seat for seat, words in enumerate(map(normalized, names)) if words and plain[words] == 1}
    symbols = {name for name in exact if not normalized(name)}  # these must not pass for punctuation

    def seat_of(typed: str) -> int | None:
        near = loose.get(normalized(typed)) if symbols.isdisjoint(typed.split()) else None
        return exact.get(_spelling(typed), near)

    return seat_of


def _by_seat(move: Any, seat_of: Callable[[str], int | None]) -> Any:
    """`accuse Bea`, `swap Ana and Don Ciro` and `shoot by Ana`, with seats for the names."""
    words = move.replace(",", " ").split() if isinstance(move, str) else []
    if not 1 < len(words) <= _MOST_WORDS:
        return move
    at = [*words, "by"].index("by", 1) if words[0].lower() in _NAMING_PIECES else 1
    written, has_names = words[:at], False
    while at < len(words):
        for end in range(len(words), at, -1):  # the longest name first
            if (seat := seat_of(" ".join(words[at:end]))) is not None:
                written, at, has_names = [*written, str(seat)], end, True
                break
        else:
            written, at = [*written, words[at]], at + 1
    return " ".join(written) if has_names else move


def _moves(data: Mapping[str, Any]) -> list[Any]:
    moves = data.get("moves")
    if isinstance(moves, str):
        return [move for move in re.split(r"[,;\n]", moves) if move.strip()]
    if moves is None and ("ending" in data or "winners" in data):
        raise SetupError("This is a result, with no `moves` to replay. `mafiacfg stats` reads results.")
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
