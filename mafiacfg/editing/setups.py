"""The rows of a design's table and its named mixes: their verdicts and repairs, and the changes to them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from mafiacfg.base.text import sentence
from mafiacfg.editing.draft import Draft, free_id
from mafiacfg.mixes import describe, judge
from mafiacfg.mixes.pool import pool_of
from mafiacfg.mixes.repair import Spaces, repair, say_changes
from mafiacfg.model.variant import JOKER, Mix, Variant

_OFFERED = 4


class Judged(NamedTuple):
    players: int
    mix: Mix
    verdict: str
    reasons: list[str]
    repairs: list[tuple[str, Mix]]  # what to do, and the mix that results
    lacking: tuple[str, Mix] | None  # likewise, for a box that would make it fit
    odds: Mapping[str, float] = {}  # of a pool: each piece's chance of being in the game


def judged_mix(variant: Variant, players: int, mix: Mix, spaces: Spaces | None) -> Judged:
    """Without `spaces`, no repairs are sought."""
    if unknown := [id for id in mix if id not in variant.pieces]:
        known = {id: count for id, count in mix.items() if id not in unknown}
        why = f"There is no piece `{unknown[0]}`."
        return Judged(players, known, "illegal", [why], [("Take it out", known)], None)
    judgement = judge(variant, players, mix)
    repairs = None if spaces is None else repair(variant, judgement, spaces)
    mixes = [*repairs.fewest[:_OFFERED], *filter(None, [repairs.nearest_standard])] if repairs else []
    box = {id: count for id, count in judgement.mix.items() if count > variant.box.get(id, count)}
    pool = pool_of(variant, players, judgement.mix)
    return Judged(
        players,
        judgement.mix,
        judgement.verdict,
        [reason.say(variant) for reason in (*judgement.reasons, *judgement.notes)],
        [(sentence(say_changes(variant, judgement.mix, mended)), mended) for mended in mixes],
        (f"Have {describe(variant, box)} in the box", box) if box else None,
        {id: 1.0 - pool.chance(id, 0) for id in pool.certain + pool.shuffled if pool.shuffled},
    )


def judged_row(variant: Variant, players: int) -> Judged:
    """A row is its own standard, so one of an unusual size is repaired against a row of the usual size."""
    row = {JOKER: 0, **variant.table[players]}
    judged = judged_mix(variant, players, row, {})
    missing = variant.total_for(players) - variant.total(row)
    if not missing or variant.drawn or not variant.counted_pieces:
        return judged._replace(repairs=judged.repairs if judged.verdict == "illegal" else [])
    usual = replace(variant, table={**variant.table, players: resized(variant, row, players)})
    against_usual = judged_mix(usual, players, row, {})
    verdict = "illegal" if judged.verdict == "illegal" else "unusual"
    return against_usual._replace(verdict=verdict)


def resized(variant: Variant, row: Mix, players: int) -> Mix:
    """A row like this one for so many players. Its commonest pieces make up the difference."""
    counts = dict(row)
    pieces = [id for id in variant.counted_pieces if counts.get(id)] or variant.counted_pieces[:1]
    while pieces and not variant.drawn and (missing := variant.total_for(players) - variant.total(counts)):
        spare = [id for id in pieces if missing < 0 or counts.get(id, 0) < variant.box[id]] or pieces
        commonest = max(spare, key=lambda id: counts.get(id, 0))
        if missing < 0 and not counts.get(commonest):
            break
        counts[commonest] = counts.get(commonest, 0) + (1 if missing > 0 else -1)
    return {id: count for id, count in counts.items() if count}


def with_row(draft: Draft, players: int, mix: Mix) -> Draft:
    extras = draft.variant.extras
    row = {id: count for id, count in mix.items() if count != extras.get(id, 0)}
    return with_true_expectations(draft.set(["table", str(players)], row))


def with_true_expectations(draft: Draft) -> Draft:
    """A verdict is against the table, so one that a named mix expects may hold no longer."""
    variant = draft.variant
    for id, named in variant.mixes.items():
        is_own = named.expect and draft.writes(["mixes", id]) and named.mix.keys() <= variant.pieces.keys()
        if is_own and judge(variant, named.players, named.mix).verdict != named.expect:
            draft = with_mix(draft, id, named.players, named.mix)
    return draft


def with_new_row(draft: Draft, players: int) -> Draft:
    """It starts like the nearest row."""
    table = draft.variant.table
    nearest = min(table, key=lambda other: abs(other - players), default=0)
    draft = with_row(draft, players, resized(draft.variant, table.get(nearest, {}), players))
    for bound, widest in (("min", min), ("max", max)):
        if (limit := draft.value(["players", bound])) is not None:
            draft = draft.set(["players", bound], widest(limit, players))
    return draft


def with_new_mix(draft: Draft, players: int, mix: Mix) -> tuple[Draft, str]:
    """Also gives its id."""
    id = free_id(f"mix for {players}", draft.variant.mixes, "mix")
    entry = {"name": id.replace("_", " ").capitalize(), "players": players, "mix": _without_zeros(mix)}
    return draft.set(["mixes", id], entry), id


def with_mix(draft: Draft, id: str, players: int, mix: Mix) -> Draft:
    """A verdict that a named mix no longer has is no longer expected."""
    entry = draft.value(["mixes", id]) | {"players": players, "mix": _without_zeros(mix)}
    if judge(draft.variant, players, mix).verdict != entry.get("expect"):
        entry = {key: kept for key, kept in entry.items() if key not in ("expect", "repair")}
    return draft.set(["mixes", id], entry)


def _without_zeros(mix: Mix) -> Mix:
    """No Joker is not the same as the advised number, so that zero stays."""
    return {id: count for id, count in mix.items() if count or id == JOKER}
