"""A verdict as a host reads it: in words, with the nearest repairs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from mafiacfg.base.fields import in_language
from mafiacfg.mixes.pool import pool_of
from mafiacfg.mixes.repair import Repairs, Spaces, repair
from mafiacfg.mixes.typed import named_mix, read_mix, require_mixes
from mafiacfg.mixes.verdict import english, judge
from mafiacfg.model.variant import Mix, Variant, Verdict


@dataclass(frozen=True)
class MixReport:
    players: int
    mix: Mix  # whole, and always with `joker`
    verdict: Verdict
    reasons: tuple[str, ...]
    notes: tuple[str, ...]
    repairs: tuple[Mix, ...]  # of an illegal mix: the legal ones fewest changes away, standard ones first
    nearest_standard: Mix | None  # where neither the mix nor a repair is standard
    name: str = field(default="", compare=False)  # of a named mix, or as a chart or spreadsheet has it
    text: str = field(default="", compare=False)  # a remark on it, from there

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))


def check_mix(variant: Variant, mix: str | Mapping[str, int] | None, players: int | None = None) -> MixReport:
    """The verdict on a named mix, a typed one or counts by piece; with None, on the table's row."""
    require_mixes(variant)
    report = report_on(variant, *read_mix(variant, players, mix))
    if named := isinstance(mix, str) and named_mix(variant, mix, players):
        return replace(report, name=in_language(named.name), text=in_language(named.text))
    return report


def report_on(
    variant: Variant, players: int, mix: Mix, *, with_repairs: bool = True, spaces: Spaces | None = None
) -> MixReport:
    judgement = judge(variant, players, mix)
    reasons, notes = (tuple(it.say(variant) for it in said) for said in (judgement.reasons, judgement.notes))
    if judgement.verdict != "illegal" and (pool := pool_of(variant, players, judgement.mix)).shuffled:
        odds = ", ".join(f"{variant.name_of(id)} {1.0 - pool.chance(id, 0):.1%}" for id in pool.shuffled)
        notes += (english().say("pool", drawn=variant.drawn[players], total=variant.total(mix), odds=odds),)
    repairs = repair(variant, judgement, spaces) if with_repairs else Repairs()
    return MixReport(players, judgement.mix, judgement.verdict, reasons, notes, *repairs)


def write_mixes(pieces: Sequence[str], reports: Iterable[MixReport]) -> Iterator[str]:
    """The lines of a CSV file that reads back, with a row for each mix and a column for each of `pieces`."""
    from mafiacfg.syntax.spreadsheet.delimited import write_csv

    yield from write_csv([["name", "players", *pieces, "notes", "verdict", "reasons"]])
    for it in reports:
        counts = (it.mix.get(id, 0) if any(it.mix.values()) else "" for id in pieces)
        reasons = " ".join((*it.reasons, *it.notes))
        yield from write_csv([[it.name, it.players or "", *counts, it.text, it.verdict, reasons]])
