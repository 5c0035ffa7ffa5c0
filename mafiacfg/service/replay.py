"""Who won each recorded game, and why."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from mafiacfg.base.files import open_input
from mafiacfg.base.text import joined, shortened, whole_number
from mafiacfg.compiler import Loader
from mafiacfg.compiler.files import find_file
from mafiacfg.engine import Engine
from mafiacfg.engine.records import Referee, Replay, judge_record
from mafiacfg.engine.records.fields import ending_id
from mafiacfg.engine.records.reading import WrittenRecord, read_stream
from mafiacfg.engine.records.reasons import why_won
from mafiacfg.engine.records.telling import tell_story
from mafiacfg.model.variant import Variant
from mafiacfg.service.language import IN_ENGLISH, Language
from mafiacfg.syntax.decoding import unreadable


def replay(
    source: Path | IO[bytes], config: Path | None, language: Language, *, story: bool, seat: int | None
) -> Iterator[tuple[Replay, dict[str, Any]]]:
    """Each game with its report, one at a time, so a file may be of any length.

    `config` plays all, whatever the records name. With `seat`, the story holds only what that seat witnessed.
    """
    loader, engine = Loader(language.locales), Engine(config) if config else None

    def load(name: str, folder: Path) -> Engine:
        return Engine(loader.load(name, folder if find_file(name, folder) else Path()).require())

    referee, folder = Referee(load), source.parent if isinstance(source, Path) else Path()
    for entry in _entries(source):
        if entry.error:
            judged = Replay(None, entry.error)
        else:
            judged = judge_record(engine, entry.data) if engine else referee.judge(entry.data, folder)
        report = _report(entry, judged, by_config=engine is not None)
        if game := judged.game:
            for won in report.get("reasons", ()) if language != IN_ENGLISH else ():
                won["reason"] = why_won(game, *language)[won["seat"]]
            if seat is not None and seat >= (players := game.state.setup.players):
                note = f"There is no seat {seat} here: they are 0 to {players - 1}."
                report.setdefault("notes", []).append(note)
            elif story or seat is not None:
                report["story"] = tell_story(game, judged.names, language.code, seat, language.locales)
        yield judged, report


def _entries(source: Path | IO[bytes]) -> Iterator[WrittenRecord]:
    if not isinstance(source, Path):
        yield from read_stream(source, "standard input")
        return
    try:
        with open_input(source) as stream:
            yield from read_stream(stream, str(source))
    except (OSError, ValueError) as error:
        raise unreadable(source, error) from None


def _report(entry: WrittenRecord, replay: Replay, *, by_config: bool) -> dict[str, Any]:
    record = entry.data if isinstance(entry.data, dict) else {}
    report = {**({"name": str(record["name"])} if record.get("name") else {}), "line": entry.place.line}
    report |= replay.to_json()
    if entry.notes:
        report["notes"] = [f"Line {note.place.line}: {note.summary}" for note in entry.notes]
    if replay.game and not replay.error:
        report |= _doubt(record, report, replay.game.engine.variant, by_config=by_config)
    return report


def _doubt(
    record: dict[str, Any], report: dict[str, Any], variant: Variant, *, by_config: bool
) -> dict[str, str]:
    """What the record says of itself is never believed, but a difference is pointed out."""
    named = str(record.get("variant", variant.id))
    if by_config and Path(named).stem != variant.id:
        return {"warning": f"The record names `{shortened(named)}`, but the config is `{variant.id}`."}
    winners, names = record.get("winners"), report.get("names")
    stated = {"ending": ending_id(variant, record.get("ending")), "winners": winners}
    if isinstance(winners, list):
        seats = [names.index(each) if names and each in names else whole_number(each) for each in winners]
        stated["winners"] = sorted(seats, key=lambda seat: seat or 0)
    wrong = [
        f"`{key}: {shortened(record[key])}`" for key in stated if key in record and stated[key] != report[key]
    ]
    return {"warning": f"The record says {joined(wrong)}, which is not the result."} if wrong else {}
