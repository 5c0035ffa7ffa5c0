"""Seeded random games, step by step, against which another engine can be tested."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice
from random import Random
from typing import Any

from mafiacfg.base.errors import SetupError
from mafiacfg.base.progress import Progress
from mafiacfg.engine import Engine, Game
from mafiacfg.engine.playout import random_move
from mafiacfg.mixes.search import Filters, MixSearch
from mafiacfg.model.config import rules_hash
from mafiacfg.model.formats import format_of
from mafiacfg.model.options import Option, OptionValue
from mafiacfg.model.variant import JOKER, Mix, Variant

_FOULS = 0.05  # how often the referee steps in when he could
_UNUSUAL = 0.3


def traces_bytes(
    variant: Variant,
    games: int,
    seed: int,
    players: int | None = None,
    mix: Mix | None = None,
    progress: Progress | None = None,
) -> bytes:
    """The bytes of `traces.jsonl`: games at each player count and with any legal mix, unless given one."""
    engine, random = Engine(variant), Random(seed)
    heading = {"format": format_of(variant), "rules_hash": rules_hash(variant)}
    counts = [players] if players else variant.players
    searches = {n: MixSearch(variant, n, Filters(custom=True)) for n in counts if n in variant.table}
    lines: list[str] = []
    for count in islice(cycle(counts), games):
        (progress or Progress()).report("Playing games", len(lines), games)
        game = engine.start(count, mix) if mix else _any_start(engine, count, searches.get(count), random)
        steps, outcome = list(_steps(game, random)), game.outcome
        result = {"ending": outcome and outcome.ending, "winners": outcome.winners if outcome else ()}
        lines.append(json.dumps(heading | game.record() | {"steps": steps} | result, separators=(",", ":")))
    return "".join(f"{line}\n" for line in lines).encode()


def _any_start(engine: Engine, players: int, search: MixSearch | None, random: Random) -> Game:
    """Now and then with other Jokers, extra items and options than the usual ones, where that is legal."""
    variant, mix = engine.variant, None
    with suppress(SetupError):  # if no mix has the advised Jokers, the table's row is still legal
        mix = search.draw(random) if search else None
    if random.random() < _UNUSUAL:
        others = {id: random.randint(0, variant.box[id]) for id in (JOKER, *variant.extras)}
        options = {id: _any_value(variant, option, random) for id, option in variant.options.items()}
        with suppress(SetupError):
            return engine.start(players, mix and {**mix, **others}, options)
    return engine.start(players, mix)


def _any_value(variant: Variant, option: Option, random: Random) -> OptionValue:
    if isinstance(option.value, tuple):
        return tuple(role for role in variant.roles if random.random() < 0.3)
    if isinstance(option.value, bool):
        return random.random() < 0.5
    return random.randint(max(option.min, option.value - 2), min(option.max, option.value + 2))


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
