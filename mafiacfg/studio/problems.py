"""Diagnostics as the browser shows them: see `Problem` in `static/protocol.d.ts`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import permutations
from pathlib import Path
from typing import Any

from mafiacfg.base.diagnostics import Diagnostic
from mafiacfg.base.fields import in_language
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.meetings import rivals_in
from mafiacfg.editing.rulings import OUTDATED
from mafiacfg.i18n.patterns import spaced
from mafiacfg.studio.templating import address_of

Json = dict[str, Any]

SEVERITIES = ("error", "warning", "note")
_MOST_PROBLEMS = 100
# Code that is YAML or a flag. Advice that has any is of no use beside a form.
_FOR_TYPISTS = re.compile(r"`[^`]*: [^`]*`|`null`|[ `]--\w")


def listed(draft: Draft, diagnostics: Iterable[Diagnostic]) -> list[Json]:
    return [problem(draft, found) for found in worst_first(diagnostics)[:_MOST_PROBLEMS]]


def errors_of(draft: Draft) -> list[Json]:
    return listed(draft, (found for found in draft.diagnostics if found.severity == "error"))


def worst_first(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return sorted(diagnostics, key=lambda found: SEVERITIES.index(found.severity))


def problem(draft: Draft, found: Diagnostic) -> Json:
    own_file = draft.loaded.layer.document.file
    place = next((at for at in (found.place, *found.related) if at.file == own_file), None)
    line = place.line if place else 0
    return {
        "severity": found.severity,
        "message": draft.with_names(beside_a_form(found)),
        "inFull": found.summary,
        "path": list(found.path),
        "line": line,
        "column": place.column if place else 0,
        "length": place.length if place else 0,
        "place": f"line {line}" if place else f"{Path(found.place.file).name}, line {found.place.line}",
        "href": address_of(found.path, line or 1),
        "buttons": list(_mends(draft, found)),
    }


def order_buttons(draft: Draft, *rivals: str) -> Iterator[Json]:
    owners = {rule.id: rule.owner for rule in draft.variant.rules}
    for first, second in permutations(rivals, 2):
        name = draft.with_names(
            f"`{owners[first] if owners[first] not in (None, owners[second]) else first}`"
        )
        order = {"first": first, "second": second}
        yield {"words": f"{name} goes first", "call": "roles.put_first", "args": order}


def _mends(draft: Draft, found: Diagnostic) -> Iterator[Json]:
    if found.code == "rules-compete":
        yield from order_buttons(draft, *rivals_in(draft, found))
    if found.code == "never-caught":
        yield {
            "words": "Do it as well as the usual",
            "call": "roles.add_to_usual",
            "args": {"path": found.path},
        }
    if found.code == OUTDATED and found.path[0] == "rulings":
        ruling = {"path": found.path, "called": "The ruling"}
        yield {"words": "Remove the ruling", "call": "shell.remove", "args": ruling}


def beside_a_form(found: Diagnostic) -> str:
    return found.message if _FOR_TYPISTS.search(found.fix) else found.summary


def in_words(draft: Draft, message: str) -> str:
    """With names in place of all that a message sets as code."""
    variant = draft.playable

    def named(id: str) -> str:
        entry = variant.endings.get(id) or (variant if id == variant.id else None)
        return f"“{in_language(entry.name) if entry else spaced(id)}”"

    parts = draft.with_names(message).split("`")
    return "".join(named(part) if at % 2 else part for at, part in enumerate(parts))
