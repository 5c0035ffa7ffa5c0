"""Changing what a design builds on. The pieces that it took from us then meet others, or no longer do."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from mafiacfg.base.fields import ENGLISH
from mafiacfg.base.resources import builtin_variants
from mafiacfg.compiler import Loaded, Loader
from mafiacfg.compiler.merging import Data, value_at
from mafiacfg.compiler.texts import as_text
from mafiacfg.editing import library, shipped
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.meetings import with_order_tidied
from mafiacfg.service.authoring.copying import DoesNotFit, PieceCopy


def building_on(draft: Draft, id: str) -> Draft:
    """With this built-in variant as a parent, in place of those that it builds on itself."""
    lineage = Loader().load(builtin_variants()[id]).layer.lineage
    covered = {draft.name_for(file.path.stem) for file in lineage}
    parents = [it for it in draft.parents if it not in covered]
    return with_parents(draft, [draft.name_for(id), *parents])


def with_parents(before: Draft, parents: list[str]) -> Draft:
    draft = before.set(["extends"], parents[0] if len(parents) == 1 else parents or None)
    if not (before.loaded.draft and draft.loaded.draft):
        return draft
    old, new = before.variant.pieces.keys(), draft.variant.pieces.keys()
    for id, ruling in before.variant.rulings.items():
        if (old - new) & {*ruling.between} and draft.has_our_words(("rulings", id, "text")):
            draft = draft.reset(("rulings", id))
    for source, original, id in _shipped_in(draft) if new - old else ():
        with suppress(DoesNotFit):
            copy = PieceCopy(source, original, draft.loaded, id, lambda name, _: name, shipped.games())
            draft = draft.overlaid(_about(new - old, copy.sections, draft))
    return with_order_tidied(before, draft)


def _shipped_in(draft: Draft) -> Iterator[tuple[Loaded, str, str]]:
    """Each with its id there, and here. One with a new name is known by the words of its card."""

    def card(data: Data, path: tuple[str | int, ...]) -> str:
        return shipped.without_ids(as_text(value_at(data, (*path, "text"))).get(ENGLISH, ""))

    for _, source, original in library.shelf(draft, library.SHIPPED):
        theirs, path = source.layer.merged, source.require().path_of(original)
        for id in draft.loaded.new_pieces:
            own = draft.variant.path_of(id)
            is_alike = id == original and not library.rules_differ(value_at(theirs, path), draft.value(own))
            if is_alike or card(draft.data, own) == card(theirs, path) != "":
                yield source, original, id


def _about(newcomers: set[str], sections: Data, draft: Draft) -> Data:
    """What a copy brings for its meetings with these. What else it brings is there, or was taken out."""

    def is_new(*ids: str) -> bool:
        return any(id.partition(".")[0] in newcomers for id in ids)

    rulings, order, unsilenced = (sections.get(it, {}) for it in ("rulings", "goes_before", "never_silenced"))
    return {
        "rulings": {
            id: it for id, it in rulings.items() if is_new(*it["between"]) and id not in draft.variant.rulings
        },
        "goes_before": {id: later for id, later in order.items() if is_new(id, *later)},
        "never_silenced": {id: value for id, value in unsilenced.items() if is_new(id)},
    }
