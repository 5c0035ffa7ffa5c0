"""A new role or item that starts as a copy of a working one."""

from __future__ import annotations

import re
from collections import Counter
from random import Random
from typing import Any

from mafiacfg.base.errors import SetupError
from mafiacfg.base.fields import in_language
from mafiacfg.base.text import title_from_id
from mafiacfg.compiler import Loaded
from mafiacfg.compiler.merging import Data
from mafiacfg.compiler.texts import as_text
from mafiacfg.engine import Engine, Game
from mafiacfg.engine.playout import play_out
from mafiacfg.engine.records.reasons import rules_fired
from mafiacfg.language.trees import ids_after
from mafiacfg.mixes import Filters, MixSearch
from mafiacfg.model.variant import Mix, Variant

_NOT_COPIED = ("name", "plural", "aliases", "icon", "token", "colour")
_GAMES_TRIED = 300


def copy_of(parent: Loaded, model: str, id: str) -> Data:
    """The sections that define `id` as `model` is defined, with its endings, scores and conditions."""
    variant, merged = parent.require(), parent.layer.merged
    section = str(variant.path_of(model)[0])
    piece = {key: value for key, value in merged[section][model].items() if key not in _NOT_COPIED}
    new_ids = {model: id}
    endings = [e for e, ending in variant.endings.items() if model in ids_after("role", ending.winners)]
    endings = [ending for ending in endings if re.search(rf"\b{ending}\b", str(piece))]
    new_ids |= {ending: f"{id}_{ending}" for ending in endings}

    def copied(value: Any) -> Any:
        return _renamed(value, new_ids)

    data: Data = {section: {id: {"name": title_from_id(id), **copied(piece), **_place(variant, model)}}}
    if variant.deck and model in variant.roles:
        commonest = Counter(variant.deck.values()).most_common(1)[0][0]
        data["deck"] = {[card for card, role in variant.deck.items() if role == commonest][-1]: id}
    data["endings"] = {new_ids[ending]: copied(merged["endings"][ending]) for ending in endings}
    data["scoring"] = {
        f"{id}_{name}": copied(merged["scoring"][name])
        for name, score in variant.scoring.items()
        if model in ids_after("role", score.who)
    }
    for key in ("legality", "advised_jokers"):
        data[key] = {
            f"{id}_{name}": copied(merged[key][name])
            for name, entry in getattr(variant, key).items()
            if ids_after("mix", entry.applies) == [model]
        }
    return {key: entries for key, entries in data.items() if entries}


def _place(variant: Variant, model: str) -> Data:
    if variant.deck or model in variant.extras or (model in variant.items and variant.items[model].aside):
        return {}
    in_table = [id for row in variant.table.values() for id in row if id in variant.counted_pieces]
    if not in_table:
        return {}
    return {"replaces": variant.pieces[model].replaces or (model if model in in_table else in_table[0])}


def _renamed(value: Any, new_ids: dict[str, str], key: str = "") -> Any:
    if key in ("name", "text"):
        return in_language(as_text(value))
    if isinstance(value, dict):  # `text_with` would hide the text that the designer is about to write
        return {
            inner: _renamed(part, new_ids, inner) for inner, part in value.items() if inner != "text_with"
        }
    if isinstance(value, list):
        return [_renamed(part, new_ids) for part in value]
    if isinstance(value, str):
        return re.sub(r"\w+", lambda word: new_ids.get(word[0], word[0]), value)
    return value


def sample_game(variant: Variant, piece: str) -> Data | None:
    """An example in which the piece has as much to do, in as few moves, as some random games offer."""
    engine, random = Engine(variant), Random(0)
    if not (setup := _smallest_setup(variant, piece)):
        return None

    def interest(game: Game) -> tuple[int, bool, int]:
        fired = [id for id in rules_fired(game) if id.startswith(f"{piece}.")]
        return len(fired), bool(game.state.holders.get(piece, 0) & game.state.winners), -len(game.moves)

    games = (play_out(engine.start(*setup), random) for _ in range(_GAMES_TRIED))
    best = max(
        (game for game in games if game.is_over and piece in game.state.holders), key=interest, default=None
    )
    if not (best and best.outcome):
        return None
    record = {key: value for key, value in best.record().items() if key != "variant"}
    return {**record, "ending": best.outcome.ending, "winners": list(best.outcome.winners)}


def _smallest_setup(variant: Variant, piece: str) -> tuple[int, Mix | None] | None:
    if variant.deck:
        return variant.players[0], None
    for custom in (False, True):
        for players in variant.players:
            try:
                return players, next(iter(MixSearch(variant, players, Filters({piece: 1}, custom=custom))))
            except (StopIteration, SetupError):
                continue
    return None
