"""All that `stats` does: reading results, records and spreadsheets of them, and adding them up."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import product
from pathlib import Path

from mafiacfg.analysis.stats.dates import days_meant, is_within
from mafiacfg.analysis.stats.logged import Logged, Uncounted, about
from mafiacfg.analysis.stats.people import person
from mafiacfg.analysis.stats.reading import read_games
from mafiacfg.analysis.stats.report import StatsReport, add_up
from mafiacfg.analysis.stats.results import Result, check_keys, read_result
from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.errors import InvalidFile, MafiacfgError, UsageError
from mafiacfg.base.progress import Progress
from mafiacfg.base.text import as_id
from mafiacfg.compiler import Loader, Workspace
from mafiacfg.compiler.files import find_file
from mafiacfg.engine import Engine
from mafiacfg.syntax.decoding import refusal, unreadable
from mafiacfg.syntax.spreadsheet.grid import located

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
    ledger, seen = _Ledger(Loader(workspace=workspace), variant, since, until), set()
    for source in sources:
        file = str(source) if isinstance(source, Path) else source[1]
        if (same := workspace.real(source) if isinstance(source, Path) else source) in seen:
            message = f"{file} is given twice, and is counted once."
            ledger.note(Diagnostic("warning", "same-game", message, Place(file)))
            continue
        seen.add(same)
        games = 0
        for found in _read(source, workspace):
            if isinstance(found, Diagnostic):
                ledger.note(found)
                continue
            ledger.enter(found)
            if (games := games + 1) % _GAMES_BETWEEN_REPORTS == 0:
                progress.report(f"Reading {file}", games)
        if not games:
            ledger.note(Diagnostic("error", "bad-value", "This file holds no game.", Place(file)))
    notes = list(ledger.notes.values())
    if not ledger.results and any(found.severity == "error" for found in notes):
        raise InvalidFile(notes)
    return add_up(ledger.results, notes, ledger.uncounted, ledger.outside)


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

    def __init__(self, loader: Loader, variant: str | None, since: date | None, until: date | None) -> None:
        self.results: list[Result] = []
        self.notes: dict[object, Diagnostic] = {}
        self.uncounted = self.outside = 0
        self._loader, self._period = loader, (since, until)
        self._default = Engine(loader.load(variant).require()) if variant else None
        self._engines: dict[tuple[str, Path], Engine | str] = {}
        self._first_met: dict[object, Place] = {}

    def note(self, found: Diagnostic) -> None:
        """That a key or a column is left out is said once for its file."""
        self.notes.setdefault((found.message, found.place.file) if found.code == "skipped" else found, found)

    def enter(self, logged: Logged) -> None:
        try:
            check_keys(logged)
            with about("date"):
                is_wanted = is_within(str(logged.data.get("date") or ""), *self._period)
            if not is_wanted:
                self._enter_for_its_series(logged)
                return
            self.results.append(result := read_result(self._engine(logged), logged))
            self._look_for_copy(result, logged)
        except InvalidFile:
            raise  # what holds for the whole file is said once
        except MafiacfgError as error:
            self.uncounted += 1
            why = error if isinstance(error, Uncounted) else Uncounted("", error)
            logged.remark(why.key, str(why), why.severity)
        for found in logged.remarks:
            self.note(found)

    def _enter_for_its_series(self, logged: Logged) -> None:
        self.outside += 1
        with suppress(MafiacfgError):
            if (engine := self._engine(logged)).variant.series_points:
                self.results.append(replace(read_result(engine, logged), is_in_period=False))

    def _look_for_copy(self, result: Result, logged: Logged) -> None:
        """Within a file, one table may well play alike twice. Across files, it is likelier a copy."""
        day, people = days_meant(result.date) or result.date, tuple(map(person, result.names))
        first = self._first_met.setdefault((day, people, result.ending, result.winners), result.place)
        if day and people and first.file != result.place.file:
            message = f"This may be the game of {first.file}, line {first.line}, again. Both are counted."
            logged.remarks.append(located("warning", "same-game", message, result.place))

    def _engine(self, logged: Logged) -> Engine:
        if (name := logged.data.get("variant")) is None:
            if self._default:
                return self._default
            if logged.grid and "variant" not in logged.cells:
                message = "This sheet does not say which variant was played."
                fix = "Add a column `Variant`, or give --variant."
                raise refusal(Place(logged.place.file), "bad-sheet", message, fix)
            raise Uncounted("variant", "This game names no variant. Name one, or give --variant.")
        if (key := (str(name), Path(logged.place.file).parent)) not in self._engines:
            self._engines[key] = self._loaded(*key)
        if isinstance(engine := self._engines[key], str):
            raise Uncounted("variant", engine)
        return engine

    def _loaded(self, name: str, folder: Path) -> Engine | str:
        """Or why not. It lies beside the log or here, and `Friday Night` may be friday_night.yaml."""
        tries = product((name, as_id(name)), (folder, Path()))
        found = next((at for at in tries if find_file(*at, self._loader.workspace)), (name, folder))
        try:
            return Engine(self._loader.load(*found).require())
        except MafiacfgError as error:
            return str(error)
