"""`mafiacfg replay`: who won each recorded game, and why."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from mafiacfg.base.fields import in_language
from mafiacfg.base.text import counted, joined, shortened, whole_number
from mafiacfg.cli.common import format_option, strict_option
from mafiacfg.cli.diagnostics import printable
from mafiacfg.cli.output import say, stream_json, wrapped
from mafiacfg.compiler import Loader
from mafiacfg.compiler.files import find_file
from mafiacfg.engine import CHANCE, Engine
from mafiacfg.engine.records import Entry, Referee, Replay, judge_record, tell_story
from mafiacfg.engine.records.fields import ending_id
from mafiacfg.engine.records.reading import read_records, read_stream
from mafiacfg.model.variant import Variant

_PATH = click.Path(path_type=Path, allow_dash=True)


@click.command("replay")
@click.argument("file", type=_PATH)
@click.option(
    "--config", type=_PATH, metavar="FILE", help="Play by this engine.json, whatever the records name."
)
@click.option("--story", is_flag=True, help="Tell each game move by move.")
@strict_option
@format_option()
def command(file: Path, config: Path | None, story: bool, strict: bool, output_format: str) -> None:
    """Say who won each recorded game, and why.

    FILE is YAML, JSON, or JSON Lines with one game a line; - reads standard input.
    """
    counts: Counter[str] = Counter()
    warnings = 0

    def reports() -> Iterator[tuple[Replay, dict[str, Any]]]:
        nonlocal warnings
        for entry, replay in _judged(file, config):
            report = _report(entry, replay, story=story, by_config=config is not None)
            counts["bad" if replay.error else "finished" if report["finished"] else "unfinished"] += 1
            warnings += "warning" in report
            yield replay, report

    if output_format == "json":
        stream_json("games", (report for _, report in reports()))
    else:
        for number, (replay, report) in enumerate(reports(), start=1):
            say("\n".join(_lines(number, replay, report)) + "\n")
        tally = joined(f"{count:,} {kind}" for kind, count in counts.items())
        tally += f"; {warnings:,} with a warning" if warnings else ""
        say(f"Replayed {counted(counts.total(), 'game')}: {tally}.")
    doubtful = counts["unfinished"] + warnings
    raise click.exceptions.Exit(int(bool(counts["bad"] or (strict and doubtful))))


def _judged(file: Path, config: Path | None) -> Iterator[tuple[Entry, Replay]]:
    loader = Loader()

    def load(name: str, folder: Path) -> Engine:
        return Engine(loader.load(name, folder if find_file(name, folder) else Path()).require())

    engine, referee = Engine(config) if config else None, Referee(load)
    for entry in read_stream(sys.stdin.buffer, "standard input") if str(file) == "-" else read_records(file):
        if entry.error:
            yield entry, Replay(None, entry.error)
        elif engine:
            yield entry, judge_record(engine, entry.data)
        else:
            yield entry, referee.judge(entry.data, file.parent)


def _report(entry: Entry, replay: Replay, *, story: bool, by_config: bool) -> dict[str, Any]:
    record = entry.data if isinstance(entry.data, dict) else {}
    report = {**({"name": str(record["name"])} if record.get("name") else {}), "line": entry.place.line}
    report |= replay.to_json()
    if replay.game and story:
        report["story"] = tell_story(replay.game, replay.names)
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


def _lines(number: int, replay: Replay, report: dict[str, Any]) -> Iterator[str]:
    title = printable(f"Game {number}" + (f", {shortened(report['name'], 80)}" if "name" in report else ""))
    game = replay.game
    if replay.error or game is None:
        yield f"{title}, line {report['line']}: {click.style('error', fg='red', bold=True)}"
    elif not report["finished"]:
        yield f"{title}: {click.style('unfinished', fg='yellow', bold=True)}"
    else:
        name = printable(in_language(game.engine.variant.endings[report["ending"]].name))
        yield f"{title}: {click.style(name, bold=True)} ({report['ending']})"
    yield from (wrapped(line, "  | ") for line in report.get("story", ()))
    if replay.error or game is None:
        yield wrapped(replay.error, "  ")
        return
    for won in report["reasons"]:
        who = replay.names[won["seat"]] if replay.names else f"Seat {won['seat']}"
        yield wrapped(f"{who}, {game.engine.variant.name_of(won['role'])}. {won['reason']}", "  ", "    ")
    if not report["finished"]:
        yield "  No player can move." if game.turn in (None, CHANCE) else f"  Seat {game.turn} is to move."
    elif not report["winners"]:
        yield "  Nobody wins."
    if "scores" in report:
        yield f"  Scores by seat: {', '.join(map(str, report['scores']))}"
    if report["rules"]:
        yield wrapped(", ".join(report["rules"]), "  Rules that fired: ", "    ")
    if "warning" in report:
        yield wrapped(report["warning"], "  warning: ", "    ")
