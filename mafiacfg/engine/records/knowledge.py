"""What an example says that a seat knows, was told, or must not know."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.errors import MafiacfgError
from mafiacfg.base.text import shortened
from mafiacfg.engine import Game
from mafiacfg.language.vocabulary import CONSTANTS, PASS

_MOST_OTHER_MOVES = 200

Untruth = tuple[KeyPath, str]  # below the example, and what is so instead


def false_claims(example: Mapping[str, Any], game: Game) -> Iterator[Untruth]:
    """`game` is the example, played."""
    for key, judge in (("knows", _knows), ("told", _told), ("must_not_know", _must_not_know)):
        for typed, claim in (example.get(key) or {}).items():
            if int(typed) >= game.state.setup.players:
                yield (key, typed), f"has no seat {typed}."
                continue
            for path, words in judge(game, int(typed), claim):
                yield (key, typed, *path), words


def _knows(game: Game, seat: int, claim: Mapping[str, Any]) -> Iterator[Untruth]:
    view = game.view(seat)
    for key, stated in claim.items():
        if not _is_same(game, stated, found := getattr(view, key)):
            believed = shortened(found)
            yield (key,), f"leaves seat {seat} believing in `{key}: {believed}`, not `{shortened(stated)}`."


def _told(game: Game, seat: int, claim: Mapping[str, Any]) -> Iterator[Untruth]:
    tellings = (event["facts"] for event in game.view(seat).events if event["kind"] == "told")
    facts = {name: value for told in tellings for name, value in told.items()}
    if facts and not claim:
        yield (), f"does tell seat {seat} something: `{shortened(facts)}`."
    for name, stated in claim.items():
        if name not in facts:
            others = f", but `{shortened(facts)}`" if facts else ""
            yield (name,), f"tells seat {seat} no `{name}`{others}."
        elif not _is_same(game, stated, facts[name]):
            yield (name,), f"tells seat {seat} `{name}: {shortened(facts[name])}`, not `{shortened(stated)}`."


def _must_not_know(game: Game, seat: int, claim: str | list[str]) -> Iterator[Untruth]:
    """He does not know of a move if, with another in its place, he would see and be asked the same."""
    for at, typed in enumerate([claim] if isinstance(claim, str) else claim):
        path, move = () if isinstance(claim, str) else (at,), game.engine.read_move(typed).moves[0]
        if move not in game.moves:
            yield path, f"has no move `{shortened(typed)}`."
            continue
        number, start = game.moves.index(move), game.engine.resume({**game.record(), "moves": []})
        for earlier in game.moves[:number]:
            start.apply(earlier)
        later = game.moves[number + 1 :]
        truth = _experience(start.copy(), seat, move, later)
        others = [other for other in start.legal_moves() if other != move][:_MOST_OTHER_MOVES]
        if all(_experience(start.copy(), seat, other, later) != truth for other in others):
            yield path, f"lets seat {seat} tell `{move}` from every other move that could have been made."


def _experience(game: Game, seat: int, first: str, later: tuple[str, ...]) -> object:
    """All that a seat is asked and sees, but for how the game ends. None if the moves cannot be played."""
    asked = []
    pending = [*reversed([move for move in later if move != PASS]), first]
    with suppress(MafiacfgError):
        while pending or PASS in game.legal_moves():
            legal = game.legal_moves()
            asked += [legal] if game.turn == seat else []
            is_due = pending and (pending[-1] in legal or PASS not in legal)
            game.apply(pending.pop() if is_due else PASS)
        return asked, [event for event in game.view(seat).events if event["kind"] != "end"]
    return None


def _is_same(game: Game, stated: Any, found: Any) -> bool:
    def plain(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return sorted(map(plain, value), key=str)
        if not isinstance(value, str):
            return value
        return None if value in ("nobody", "none") else CONSTANTS.get(value, names.find(value) or value)

    names = game.engine.variant.names
    return bool(plain(stated) == plain(found))
