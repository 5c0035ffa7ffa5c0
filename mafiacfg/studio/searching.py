"""The search that runs after each edit, and all that is known of a design's holes and meetings.

The browser runs the job that `Findings.due` asks for (`static/searching.js`), and keeps its result.
"""

from __future__ import annotations

import hashlib
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Literal

from mafiacfg.base.diagnostics import Finding, Spot
from mafiacfg.base.text import counted
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.playtesting import target_of
from mafiacfg.model.config import rules_hash
from mafiacfg.model.variant import Variant
from mafiacfg.studio.problems import Json, beside_a_form, in_words, problem
from mafiacfg.studio.screen import Visit
from mafiacfg.studio.templating import address

if TYPE_CHECKING:
    from mafiacfg.analysis.prove import Proof

BRIEF_SECONDS = 2
_LONGER_SECONDS = 30  # if that was not enough, and the rules are left alone


def basis_of(variant: Variant) -> str:
    """What the result of a search rests on. Rewording leaves it as it is, and so does a ruling."""
    return rules_hash(replace(variant, rulings={}))


def search(visit: Visit, seconds: float) -> Json:
    from mafiacfg.service.prove import glance

    known, progress = Findings(visit).games, visit.progress()
    return of_proof(visit.draft, glance(visit.draft.loaded, budget=seconds, known=known, progress=progress))


def of_proof(draft: Draft, proof: Proof) -> Json:
    holes = [
        {
            **{key: getattr(hole.diagnostic, key) for key in ("code", "severity", "message", "fix", "game")},
            "path": list(hole.rule or hole.diagnostic.path),
            "mend": hole.mend and {**asdict(hole.mend), "step": draft.value(hole.mend.at)},
        }
        for hole in proof.holes
    ]
    meetings = [{"pieces": it.pieces, "what": it.what_happens, "game": it.game} for it in proof.meetings]
    return {
        "basis": basis_of(draft.playable),
        "complete": proof.complete,
        "holes": holes,
        "meetings": meetings,
    }


class Findings:
    """Of the searches after an edit, and of those on Test."""

    def __init__(self, visit: Visit) -> None:
        self._draft, variant = visit.draft, visit.draft.loaded.playable
        self.due: Json | None = None  # the arguments of the search that should run now
        self.status: Literal["complete", "partial", "running", "failed"] = "complete"
        self.holes: list[Json] = []
        self.meetings: list[Json] = []
        self.games: list[Json] = []  # that showed something, also under earlier rules
        # A built-in game as it is has been searched before its release.
        if (
            not variant
            or variant.fragment
            or (target_of(visit.draft) != visit.draft.name and visit.screen != "test")
        ):
            return
        runs = visit.runs("shell.search")
        searches = [run for run in (*runs, *visit.runs("test.prove")) if "holes" in (run.result or ())]
        results = [run.result for run in searches]
        basis = basis_of(variant)
        valid = [result for result in results if result["basis"] == basis]
        self.holes = _first_of_each([hole for it in valid for hole in it["holes"]], "code", "path")
        # The last meetings stay on show during the next search, since a ruling may be half written.
        met = _first_of_each([one for it in valid or results[:1] for one in it["meetings"]], "pieces")
        self.meetings = [
            it | {"ruling": _ruling(variant, it)} for it in met if {*it["pieces"]} <= {*variant.pieces}
        ]
        self.meetings.sort(
            key=lambda it: sorted(map([*variant.pieces].index, it["pieces"]))[::-1], reverse=True
        )
        of_bots = [
            it["game"] for run in visit.runs("test.balance") for it in (run.result or {}).get("problems", ())
        ]
        shown = [one for it in results for one in (*it["holes"], *it["meetings"])]
        self.games = [
            game for game in (*of_bots, *(it["game"] for it in _first_of_each(shown, "game"))) if game
        ]

        names = [variant.name_of(id) for id in variant.pieces]
        key = hashlib.sha256(ascii((basis, names, of_bots)).encode()).hexdigest()[:16]
        if not runs or runs[0].args["key"] != key:
            self.status, self.due = "running", {"key": key, "seconds": BRIEF_SECONDS}
        elif runs[0].error:
            self.status = "failed"
        elif not any(
            run.result["complete"] for run in searches if run.result in valid and not run.args.get("players")
        ):
            self.status = "partial"
            if runs[0].args["seconds"] == BRIEF_SECONDS:
                self.due = {"key": key, "seconds": _LONGER_SECONDS}

    @classmethod
    def searched(cls, visit: Visit) -> Findings:
        """For what cannot wait for the browser's search."""
        if (found := cls(visit)).status != "running":
            return found
        run = {"status": "done", "args": found.due, "fingerprint": "", "result": search(visit, BRIEF_SECONDS)}
        return cls(replace(visit, jobs={**visit.jobs, "shell.search": run}))

    @property
    def unruled(self) -> list[Json]:
        return [meeting for meeting in self.meetings if not meeting["ruling"]]

    def problems(self) -> list[Json]:
        problems = self.hole_problems()
        if self.unruled:
            meetings = counted(len(self.unruled), "meeting")
            message = f"No ruling tells the table what happens in {meetings} of pieces."
            place = {"path": [], "line": 0, "place": "Who meets whom", "href": address("test", at="meetings")}
            problems.append({"severity": "warning", "message": message, "inFull": message, **place})
        return problems

    def hole_problems(self) -> list[Json]:
        return [self._as_problem(hole) for hole in self.holes]

    def _as_problem(self, hole: Json) -> Json:
        draft, mend = self._draft, hole["mend"]
        spots = (Spot(tuple(hole["path"]), on_key=True),)
        [found] = draft.loaded.locate(
            [Finding(hole["code"], hole["message"], spots, hole["fix"], hole["severity"])]
        )
        watch = {"game": hole["game"], "message": in_words(draft, hole["message"]), "path": hole["path"]}
        buttons = [{"words": "Watch it happen", "call": "test.watch", "args": watch}]
        if mend and draft.value(mend["at"]) == mend["step"]:
            edit = {key: mend[key] for key in ("at", "insert", "only_if")}
            buttons.append({"words": in_words(draft, mend["label"]), "call": "shell.mend_hole", "args": edit})
        message = in_words(draft, beside_a_form(found))
        shown = problem(draft, found)
        shown |= {"kind": "hole", "message": message, "buttons": buttons + shown["buttons"]}
        if owner := next((id for id in hole["path"][1:2] if id in draft.playable.pieces), None):
            shown["place"] = f"the rule of {draft.playable.name_of(owner)}"
        return shown


def _first_of_each(entries: list[Json], *keys: str) -> list[Json]:
    first: dict[str, Json] = {}
    for entry in entries:
        first.setdefault(repr([entry[key] for key in keys]), entry)
    return list(first.values())


def _ruling(variant: Variant, meeting: Json) -> str | None:
    pair = set(meeting["pieces"])
    rulings = {id: set(ruling.between) for id, ruling in variant.rulings.items()}
    return next((id for id, of in rulings.items() if (of >= pair if len(pair) > 1 else of == pair)), None)
