"""The edits that the search proposes for a hole."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from mafiacfg.editing.draft import Draft

_Step = Mapping[str, str]


def with_hole_mended(
    draft: Draft,
    at: Sequence[str | int],
    before: _Step | None,
    only_if: str,
    after: _Step | None,
    flag: str = "",
) -> Draft:
    """The arguments are those of a `Mend`."""
    step, index = draft.value(at), at[-1]
    if flag:
        return draft.set((*at, flag), True)
    if only_if:
        return draft.set(at, {"if": only_if, "then": [step]})
    if not (added := before or after):
        is_last = isinstance(index, int) and len(draft.value(at[:-1])) == 1
        return _without_steps(draft, at[:-1]) if is_last else draft.reset(at)
    if isinstance(index, int):
        return draft.insert(at[:-1], added, index + bool(after))
    return draft.set(at, [added, step] if before else [step, added])


def _without_steps(draft: Draft, steps: Sequence[str | int]) -> Draft:
    """A rule or an `if` that is left with nothing to do goes too."""
    if steps[-1] == "do" or (steps[-1] == "then" and not draft.value((*steps[:-1], "else"))):
        return with_hole_mended(draft, steps[:-1], None, "", None)
    return draft.set(steps, []) if steps[-1] == "then" else draft.reset(steps)
