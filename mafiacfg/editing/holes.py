"""The edits that the search proposes for a hole."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from mafiacfg.editing.draft import Draft


def with_hole_mended(
    draft: Draft, at: Sequence[str | int], insert: Mapping[str, str] | None, only_if: str
) -> Draft:
    """Puts a step before the one `at`, or puts that one under a condition."""
    step = draft.value(at)
    if not insert:
        return draft.set(at, {"if": only_if, "then": [step]})
    if isinstance(index := at[-1], int):
        return draft.insert(at[:-1], dict(insert), index)
    return draft.set(at, [dict(insert), step])
