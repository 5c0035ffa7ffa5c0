"""All that `mix` does: judging one mix or a file of them, and searching for mixes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.errors import SetupError
from mafiacfg.base.progress import Progress
from mafiacfg.base.resources import builtin_variants
from mafiacfg.base.text import counted
from mafiacfg.compiler import Loader
from mafiacfg.mixes import UnknownPiece, describe, require_mixes
from mafiacfg.mixes.filters import read_filters, read_missing
from mafiacfg.mixes.repair import Spaces
from mafiacfg.mixes.report import MixReport, check_mix, report_on
from mafiacfg.mixes.search import MixSearch, without_pieces
from mafiacfg.mixes.suggestions import suggested_mixes
from mafiacfg.model.variant import JOKER, Mix, Variant

_MIXES_BETWEEN_REPORTS = 100


class CheckedMix(NamedTuple):
    """One that cannot be read counts as illegal."""

    report: MixReport
    place: Place | None = None
    problem: Diagnostic | None = None

    def to_json(self) -> dict[str, Any]:
        error = {"error": self.problem.message} if self.problem else {}
        return {**self.report.to_json(), **(self.place.to_json() if self.place else {}), **error}


class CheckedMixes(NamedTuple):
    variant: Variant  # with tonight's box
    mixes: list[CheckedMix]
    diagnostics: list[Diagnostic]  # on what a file holds besides mixes
    suggested: Sequence[Mix] = ()  # beside a row of the table


def check_typed(target: str, mix: str | None, players: int | None, missing: Iterable[str]) -> CheckedMixes:
    """The verdict on a named mix or a typed one; with None, on the table's row."""
    with _loaded(target) as variant:
        tonight = without_pieces(variant, read_missing(variant, missing))
        report = check_mix(tonight, mix, players)
    suggested = [it.mix for it in suggested_mixes(variant) if it.players == players] if mix is None else []
    return CheckedMixes(tonight, [CheckedMix(report)], [], suggested)


def check_file(
    target: str, data: bytes, file: str, players: int | None, missing: Iterable[str], progress: Progress
) -> CheckedMixes:
    """The verdict on each mix in the bytes of a chart or a spreadsheet."""
    from mafiacfg.mixes.lists.reading import read_mixes

    with _loaded(target) as variant:
        tonight = without_pieces(variant, read_missing(variant, missing))
    found = read_mixes(variant, data, file, players)
    spaces: Spaces = {}
    mixes = []
    for number, listed in enumerate(found, start=1):
        if problem := listed.problem:
            report = MixReport(listed.players, {JOKER: 0}, "illegal", (problem.message,), (), (), None)
        else:
            report = report_on(tonight, listed.players, listed.mix, spaces=spaces)
        mixes.append(CheckedMix(replace(report, name=listed.name, text=listed.text), listed.place, problem))
        if number % _MIXES_BETWEEN_REPORTS == 0:
            progress.report("Judging mixes", number, len(found.mixes))
    if players is not None and (others := sum(listed.players not in (0, players) for listed in found)):
        message = f"-p {players} counts only where the file does not say how many play. "
        message += f"For {counted(others, 'mix', 'mixes')} it gives another number, which is used."
        found.diagnostics.append(Diagnostic("note", "skipped", message, Place(file)))
    return CheckedMixes(tonight, mixes, found.diagnostics)


def search_mixes(target: str, players: int, **typed: Any) -> MixSearch:
    """The mixes to list or draw from, with the filters that `read_filters` takes."""
    with _loaded(target) as variant:
        return MixSearch(variant, players, read_filters(variant, **typed))


def fewer_jokers(search: MixSearch) -> str:
    """What to tell a host whose missing Joker rules out the table's own row, if anything."""
    variant, filters = search.variant, search.filters
    owned = without_pieces(variant, filters.missing).box[JOKER]
    if filters.custom or not search.total or owned >= variant.table[search.players].get(JOKER, 0):
        return ""
    jokers = describe(variant, {JOKER: owned})
    return f"These need no more than {jokers}. To play the others with {jokers} too, add --custom."


@contextmanager
def _loaded(target: str) -> Iterator[Variant]:
    """Whoever types a piece of another built-in variant is told which one has it."""
    loader = Loader()
    variant = loader.load(target).require()
    require_mixes(variant)
    try:
        yield variant
    except UnknownPiece as error:
        origin = loader.origin_of(error.typed)
        if origin and loader.load(builtin_variants()[origin]).require().names.find(error.typed):
            message = f"`{variant.id}` has no piece `{error.typed}`. It comes from `{origin}`."
            raise SetupError(message) from None
        raise
