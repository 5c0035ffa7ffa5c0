"""The whole difference between two variants."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from mafiacfg.analysis.diff.changes import Change
from mafiacfg.analysis.diff.field_words import in_one_order
from mafiacfg.analysis.diff.shifts import RowShifts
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
            "changes": [{**asdict(it), "path": [*it.path], "details": [*it.details]} for it in self.changes],
            "mixes": None if self.not_compared else [row.to_json() for row in self.mixes],
        }
