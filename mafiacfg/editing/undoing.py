"""Takes back one edit of a text, and keeps the edits that were made after it."""

from __future__ import annotations

from difflib import SequenceMatcher
from itertools import pairwise

from mafiacfg.base.errors import UsageError
from mafiacfg.editing.draft import Draft

_Hunk = tuple[int, int, tuple[str, ...]]  # from which line to which, and what comes in their place


def taken_back(draft: Draft, before: str, after: str) -> Draft:
    """Without the edit that once made `after` of `before`."""
    lines = _lines(after)
    # Where both insert at one place, ours comes first: it goes on from the lines above.
    hunks = sorted(dict.fromkeys([*_hunks(lines, before), *_hunks(lines, draft.text)]), key=lambda it: it[:2])
    for start, end, new in reversed(hunks):
        lines[start:end] = new
    merged = draft.with_text("".join(lines))
    overlap = any(one[1] > other[0] for one, other in pairwise(hunks))
    if overlap or (
        draft.loaded.variant and not merged.loaded.variant and draft.with_text(before).loaded.variant
    ):
        raise UsageError(
            "That cannot be undone alone, since the same part of the design was changed afterwards. "
            "The Undo button at the top goes back one change at a time."
        )
    return merged


def _hunks(lines: list[str], text: str) -> list[_Hunk]:
    other = _lines(text)
    steps = SequenceMatcher(None, lines, other).get_opcodes()
    return [(start, end, tuple(other[at:to])) for kind, start, end, at, to in steps if kind != "equal"]


def _lines(text: str) -> list[str]:
    return [f"{line}\n" for line in text.removesuffix("\n").split("\n")]
