"""What each test found, as the plain data that the browser keeps and the templates show."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from mafiacfg.base.fields import in_language
from mafiacfg.editing.draft import Draft
from mafiacfg.i18n.patterns import spaced
from mafiacfg.mixes import describe

if TYPE_CHECKING:
    from mafiacfg.analysis.balance import BalanceReport
    from mafiacfg.analysis.diff import VariantDiff
    from mafiacfg.analysis.prove import Proof
    from mafiacfg.analysis.tune import Proposal

Json = dict[str, Any]

_QUOTED = re.compile(r"`([^`]*)`")


def plain(draft: Draft, message: str) -> str:
    """With names for ids."""
    variant = draft.playable

    def named(found: re.Match[str]) -> str:
        id = found[1]
        owner, _, rule = id.partition(".")
        if rule and owner in variant.pieces:
            return f"“{variant.name_of(owner)}: {spaced(rule)}”"
        entry = variant.endings.get(id) or (variant if id == variant.id else None)
        return f"“{in_language(entry.name) if entry else spaced(id)}”"

    return _QUOTED.sub(named, draft.with_names(message))


def of_proof(proof: Proof) -> Json:
    ranked = sorted(proof.diagnostics, key=lambda found: ("error", "warning", "note").index(found.severity))
    return {
        "found": [
            {
                "severity": found.severity,
                "message": found.message,
                "fix": found.fix,
                "code": found.code,
                "path": list(found.path) if found.path[1:] else [],
                "game": found.game,
                "story": found.story,
            }
            for found in ranked
        ],
        "unruled": [meeting.pieces for meeting in proof.meetings if not meeting.ruling],
        "complete": proof.complete,
        "mixes": [
            {
                "players": each.players,
                "pieces": describe(proof.variant, {id: n for id, n in each.mix.items() if n}),
                "complete": each.complete,
                "games": each.games,
            }
            for each in sorted(proof.searched, key=lambda each: each.players)
        ],
        "not_modelled": proof.not_modelled,
    }


def of_balance(report: BalanceReport) -> Json:
    from mafiacfg.analysis.balance import phrasing
    from mafiacfg.service.balance import balance_page

    matchup = report.matchup
    return {
        "summary": report.summary,
        "flags": [flag.text for flag in report.flags],
        "problems": [
            {"message": phrasing.say_problem(report, it), "game": it.game if it.side == "subject" else None}
            for it in report.problems
        ],
        "notes": report.notes,
        "sides": [
            f"{in_language(side.variant.name)}, with {side.contents()}"
            for side in (matchup.baseline, matchup.subject)
        ],
        "roles": [
            {
                "id": row.id,
                "name": row.name,
                "versus": row.versus and row.versus[1],
                "rates": [row.mean.baseline, row.mean.subject],
                "verdict": phrasing.verdict(row) if row.direction else "",
            }
            for row in report.roles
        ],
        "page": balance_page(report),
    }


def of_proposal(row: Proposal) -> Json:
    from mafiacfg.analysis.balance.phrasing import POINTS

    return {
        "players": row.players,
        "mix": dict(row.mix),
        "wins": POINTS.rate(row.boss.subject),
        "usual": POINTS.rate(row.boss.baseline),
        "margin": POINTS.margin(row.boss.margin())[1:],
        "parent": in_language(row.parent.variant.name),
    }


def of_diff(diff: VariantDiff) -> Json:
    from mafiacfg.analysis.diff import outline

    parts = [part._asdict() for part in outline.parts(diff)]
    return {"against": in_language(diff.a.name), "summary": outline.summary(diff), "parts": parts}
