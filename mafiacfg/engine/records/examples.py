"""Plays a variant's `examples`, so that a designer tests a rule without code."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.text import joined, shortened, suggest
from mafiacfg.engine import Engine, Game
from mafiacfg.engine.records.fields import ending_id
from mafiacfg.engine.records.replay import Replay, judge_record
from mafiacfg.model.variant import Variant


class Failure(NamedTuple):
    finding: Finding
    game: Game | None  # as far as it was played


def failed_examples(variant: Variant) -> Iterator[Failure]:
    engine = Engine(variant)
    for id, example in (variant.examples or {}).items():
        replay = judge_record(engine, example)
        if finding := _mismatch(variant, ("examples", id), example, replay):
            yield Failure(finding, replay.game)


def _mismatch(variant: Variant, path: KeyPath, example: Mapping[str, Any], replay: Replay) -> Finding | None:
    def failed(message: str, *keys: str | int, fix: str = "") -> Finding:
        return Finding("example-failed", f"The example `{path[-1]}` {message}", (Spot((*path, *keys)),), fix)

    ending, winners, bad_move = (example.get(key) for key in ("ending", "winners", "bad_move"))
    ending = ending and ending_id(variant, ending)
    if replay.bad_move and replay.bad_move == bad_move:
        return None
    if replay.bad_move:
        return failed(f"has an illegal move. {replay.error}", "moves", replay.bad_move - 1)
    if replay.error or replay.game is None:
        return failed(f"cannot be played. {replay.error}", *(["mix"] if "mix" in example else []))
    if bad_move:
        return failed(f"expects move {bad_move} to be refused, but no move is.", "bad_move")
    if ending is not None and ending not in variant.endings:
        fix = suggest(ending, variant.endings)
        return failed(f"names no ending: there is no `{shortened(ending)}`.", "ending", fix=fix)
    if any(example.get(key) for key in ("knows", "told", "must_not_know")):
        from mafiacfg.engine.records.knowledge import false_claims

        for keys, words in false_claims(example, replay.game):
            return failed(words, *keys)
        if ending is None and winners is None:
            return None
    if not (outcome := replay.game.outcome):
        return failed("stops before the game has ended.", "moves", fix="Add the moves that end it.")
    if ending not in (None, outcome.ending):
        return failed(f"ends in `{outcome.ending}`, not `{ending}`.", "ending")
    if winners is not None and set(winners) != set(outcome.winners):
        return failed(f"is won by {_seats(outcome.winners)}, not by {_seats(winners)}.", "winners")
    for key, found in _in_a_series(replay.game, example).items():
        if example.get(key) not in (None, found):
            fix = "" if variant.series_points else "This variant has no `series`."
            return failed(f"gives `{key}: {found}`, not `{example[key]}`.", key, fix=fix)
    if ending is None and winners is None:
        message = f"The example `{path[-1]}` does not say how it must end, so it tests little."
        fix = f"Add `ending: {outcome.ending}` and `winners: {list(outcome.winners)}`, if that is right."
        return Finding("open-example", message, (Spot(path, on_key=True),), fix, "warning")
    return None


def _in_a_series(game: Game, example: Mapping[str, Any]) -> dict[str, Any]:
    """What it comes to as the first game of one."""
    if example.keys().isdisjoint(("points", "next_boss")):
        return {}
    from mafiacfg.engine.series import Scoreboard

    board, names = Scoreboard(game.engine.variant), [*map(str, range(game.state.setup.players))]
    board.add(scored := board.scored(names, game.state))
    return {"points": scored.points, "next_boss": int(board.next_boss(game.state))}


def _seats(seats: Iterable[int]) -> str:
    distinct = sorted(set(seats))
    return f"{'seats' if distinct[1:] else 'seat'} {joined(distinct)}" if distinct else "nobody"
