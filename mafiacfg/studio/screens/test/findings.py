"""What each test found, as the plain data that the browser keeps and the templates show."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from mafiacfg.base.fields import in_language
from mafiacfg.editing.draft import Draft
from mafiacfg.mixes import describe
from mafiacfg.studio import searching
from mafiacfg.studio.problems import Json, beside_a_form, worst_first

if TYPE_CHECKING:
    from mafiacfg.analysis.balance import BalanceReport
    from mafiacfg.analysis.diff.report import VariantDiff
    from mafiacfg.analysis.prove import Proof
    from mafiacfg.analysis.tune import Proposal


def basis_of(test: str, draft: Draft) -> str:
    """What a test's result rests on. It is stale once that has changed."""
    if test == "tune":  # using one of its rows changes the table, and none of its figures
        return searching.basis_of(replace(draft.playable, table={}, mixes={}))
    return draft.fingerprint if test == "diff" else searching.basis_of(draft.playable)


def of_proof(draft: Draft, proof: Proof) -> Json:
    return {
        **searching.of_proof(draft, proof),
        "found": [
            {
                "severity": found.severity,
                "message": beside_a_form(found),
                "path": list(found.path) if found.path[1:] else [],
                "game": found.game,
                "story": found.story,
            }
            for found in worst_first(proof.diagnostics)
            if found.code != "no-ruling"
        ],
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
            {"message": phrasing.say_problem(it), "game": it.game if it.side == "subject" else None}
            for it in report.problems
        ],
        "notes": report.notes,
        "sides": [
            f"{in_language(side.variant.name)}, with {side.contents()}"
            for side in (matchup.baseline, matchup.subject)
        ],
        "roles": phrasing.bars(report),
        "chart": phrasing.chart(report),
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
