"""The printed answers for when pieces meet, and whether those that came with a piece are still true."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from mafiacfg.base.diagnostics import Finding, Spot
from mafiacfg.base.fields import ENGLISH
from mafiacfg.compiler import Loaded
from mafiacfg.compiler.merging import PIECE_SECTIONS, value_at
from mafiacfg.compiler.texts import as_text
from mafiacfg.editing import shipped
from mafiacfg.language.effects import every_effect
from mafiacfg.model.variant import Variant

OUTDATED = "outdated-ruling"
Steps = set[tuple[str, str]]  # each by its moment and its kind


def outdated_rulings(loaded: Loaded) -> Iterator[Finding]:
    """Those in our words, of a piece that has lost some of the steps that we wrote them for."""
    if not (variant := loaded.draft):
        return
    changed = {path[1] for path in loaded.layer.changes if path[0] in PIECE_SECTIONS and path[1:]}
    for id, ruling in variant.rulings.items():
        if changed.isdisjoint(ruling.between):
            continue
        now = [_steps_of(variant, piece) for piece in ruling.between]
        # Several of our rulings may have the same words.
        losers = [
            [piece for piece, old, new in zip(ruling.between, steps, now, strict=False) if old - new]
            for steps in _originals().get(_key(loaded, id), ())
        ]
        if losers and all(changed.intersection(pieces) for pieces in losers):
            piece = next(piece for piece in losers[0] if piece in changed)
            message = f"This ruling was written for steps that `{piece}` no longer has."
            spots = (Spot(("rulings", id), on_key=True), Spot(variant.path_of(piece), on_key=True))
            yield Finding(OUTDATED, message, spots, "Reword it, or remove it.", "warning")


def _key(loaded: Loaded, id: str) -> str:
    return shipped.without_ids(
        as_text(value_at(loaded.layer.merged, ("rulings", id, "text"))).get(ENGLISH, "")
    )


@cache
def _originals() -> dict[str, list[list[Steps]]]:
    """By a ruling's words, the steps of each of its pieces, for each ruling that has them."""
    sources = (shipped.recipes(), *shipped.games())
    steps = {id: _steps_of(it.require(), id) for it in reversed(sources) for id in it.require().pieces}
    found = defaultdict(list)
    for source in sources:
        for id, ruling in source.layer.merged.get("rulings", {}).items():
            found[_key(source, id)].append([steps[piece] for piece in ruling.get("between", ())])
    return found


def _steps_of(variant: Variant, piece: str) -> Steps:
    rules = variant.rules_of([piece])
    return {(event, step.name) for it in rules for event in it.events for step in every_effect(it.effects)}
