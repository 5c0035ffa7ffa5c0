"""Whether a series can be played as it is written."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.text import closest, suggest
from mafiacfg.language.parts import Part
from mafiacfg.language.scope import parts_read
from mafiacfg.language.trees import NOBODY, nodes
from mafiacfg.language.vocabulary import MEMORIES
from mafiacfg.model.variant import Variant


def options_can_be_set(variant: Variant) -> Iterator[Finding]:
    """A series sets options that exist, from what is known before a game."""
    for id, tree in variant.series.options.items():
        path, words = ("series", "options", id), {node[0] for node in nodes(tree)}
        if id not in variant.options:
            yield unknown_option(path, variant.options)
        elif words & {*MEMORIES, "score_of"} or parts_read(tree) - {Part.SEATS, Part.DEPARTED}:
            message = "This is worked out before a game, when only the seats and the standings are known."
            fix = "Use `first_boss`, `leaders`, `game_number`, `everyone`, or a player's `points`."
            yield Finding("name-out-of-place", message, (Spot(path),), fix)


def unknown_option(path: KeyPath, known: Collection[str]) -> Finding:
    id = str(path[-1])
    fix = f"{suggest(id, known)} A new option is declared under `settings`.".strip()
    spots, meant = (Spot(path, on_key=True),), closest(id, known) or ""
    return Finding("unknown-name", f"There is no option `{id}`.", spots, fix, unknown=id, meant=meant)


def series_can_end(variant: Variant) -> Iterator[Finding]:
    """What a series says of its end can come about."""
    series, points = variant.series, [score.points for score in variant.series_points.values()]
    for key in ("games", "target"):
        if type(limit := getattr(series, key)) is int and limit < 0:
            fix = "Write 1 or more, or leave it out."
            yield Finding("bad-value", f"A series cannot end at {limit}.", (Spot(("series", key)),), fix)
    if series.target and all(type(it) is int and it <= 0 for it in points):
        message, fix = "Nobody can reach this, since no points are gained.", "Use `games` or `ends_if`."
        yield Finding("no-effect", message, (Spot(("series", "target")),), fix, "warning")
    if series.won_by != NOBODY and not (series.games or series.target or series.ends_if):
        message, fix = "This series never ends, so nobody wins it.", "Add `games`, `target` or `ends_if`."
        yield Finding("no-effect", message, (Spot(("series", "won_by")),), fix, "warning")
