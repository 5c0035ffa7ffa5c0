"""The whole application as one function from a call to its reply. See `static/protocol.d.ts`.

The browser holds the design and sends it with each call, so nothing here writes a file or must last.
"""

from __future__ import annotations

import traceback
from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any

from mafiacfg.base.errors import InvalidFile, MafiacfgError, UsageError
from mafiacfg.compiler import Workspace
from mafiacfg.editing.draft import Draft, NotReady
from mafiacfg.studio.problems import SEVERITIES, errors_of, listed
from mafiacfg.studio.screen import Report, Visit, screen_named
from mafiacfg.studio.searching import Findings

Json = dict[str, Any]

# The draft of the last reply, which the next call is most likely about.
_latest: list[tuple[object, Draft]] = []


def respond(call: Mapping[str, Any], folder: Path | None = None, report: Report = lambda _: None) -> Json:
    """With a `folder`, the design may build on the files in it."""
    states, tab = deepcopy((call.get("state", {}), call.get("tab", {})))
    draft = _draft_of(call, folder)
    visit = Visit(draft, "", call.get("params", {}), states, tab, call.get("jobs", {}), report)
    visit.languages, visit.site, kind = call.get("languages", ()), call.get("site", ""), "action"
    try:
        if name := call.get("call"):
            visit.screen, _, function_name = name.partition(".")
            if not (found := screen_named(visit.screen).functions.get(function_name)):
                raise UsageError(f"The Studio cannot do `{name}`.")
            kind, function = found
            visit.reply["html" if kind == "part" else "result"] = function(visit, **call.get("args", {}))
    except Exception as error:
        visit.draft, visit.states, visit.tab = draft, dict(call.get("state", {})), call.get("tab", {})
        visit.reply = {"error": _explained(error)}
        if kind == "part" and isinstance(error, InvalidFile):
            visit.reply = {"html": visit.render("errors.html.j2", errors=listed(draft, error.diagnostics))}
    if kind == "action" and call.get("screen"):
        visit.screen = call["screen"]
        visit.reply |= {"html": _view(visit), "tab": visit.tab, **_summary(visit)}
        if visit.draft.text != draft.text:
            visit.reply["text"] = visit.draft.text
        if (states := {name: state for name, state in visit.states.items() if state}) != call.get("state"):
            visit.reply["state"] = states
    if visit.draft.text and visit.draft.loaded.variant:
        _latest[:] = [(_key(call, visit.draft.text, folder), visit.draft)]
    return visit.reply


def _key(call: Mapping[str, Any], text: str, folder: Path | None) -> object:
    return call.get("name"), text, call.get("files"), folder


def _draft_of(call: Mapping[str, Any], folder: Path | None) -> Draft:
    text = call.get("text", "")
    for key, draft in _latest[:]:
        if key == _key(call, text, folder) and draft.fingerprint == draft.read_fingerprint():
            return draft
    neighbours = Workspace(folder, confined=True) if folder else Workspace.in_memory(call.get("files"))
    return Draft(call.get("name", "design.yaml"), text, neighbours)


def _view(visit: Visit) -> str:
    try:
        if not (show := screen_named(visit.screen).show):
            raise UsageError("The Studio has no such page.")
        return show(visit)
    except Exception as error:
        is_blocked = isinstance(error, NotReady | InvalidFile)
        errors = errors_of(visit.draft)
        why = "" if is_blocked and errors else _explained(error)
        return visit.render("blocked.html.j2", errors=errors, why=why)


def _summary(visit: Visit) -> Json:
    draft, search = visit.draft, Findings(visit)
    problems = [*listed(draft, draft.diagnostics), *search.problems()]
    return {
        "title": draft.title,
        "fingerprint": draft.fingerprint,
        "problems": sorted(problems, key=lambda problem: SEVERITIES.index(problem["severity"])),
        "search": {"status": search.status, "due": search.due},
    }


def _explained(error: Exception) -> str:
    if isinstance(error, InvalidFile):
        return " ".join(found.summary for found in error.diagnostics[:3])
    if isinstance(error, MafiacfgError):
        return str(error)
    traceback.print_exception(error)
    return f"The Studio itself is at fault here, and your design is unchanged. ({error!r})"
