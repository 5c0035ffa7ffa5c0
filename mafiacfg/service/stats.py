"""All that `stats` does: reading results, records and spreadsheets of them, and adding them up."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from mafiacfg.analysis.stats import StatsReport, add_up
from mafiacfg.analysis.stats.dates import Period, days_meant
from mafiacfg.analysis.stats.log_sheet import Logged, piece_columns
from mafiacfg.analysis.stats.people import person
from mafiacfg.analysis.stats.reading import read_games
from mafiacfg.analysis.stats.results import (
    BadField,
    Result,
    Unfinished,
    date_of,
    read_result,
    unknown_keys,
)
from mafiacfg.base.diagnostics import Diagnostic, Place, Severity
from mafiacfg.base.errors import InvalidFile, MafiacfgError, UsageError
from mafiacfg.base.progress import Progress
from mafiacfg.base.text import as_id, shortened
from mafiacfg.compiler import Loader, Workspace
from mafiacfg.compiler.files import find_file
from mafiacfg.engine import Engine
from mafiacfg.syntax.decoding import refusal, unreadable
from mafiacfg.syntax.spreadsheet import with_cell

Source = Path | tuple[bytes, str]  # a file, or its bytes and its name

_GAMES_BETWEEN_REPORTS = 100


def stats(
    sources: Iterable[Source],
    variant: str | None = None,
    since: date | None = None,
    until: date | None = None,
    *,
    workspace: Workspace | None = None,
    progress: Progress | None = None,
) -> StatsReport:
    """`variant` is for the games that name none. A game that cannot be counted gets a diagnostic."""
    if since and until and since > until:
        raise UsageError(f"The period ends on {until}, before it starts on {since}.")
    workspace, progress = workspace or Workspace(), progress or Progress()
    ledger, seen = _Ledger(Loader(workspace=workspace), variant, Period(since, until)), set()
    for source in sources:
        file = str(source) if isinstance(source, Path) else source[1]
        if (same := workspace.real(source) if isinstance(source, Path) else source) in seen:
            ledger.note("warning", "same-game", f"{file} is given twice, and is counted once.", Place(file))
            continue
        seen.add(same)
        games = 0
        for found in _read(source, workspace):
            ledger.enter(found, Path(file).parent)
            games += isinstance(found, Logged)
            if games % _GAMES_BETWEEN_REPORTS == 0:
                progress.report(f"Reading {file}", games)
        if not games:
            ledger.note("error", "bad-value", "This file holds no game.", Place(file))
    return ledger.report()


def _read(source: Source, workspace: Workspace) -> Iterator[Logged | Diagnostic]:
    if not isinstance(source, Path):
        yield from read_games(io.BytesIO(source[0]), source[1])
        return
    try:
        with workspace.open(source) as stream:
            yield from read_games(stream if stream.seekable() else io.BytesIO(stream.read()), str(source))
    except (OSError, ValueError) as error:
        raise unreadable(source, error) from None


class _Ledger:
    """The games that count so far, and what there is to say of the others."""

    def __init__(self, loader: Loader, variant: str | None, period: Period) -> None:
        self._loader, self._period = loader, period
        self._default = Engine(loader.load(variant).require()) if variant else None
        self._engines: dict[tuple[str, Path], Engine | str] = {}
        self._results: list[Result] = []
        self._diagnostics: dict[Diagnostic, None] = {}
        self._first_met: dict[object, Place] = {}
        self._uncounted = self._outside = 0

    def note(self, severity: Severity, code: str, message: str, place: Place) -> None:
        self._diagnostics[Diagnostic(severity, code, with_cell(place, message), place)] = None

    def enter(self, logged: Logged | Diagnostic, folder: Path) -> None:
        if isinstance(logged, Diagnostic):
            self._diagnostics[logged] = None
            return
        try:
            result = self._result(logged, folder)
        except InvalidFile:
            raise  # what holds for the whole file is said once
        except MafiacfgError as error:
            self._uncounted += 1
            self._blame("warning" if isinstance(error, Unfinished) else "error", error, logged)
            return
        if not (result and result.is_in_period):
            self._outside += 1
            self._results += filter(None, [result])
            return
        self._results.append(result)
        for doubt in (*logged.doubts, *result.doubts):
            self._blame("warning", doubt, logged)
        if result.date and result.names:
            self._look_for_copy(result)

    def _look_for_copy(self, result: Result) -> None:
        """Within a file, one table may well play alike twice. Across files, it is likelier a copy."""
        same = (
            days_meant(result.date) or result.date,
            tuple(map(person, result.names)),
            result.ending,
            result.winners,
        )
        if (first := self._first_met.setdefault(same, result.place)).file != result.place.file:
            message = f"This may be the game of {first.file}, line {first.line}, again. Both are counted."
            self.note("warning", "same-game", message, result.place)

    def report(self) -> StatsReport:
        diagnostics = list(self._diagnostics)
        if not self._results and any(found.severity == "error" for found in diagnostics):
            raise InvalidFile(diagnostics)
        return add_up(self._results, diagnostics, self._uncounted, self._outside)

    def _blame(self, severity: Severity, error: MafiacfgError, logged: Logged) -> None:
        place = logged.place_of(error.key) if isinstance(error, BadField) else logged.place
        self.note(severity, "bad-result", str(error), place)

    def _result(self, logged: Logged, folder: Path) -> Result | None:
        """A game outside the period is read only for the series that it may be part of."""
        if logged.error:
            raise MafiacfgError(logged.error)
        data = logged.data
        for key in unknown_keys(data):
            place = self._first_met.setdefault((key, logged.place.file), logged.place)
            self.note("note", "skipped", f"The key `{shortened(key)}` is not known, and is left out.", place)
        try:
            is_in_period = self._period.holds(date_of(data))
        except MafiacfgError as error:
            raise BadField("date", error) from None
        if is_in_period:
            return self._read(logged, self._engine(data.get("variant"), folder, logged))
        with suppress(MafiacfgError):
            if (engine := self._engine(data.get("variant"), folder, logged)).variant.series_points:
                return replace(self._read(logged, engine), is_in_period=False)
        return None

    def _read(self, logged: Logged, engine: Engine) -> Result:
        data = logged.data
        if "points" in data and not engine.variant.series_points:
            place = self._first_met.setdefault(("points", logged.place.file), logged.place_of("points"))
            self.note(
                "note", "skipped", f"`{engine.variant.id}` has no series, so points are left out.", place
            )
        if logged.book:
            engine = logged.book.engine_for(engine, data.get("mix"))
        sheet, unknown = piece_columns(engine.variant, logged)
        for heading in unknown:
            if logged.grid:
                what = (
                    f"The column `{shortened(heading.text)}`" if heading.text else "A column with no heading"
                )
                # Where the players stand under their roles, it may hold one of them.
                self.note(
                    "note" if "players" in logged.data else "warning",
                    "skipped",
                    f"{what} is not known, and is left out.",
                    logged.grid.place(heading),
                )
        return read_result(engine, data, logged.place, sheet)

    def _engine(self, name: object, folder: Path, logged: Logged) -> Engine:
        if name is None:
            if self._default:
                return self._default
            if logged.grid and "variant" not in logged.cells:
                message = "This sheet does not say which variant was played."
                fix = "Add a column `Variant`, or give --variant."
                raise refusal(Place(logged.place.file), "bad-sheet", message, fix)
            raise BadField("variant", "This game names no variant. Name one, or give --variant.")
        key = str(name), folder
        if key not in self._engines:
            try:
                self._engines[key] = Engine(self._loader.load(*self._found(*key)).require())
            except MafiacfgError as error:
                self._engines[key] = str(error)
        if isinstance(engine := self._engines[key], str):
            raise BadField("variant", engine)
        return engine

    def _found(self, name: str, folder: Path) -> tuple[str, Path]:
        """Beside the log or here, and also by its title: `Friday Night` is friday_night.yaml."""
        tries = ((typed, start) for typed in (name, as_id(name)) for start in (folder, Path()))
        return next((at for at in tries if find_file(*at, self._loader.workspace)), (name, folder))
