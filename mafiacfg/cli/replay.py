"""`mafiacfg replay`: who won each recorded game, and why."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mafiacfg.cli.common import format_option, strict_option
from mafiacfg.cli.diagnostics import printable
from mafiacfg.cli.output import say, stream_json, wrapped
from mafiacfg.words import counted, joined, shortened

if TYPE_CHECKING:
    from mafiacfg.records import Entry, Replay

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
    from mafiacfg.engine import Engine
    from mafiacfg.loading import Loader
    from mafiacfg.loading.files import find_file
    from mafiacfg.records import Referee, Replay, judge_record
    from mafiacfg.records.reading import read_records, read_stream

    def load(name: str, folder: Path) -> Engine:
        return Engine(Loader().load(name, folder if find_file(name, folder) else Path()).require())

    engine, referee = Engine(config) if config else None, Referee(load)
    for entry in read_stream(sys.stdin.buffer, "standard input") if str(file) == "-" else read_records(file):
        if entry.error:
            yield entry, Replay(None, entry.error)
        else:
            yield (
                entry,
                judge_record(engine, entry.data) if engine else referee.judge(entry.data, file.parent),
            )


def _report(entry: Entry, replay: Replay, *, story: bool, by_config: bool) -> dict[str, Any]:
    from mafiacfg.records import tell_story

    record = entry.data if isinstance(entry.data, dict) else {}
    report = {**({"name": str(record["name"])} if record.get("name") else {}), "line": entry.place.line}
    report |= replay.to_json()
    if replay.game and story:
        report["story"] = tell_story(replay.game)
    if replay.game and not replay.error:
        played = replay.game.engine.variant.id
        if by_config and Path(str(record.get("variant", played))).stem != played:
            report["warning"] = (
                f"The record names `{shortened(record['variant'])}`, but the config is `{played}`."
            )
        elif claims := [key for key in ("ending", "winners") if record.get(key, report[key]) != report[key]]:
            report["warning"] = (
                f"The record says {joined(f'`{key}: {shortened(record[key])}`' for key in claims)}."
            )
    return report


def _lines(number: int, replay: Replay, report: dict[str, Any]) -> Iterator[str]:
    from mafiacfg.model.fields import in_language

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
        yield wrapped(
            f"Seat {won['seat']}, {game.engine.variant.name_of(won['role'])}. {won['reason']}", "  ", "    "
        )
    if not report["finished"]:
        yield (
            f"  Seat {game.turn} is to move."
            if game.turn is not None and game.turn >= 0
            else "  No player can move."
        )
    elif not report["winners"]:
        yield "  Nobody wins."
    if "scores" in report:
        yield f"  Scores by seat: {', '.join(map(str, report['scores']))}"
    if report["rules"]:
        yield wrapped(", ".join(report["rules"]), "  Rules that fired: ", "    ")
    if "warning" in report:
        yield wrapped(report["warning"], "  warning: ", "    ")
