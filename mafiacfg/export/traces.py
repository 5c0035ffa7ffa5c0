"""Seeded random games, step by step, against which another engine can be tested."""

from __future__ import annotations

import json
from collections.abc import Iterator
from random import Random
from typing import Any

from mafiacfg.config import rules_hash
from mafiacfg.engine import Engine, Game
from mafiacfg.engine.playout import random_move
from mafiacfg.errors import SetupError
from mafiacfg.mixes import Filters, MixSearch
from mafiacfg.model.variant import FORMAT, Mix, Variant

_FOULS = 0.05  # how often the referee steps in when he could


def traces_bytes(variant: Variant, games: int, seed: int) -> bytes:
    """The bytes of `traces.jsonl`."""
    lines = (json.dumps(trace, separators=(",", ":")) + "\n" for trace in traces(variant, games, seed))
    return "".join(lines).encode()


def traces(variant: Variant, games: int, seed: int) -> Iterator[dict[str, Any]]:
    engine, random = Engine(variant), Random(seed)
    heading = {"format": FORMAT, "rules_hash": rules_hash(variant)}
    searches = {n: MixSearch(variant, n, Filters(custom=True)) for n in variant.table}
    for number in range(games):
        players = variant.players[number % len(variant.players)]
        game = engine.start(players, _any_mix(searches.get(players), random))
        steps = list(_steps(game, random))
        outcome = game.outcome
        yield {
            **heading,
            **game.record(),
            "steps": steps,
            "ending": outcome and outcome.ending,
            "winners": outcome.winners if outcome else (),
        }


def _any_mix(search: MixSearch | None, random: Random) -> Mix | None:
    try:
        return search.draw(random) if search else None
    except SetupError:
        return None  # no mix has the advised Jokers, but the table's row is always legal


def _steps(game: Game, random: Random) -> Iterator[dict[str, Any]]:
    """A view lists only its new events, or a trace would grow with the square of its length."""
    known = [0] * game.state.setup.players
    while True:
        views = []
        for seat, seen in enumerate(known):
            view = game.view(seat).to_json()
            known[seat] = len(events := view.pop("events"))
            del view["players"], view["mix"]
            views.append({**view, "new_events": events[seen:]})
        move = random_move(game, random, fouls=_FOULS) if game.legal_moves() else None
        yield {
            "turn": game.turn,
            "legal_moves": sorted(game.legal_moves()),
            "referee_moves": sorted(game.referee_moves()),
            "views": views,
            "move": move,
        }
        if move is None:
            return
        game.apply(move)
