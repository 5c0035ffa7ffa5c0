"""Plays a record back, and says how it ended or what is wrong with it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mafiacfg.engine import Engine, Game
from mafiacfg.errors import EndlessRules, IllegalMove, MafiacfgError, SetupError
from mafiacfg.records.reasons import rules_fired, why_won
from mafiacfg.words import closest, shortened, whole_number

_KEYS = ("variant", "players", "mix", "options", "moves")
_ENGINES_KEPT = 64


@dataclass(frozen=True)
class Replay:
    """A judged record. `game` is as far as the record could be played."""

    game: Game | None
    error: str = ""
    bad_move: int | None = None  # counting from 1
    legal: tuple[str, ...] = ()  # the moves that were open instead

    def to_json(self) -> dict[str, Any]:
        if self.error or self.game is None:
            return {"error": self.error, "bad_move": self.bad_move, "legal_moves": list(self.legal)}
        outcome, roles = self.game.outcome, self.game.state.roles
        reasons = why_won(self.game).items()
        return {
            "finished": outcome is not None,
            "ending": outcome and outcome.ending,
            "winners": list(outcome.winners if outcome else ()),
            "reasons": [{"seat": seat, "role": roles[seat], "reason": words} for seat, words in reasons],
            "rules": list(rules_fired(self.game)),
            **({"scores": list(outcome.scores)} if outcome and outcome.scores else {}),
        }


def judge_record(engine: Engine, record: Any) -> Replay:
    """Play a record by these rules, whichever variant it names."""
    try:
        moves = _moves(record)
        game = engine.start(_players(record.get("players")), _mix(record), _options(record))
    except MafiacfgError as error:
        return Replay(None, str(error))
    number = 0
    try:
        for number, move in enumerate(moves, start=1):  # noqa: B007 - the handlers read it
            if not isinstance(move, str):
                raise IllegalMove(
                    f"`{shortened(move)}` is not a move. Write one like `accuse 3`.", game.legal_moves()
                )
            game.play(move)
        game.decline_offers()
    except IllegalMove as error:
        return Replay(game, f"Move {number}: {error}", number, error.legal)
    except EndlessRules as error:
        return Replay(game, f"Move {number}: {error}")
    return Replay(game)


class Referee:
    """Judges records that name their variants. `load` turns a name and a folder into an engine."""

    def __init__(self, load: Callable[[str, Path], Engine]) -> None:
        self._load = load
        self._engines: dict[tuple[str, Path], Engine | str] = {}

    def judge(self, record: Any, folder: Path = Path()) -> Replay:
        """`folder` is where a variant's path starts from."""
        try:
            _moves(record)
        except SetupError as error:
            return Replay(None, str(error))
        name = record.get("variant")
        if not isinstance(name, str):
            return Replay(None, "The record needs `variant`: a built-in id, or the path of a file.")
        if (name, folder) not in self._engines:
            if len(self._engines) >= _ENGINES_KEPT:
                self._engines.clear()
            try:
                self._engines[name, folder] = self._load(name, folder)
            except MafiacfgError as error:
                self._engines[name, folder] = str(error)
        engine = self._engines[name, folder]
        return Replay(None, engine) if isinstance(engine, str) else judge_record(engine, record)


def _moves(record: Any) -> list[Any]:
    if not isinstance(record, Mapping):
        raise SetupError("This is not a record. One has `variant`, `players` and `moves`.")
    # Other keys are the writer's own notes, unless they look like a slip for one that is absent.
    for key in record.keys() - {*_KEYS, "name", "ending", "winners", "bad_move"}:
        if meant := closest(str(key), (known for known in _KEYS if known not in record)):
            raise SetupError(f"A record has no key `{shortened(key)}`. Did you mean `{meant}`?")
    moves = record.get("moves")
    if isinstance(moves, str):
        return [move for move in re.split(r"[,;\n]", moves) if move.strip()]
    if not isinstance(moves, list | tuple):
        raise SetupError("The record needs `moves`: a list such as `[stash 0, take 3]`.")
    return list(moves)


def _players(typed: Any) -> int | None:
    if (players := whole_number(typed)) is None and typed is not None:
        raise SetupError(f"`players` must be a whole number, not `{shortened(typed)}`.")
    return players


def _mix(record: Mapping[str, Any]) -> str | Mapping[str, int] | None:
    mix = record.get("mix")
    if isinstance(mix, list) and all(isinstance(piece, str) for piece in mix):
        return ", ".join(mix)
    if not (mix is None or isinstance(mix, str | Mapping)):
        raise SetupError("`mix` must be counts such as `{loyal: 2, agent: 1}`, or the name of a mix.")
    return mix


def _options(record: Mapping[str, Any]) -> Mapping[str, Any] | None:
    options = record.get("options")
    if not (options is None or isinstance(options, Mapping)):
        raise SetupError("`options` must be entries of the form `option: value`.")
    return options
