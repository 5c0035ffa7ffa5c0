"""Plays a record back, and says how it ended or what is wrong with it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from mafiacfg.base.errors import EndlessRules, IllegalMove, MafiacfgError, SetupError
from mafiacfg.base.frozen import Frozen
from mafiacfg.base.text import shortened
from mafiacfg.engine import Engine, Game
from mafiacfg.engine.records.fields import read_fields, require_record

_NO_VARIANT = "The record needs `variant`: a built-in id, or the path of a file."


class Replay(Frozen):
    """A judged record. `game` is as far as the record could be played."""

    game: Game | None
    error: str = ""
    bad_move: int | None = None  # counting from 1
    legal: tuple[str, ...] = ()  # the moves that were open instead
    names: tuple[str, ...] = ()  # by seat, if the record gives them

    def to_json(self) -> dict[str, Any]:
        if self.error or self.game is None:
            return {"error": self.error, "bad_move": self.bad_move, "legal_moves": list(self.legal)}
        from mafiacfg.engine.records.reasons import rules_fired, why_won

        outcome, roles = self.game.outcome, self.game.state.roles
        reasons = why_won(self.game).items()
        return {
            "finished": outcome is not None,
            "ending": outcome and outcome.ending,
            "winners": list(outcome.winners if outcome else ()),
            "reasons": [{"seat": seat, "role": roles[seat], "reason": words} for seat, words in reasons],
            "rules": list(rules_fired(self.game)),
            **({"names": list(self.names)} if self.names else {}),
            **({"scores": list(outcome.scores)} if outcome and outcome.scores else {}),
        }


def judge_record(engine: Engine, record: Any) -> Replay:
    """Play a record by these rules, whichever variant it names."""
    replay = _played(engine, record)
    if replay.bad_move and engine.former:
        return saved if not (saved := _played(engine.former, record)).error else replay
    return replay


def _played(engine: Engine, record: Any) -> Replay:
    try:
        players, names, mix, options, moves = read_fields(engine.variant, record)
        game = engine.start(players, mix, options)
    except MafiacfgError as error:
        return Replay(None, str(error))
    number, is_exact = 0, record.get("exact") is True
    try:
        for number, move in enumerate(moves, start=1):  # noqa: B007 - the handlers read it
            if not isinstance(move, str):
                raise IllegalMove(
                    f"`{shortened(move)}` is not a move. Write one like `accuse 3`.", game.legal_moves()
                )
            (game.apply if is_exact else game.play)(move)
        if not is_exact:
            game.decline_offers()
    except IllegalMove as error:
        return Replay(game, f"Move {number}: {error}", number, error.legal, names)
    except EndlessRules as error:
        return Replay(game, f"Move {number}: {error}", names=names)
    return Replay(game, names=names)


class Referee:
    """Judges records that name their variants. `load` turns a name and a folder into an engine."""

    def __init__(self, load: Callable[[str, Path], Engine]) -> None:
        @lru_cache(maxsize=256)
        def engine_or_why_none(name: str, folder: Path) -> Engine | str:
            try:
                return load(name, folder)
            except MafiacfgError as error:
                return str(error)

        self._engine = engine_or_why_none

    def judge(self, record: Any, folder: Path = Path()) -> Replay:
        """`folder` is where a variant's path starts from."""
        name = record.get("variant") if isinstance(record, Mapping) else None
        engine = self._engine(name, folder) if isinstance(name, str) else _NO_VARIANT
        if isinstance(engine, Engine):
            return judge_record(engine, record)
        try:
            require_record(record)  # a misspelt key is the likelier cause
        except SetupError as error:
            return Replay(None, str(error))
        return Replay(None, engine)
