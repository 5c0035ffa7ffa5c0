"""The printed answers for when pieces meet, and whether those that came with a piece are still true."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from mafiacfg.base.diagnostics import Finding, Spot
from mafiacfg.base.fields import ENGLISH
from mafiacfg.compiler import Loaded
from mafiacfg.compiler.merging import value_at
from mafiacfg.compiler.texts import as_text
from mafiacfg.editing import shipped
from mafiacfg.language.effects import every_effect
from mafiacfg.model.variant import Variant

OUTDATED = "outdated-ruling"


def outdated_rulings(loaded: Loaded) -> Iterator[Finding]:
    """Those in our words, of a piece that has lost some of the steps that we wrote them for."""
    variant, changed = loaded.draft, {path[:2] for path in loaded.layer.changes}
    for id, ruling in variant.rulings.items() if variant else ():
        assert variant
        pieces = [it for it in ruling.between if it in variant.pieces and variant.path_of(it) in changed]
        if not pieces or not (original := _originals().get(_key(loaded, id))):
            continue
        for piece, steps in zip(ruling.between, original, strict=False):
            if piece in pieces and not steps <= _steps_of(variant, piece):
                message = f"This ruling was written for steps that `{piece}` no longer has."
                spots = (Spot(("rulings", id), on_key=True), Spot(variant.path_of(piece), on_key=True))
                yield Finding(OUTDATED, message, spots, "Reword it, or remove it.", "warning")
                break


def _key(loaded: Loaded, id: str) -> str:
    return shipped.without_ids(
        as_text(value_at(loaded.layer.merged, ("rulings", id, "text"))).get(ENGLISH, "")
    )


@cache
def _originals() -> dict[str, Sequence[set[tuple[str, str]]]]:
    """By a ruling's words, the steps of each of its pieces. The first game that has it wrote it."""
    return {
        _key(source, id): [_steps_of(source.require(), piece) for piece in ruling.between]
        for source in (shipped.recipes(), *reversed(shipped.games()))
        for id, ruling in source.require().rulings.items()
    }


def _steps_of(variant: Variant, piece: str) -> set[tuple[str, str]]:
    """Each by its moment and its kind."""
    rules = variant.rules_of([piece])
    return {(event, step.name) for it in rules for event in it.events for step in every_effect(it.effects)}
