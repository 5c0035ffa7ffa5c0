"""Mixes as a sheet that reads back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from mafiacfg.mixes.report import MixReport
from mafiacfg.syntax.spreadsheet import write_csv


def write_mixes(pieces: Sequence[str], reports: Iterable[MixReport]) -> Iterator[str]:
    """The lines of a CSV file with a row for each mix and a column for each of `pieces`."""
    yield from write_csv([["name", "players", *pieces, "notes", "verdict", "reasons"]])
    yield from write_csv(
        [
            report.name,
            report.players or "",
            *(report.mix.get(id, 0) if any(report.mix.values()) else "" for id in pieces),
            report.text,
            report.verdict,
            " ".join((*report.reasons, *report.notes)),
        ]
        for report in reports
    )
