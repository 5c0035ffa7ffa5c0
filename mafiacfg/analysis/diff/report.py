"""The whole difference between two variants."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from mafiacfg.analysis.diff.changes import Change, list_changes
from mafiacfg.analysis.diff.field_words import in_one_order
from mafiacfg.analysis.diff.shifts import BECAME, RowShifts, list_shifts
from mafiacfg.model.config import rules_hash
from mafiacfg.model.variant import Variant


@dataclass(frozen=True)
class VariantDiff:
    a: Variant
    b: Variant
    changes: tuple[Change, ...]
    mixes: tuple[RowShifts, ...]
    not_compared: str | None  # why the mixes were not

    @property
    def same_rules(self) -> bool:
        """Whether the two differ, if at all, only in what people read."""
        return rules_hash(in_one_order(self.a)) == rules_hash(in_one_order(self.b))

    def to_json(self) -> dict[str, Any]:
        return {
            "a": self.a.id,
            "b": self.b.id,
            "same": not self.changes,
            "same_rules": self.same_rules,
            "changes": [
                {**asdict(change), "path": list(change.path), "details": list(change.details)}
                for change in self.changes
            ],
            "mixes": None if self.not_compared else list(map(_row_json, self.mixes)),
        }


def compare_variants(old: Variant, new: Variant) -> VariantDiff:
    not_compared = None
    if old.fragment or new.fragment:
        not_compared = "A fragment is not a whole game, so no mixes were compared."
    elif old.deck or new.deck:
        not_compared = "A variant that deals cards has no mixes, so none were compared."
    shifts = () if not_compared else tuple(list_shifts(old, new))
    return VariantDiff(old, new, tuple(list_changes(old, new)), shifts, not_compared)


def _row_json(row: RowShifts) -> dict[str, Any]:
    data: dict[str, Any] = {"players": row.players, "exact": row.exact}
    for became in BECAME:
        count, examples = row.shifts.get(became, (0, ()))
        told = [{"mix": it.mix, "before": it.before, "after": it.after, "why": it.why} for it in examples]
        data[f"became_{became}"] = {"count": count, "examples": told}
    return data
