"""`mafiacfg replay`: who won each recorded game, and why."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mafiacfg.base.text import counted, joined, shortened
from mafiacfg.cli.common import PATH, format_option, language_options, output_option, strict_option
from mafiacfg.cli.diagnostics import printable
from mafiacfg.cli.output import say, stream_json, wrapped

if TYPE_CHECKING:
    from mafiacfg.engine.records import Replay
    from mafiacfg.service.language import Language


@click.command("replay")
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@click.option("--config", type=PATH, metavar="FILE", help="Play by this engine.json, whatever they name.")
@click.option("--story", is_flag=True, help="Tell each game move by move.")
@click.option("--seat", type=click.IntRange(min=0), metavar="N", help="Tell only what this seat witnessed.")
@language_options
@strict_option
@format_option()
@output_option
def command(file: Path, language: Language, strict: bool, output_format: str, **request: Any) -> None:
    """Say who won each recorded game, and why.

    FILE is YAML, JSON, or JSON Lines with one game a line; - reads standard input.
    """
    from mafiacfg.service.replay import replay

    source = sys.stdin.buffer if str(file) == "-" else file
    counts: Counter[str] = Counter()
    warnings = 0

    def games() -> Iterator[tuple[Replay, dict[str, Any]]]:
        nonlocal warnings
        for judged, report in replay(source, language=language, **request):
            counts["bad" if judged.error else "finished" if report["finished"] else "unfinished"] += 1
            warnings += "warning" in report
            yield judged, report

    if output_format == "json":
        stream_json("games", (report for _, report in games()))
    else:
        for number, game in enumerate(games(), start=1):
            say("\n".join(_lines(number, *game, language)) + "\n")
        tally = joined(f"{count:,} {kind}" for kind, count in counts.items())
        tally += f"; {warnings:,} with a warning" if warnings else ""
        say(f"Replayed {counted(counts.total(), 'game')}: {tally}.")
    doubtful = counts["unfinished"] + warnings
    raise click.exceptions.Exit(int(bool(counts["bad"] or (strict and doubtful))))


def _lines(number: int, replay: Replay, report: dict[str, Any], language: Language) -> Iterator[str]:
    from mafiacfg.engine import CHANCE

    title = printable(f"Game {number}" + (f", {shortened(report['name'], 80)}" if "name" in report else ""))
    game = replay.game
    if replay.error or game is None:
        yield f"{title}, line {report['line']}: {click.style('error', fg='red', bold=True)}"
    elif not report["finished"]:
        yield f"{title}: {click.style('unfinished', fg='yellow', bold=True)}"
    else:
        name = printable(language.of(game.engine.variant.endings[report["ending"]].name))
        yield f"{title}: {click.style(name, bold=True)} ({report['ending']})"
    yield from (wrapped(note, "  note: ", "    ") for note in report.get("notes", ()))
    yield from (wrapped(line, "  | ") for line in report.get("story", ()))
    if replay.error or game is None:
        yield wrapped(replay.error, "  ")
        return
    for won in report["reasons"]:
        who = replay.names[won["seat"]] if replay.names else f"Seat {won['seat']}"
        role = game.engine.variant.name_of(won["role"], 1, language.code)
        yield wrapped(f"{who}, {role}. {won['reason']}", "  ", "    ")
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
