"""The search that runs after each edit, and all that is known of a design's holes and meetings.

The browser runs the job that `Findings.due` asks for (`static/searching.js`), and keeps its result.
"""

from __future__ import annotations

import hashlib
from dataclasses import asdict, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from mafiacfg.base.diagnostics import Finding, Spot
from mafiacfg.base.text import counted
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.meetings import followers
from mafiacfg.editing.playtesting import house_pieces
from mafiacfg.model.config import rules_hash
from mafiacfg.model.in_play import ruling_between
from mafiacfg.model.variant import Variant
from mafiacfg.service.check import has_rules_of_its_own
from mafiacfg.studio.problems import Json, beside_a_form, in_words, order_buttons, problem
from mafiacfg.studio.screen import Job, Visit
from mafiacfg.studio.templating import address

if TYPE_CHECKING:
    from mafiacfg.analysis.prove import Proof

BRIEF_SECONDS = 2
_LONG_SECONDS = 30  # if that was not enough, and the rules are left alone
_JOB = "shell.search"


def basis_of(variant: Variant) -> str:
    """What the result of a search rests on. Rewording leaves it as it is, and so does a ruling."""
    # To state the order that the rules already have changes no hash, but it settles a clash.
    stated = ascii([sorted(rule.ahead_of) for rule in variant.rules])
    return hashlib.sha256((rules_hash(replace(variant, rulings={})) + stated).encode()).hexdigest()


def search(visit: Visit, seconds: float) -> Json:
    from mafiacfg.service.prove import glance

    known, progress = Findings(visit).games, visit.progress()
    return of_proof(visit.draft, glance(visit.draft.loaded, budget=seconds, known=known, progress=progress))


def of_proof(draft: Draft, proof: Proof) -> Json:
    holes = [
        {
            **{key: getattr(hole.diagnostic, key) for key in ("code", "severity", "message", "fix", "game")},
            "path": list(hole.rule or hole.diagnostic.path),
            "rivals": hole.rivals,
            "mends": [{**asdict(mend), "step": draft.value(mend.at)} for mend in hole.mends],
        }
        for hole in proof.holes
    ]
    meetings, wins = (
        [{key: getattr(it, key) for key in ("pieces", "rules", "how", "is_general", "game")} for it in found]
        for found in (proof.meetings, proof.wins)
    )
    return {
        "basis": basis_of(draft.playable),
        "complete": proof.complete,
        "holes": holes,
        "meetings": meetings,
        "wins": wins,
        "may_meet": proof.may_meet,
    }


class Findings:
    """Of the searches after an edit, and of those on Test."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._draft, variant = visit, visit.draft, visit.draft.loaded.playable
        # The rules of a built-in game were searched before its release. Only Test needs its meetings.
        self.is_wanted = visit.screen == "test" or (variant and has_rules_of_its_own(visit.draft.loaded))
        self._basis = basis_of(variant) if variant and self.is_wanted and not variant.fragment else None
        runs = [*visit.runs(_JOB), *visit.runs("test.prove")] if self._basis else []
        self._runs = [run for run in runs if "holes" in (run.result or ())]
        self._valid = [run for run in self._runs if run.result["basis"] == self._basis]
        self.holes = _gathered(self._valid, "holes", "code", "path")

    @cached_property
    def status(self) -> Literal["brief", "long", "complete", "partial", "failed"]:
        """Which search is due, or else how the last one ended."""
        if not self._basis:
            return "complete"
        last = next(iter(self._visit.runs(_JOB)), None)
        if not last or last.args["key"] != self._key:
            return "brief"
        if any(run.result["complete"] and not run.args.get("players") for run in self._valid):
            return "complete"
        return "failed" if last.error else "long" if last.args["seconds"] == BRIEF_SECONDS else "partial"

    @property
    def due(self) -> Json | None:
        """The arguments of the search that should run now."""
        seconds = {"brief": BRIEF_SECONDS, "long": _LONG_SECONDS}.get(self.status)
        return {"key": self._key, "seconds": seconds} if seconds else None

    @property
    def games(self) -> list[Json]:
        """All that have shown something, also under earlier rules. The next search plays them first."""
        shown = [*_gathered(self._runs, "holes", "game"), *_gathered(self._runs, "meetings", "game")]
        return [*self._games_of_bots, *(it["game"] for it in shown)]

    @cached_property
    def meetings(self) -> list[Json]:
        return self._rows("meetings")

    @cached_property
    def own_wins(self) -> list[Json]:
        """Where the win of a piece meets another, and one of the two is the designer's."""
        rows = self._rows("wins")
        return [it for it in rows if {*it["pieces"]} & {*house_pieces(self._draft)}]

    def _rows(self, kind: str) -> list[Json]:
        """The last ones stay during the next search, since a ruling may be half written."""
        if not (self._basis and (met := _gathered(self._valid or self._runs[:1], kind, "pieces", "how"))):
            return []
        from mafiacfg.analysis.prove.meetings import fans, ruling_on, what_happens

        variant = self._draft.playable
        age = {id: at for at, id in enumerate(variant.pieces)}
        met = [it for it in met if age.keys() >= {*it["pieces"]}]
        met.sort(key=lambda it: sorted(-age[id] for id in it["pieces"]))
        met = [it | {"ruling": ruling_on(variant, it["pieces"], is_general=it["is_general"])} for it in met]

        def row(fan: list[Json]) -> Json:
            it = next((it for it in fan if it["game"]), fan[0])
            pieces = [it["pieces"][0], *(each["pieces"][1] for each in fan)]
            return it | {
                "pieces": pieces,
                "between": pieces[:1] if fan[1:] else pieces,
                "what": what_happens(variant, pieces, it["how"]),
                "is_ordered": not fan[1:] and it["rules"][1] in followers(self._draft, it["rules"][0]),
            }

        return list(map(row, fans(met, dict)))

    @property
    def unruled(self) -> list[Json]:
        return [meeting for meeting in self.meetings if not meeting["ruling"]]

    @property
    def may_meet(self) -> list[list[str]]:
        """The pieces with no ruling of which the search could not tell."""
        met = [{it["pieces"][0], other} for it in self.meetings for other in it["pieces"][1:]]
        pairs = (pair for run in self._valid[:1] for pair in run.result.get("may_meet", ()))
        return [it for it in pairs if {*it} not in met and not ruling_between(self._draft.playable, it)]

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

    @cached_property
    def _key(self) -> str:
        """Changes with all that calls for a new search. Names do, since they are in its sentences."""
        variant = self._draft.playable
        inputs = (self._basis, [*map(variant.name_of, variant.pieces)], self._games_of_bots)
        return hashlib.sha256(ascii(inputs).encode()).hexdigest()[:16]

    @property
    def _games_of_bots(self) -> list[Json]:
        """Those that went wrong."""
        runs = [run for run in self._visit.runs("test.balance") if run.result]
        return [it["game"] for it in _gathered(runs, "problems", "game") if it["game"]]

    def _as_problem(self, hole: Json) -> Json:
        draft = self._draft
        spots = (Spot(tuple(hole["path"]), on_key=True),)
        [found] = draft.loaded.locate(
            [Finding(hole["code"], hole["message"], spots, hole["fix"], hole["severity"])]
        )
        watch = {"game": hole["game"], "message": in_words(draft, hole["message"]), "path": hole["path"]}
        buttons = [{"words": "Watch it happen", "call": "test.watch", "args": watch}]
        for mend in hole.get("mends", ()):
            if draft.value(mend["at"]) == mend["step"]:
                edit = {key: mend.get(key) for key in ("at", "before", "only_if", "after", "flag")}
                buttons.append({"words": mend["label"], "call": "shell.mend_hole", "args": edit})
        buttons += order_buttons(draft, *hole["rivals"]) if hole.get("rivals") else ()
        message = in_words(draft, beside_a_form(found))
        shown = problem(draft, found)
        shown |= {"kind": "hole", "message": message, "buttons": buttons + shown["buttons"]}
        if owner := next((id for id in hole["path"][1:2] if id in draft.playable.pieces), None):
            shown["place"] = f"the rule of {draft.playable.name_of(owner)}"
        return shown


def _gathered(runs: list[Job], kind: str, *keys: str) -> list[Json]:
    """The entries of one kind in these results: of those that are alike in `keys`, the first."""
    first: dict[str, Json] = {}
    for entry in (entry for run in runs for entry in run.result.get(kind, ())):
        first.setdefault(repr([entry[key] for key in keys]), entry)
    return list(first.values())
