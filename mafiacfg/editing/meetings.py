"""The edits for where pieces meet: a ruling, which rule goes first, and whether the usual happens too."""

from __future__ import annotations

from collections.abc import Sequence

from mafiacfg.base.diagnostics import Diagnostic, Spot
from mafiacfg.base.errors import UsageError
from mafiacfg.compiler.locating import writer_of
from mafiacfg.editing.draft import Draft, free_id
from mafiacfg.model.rule_order import competing_rules
from mafiacfg.model.rules import Rule

_ORDER = "goes_before"


def with_ruling(draft: Draft, between: Sequence[str], text: str) -> Draft:
    if not text.strip():
        raise UsageError("Write what happens first.")
    between = list(dict.fromkeys(between))
    taken = {id for file in draft.loaded.layer.lineage for id in file.merged.get("rulings", ())}
    id = free_id("_".join(between), taken, "ruling")
    return draft.set(("rulings", id), {"between": between, "text": text.strip()})


def followers(draft: Draft, rule: str) -> list[str]:
    """The rules that this one is said to go before."""
    said = draft.value((_ORDER, rule), [])
    return [said] if isinstance(said, str) else said


def with_order(draft: Draft, first: str, second: str) -> Draft:
    draft = without_order(draft, second, first)
    return draft.set((_ORDER, first), list(dict.fromkeys([*followers(draft, first), second])))


def without_order(draft: Draft, first: str, second: str) -> Draft:
    said = followers(draft, first)
    return (
        draft.set((_ORDER, first), [id for id in said if id != second] or None) if second in said else draft
    )


def with_order_tidied(before: Draft, after: Draft) -> Draft:
    """Without what the file says of the order or silencing of rules, where an edit has made that void."""
    old, new = ({rule.id: rule for rule in it.variant.rules} for it in (before, after))

    def compete(rules: dict[str, Rule], *ids: str) -> bool:
        one, other = map(rules.get, ids)
        return bool(one and other and one.instead == other.instead and {*one.events} & {*other.events})

    for first in after.value((_ORDER,), {}):
        for second in followers(after, first):
            if compete(old, first, second) and not compete(new, first, second):
                after = without_order(after, first, second)
    for id in old.keys() - new.keys():
        after = after.reset(("never_silenced", id))
    return after


def with_twin(draft: Draft, path: Sequence[str | int]) -> Draft:
    """A short form that replaces the usual becomes the one that adds to it, or the other way round."""
    name = str(path[-1])
    twin = (*path[:-1], name.removeprefix("also_") if name.startswith("also_") else f"also_{name}")
    if steps := draft.value(twin):
        changed = draft.set(twin, [*steps, *draft.value(path)]).set(path, None)
    elif draft.inherited(path) is None and not draft.writes(twin):
        changed = draft.rename(path, str(twin[-1]))
    else:
        changed = draft.set(twin, draft.value(path)).set(path, None)
    return with_order_tidied(draft, changed.keeping(draft.comments(path), twin))


def rivals_in(draft: Draft, found: Diagnostic) -> tuple[str, ...]:
    """The two rules that a finding of `check` asks the order of."""

    def is_cited(rule: Rule) -> bool:
        place = writer_of(draft.loaded.layer, rule.at)[0].document.place(Spot(rule.at, on_key=True))
        return place in (found.place, *found.related)

    pairs = (rivals[:2] for rivals in competing_rules(draft.variant))
    return next(((one.id, other.id) for one, other in pairs if is_cited(one) and is_cited(other)), ())
