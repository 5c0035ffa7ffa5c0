"""How the `mix` commands show mixes and their verdicts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import click

from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.text import counted, joined
from mafiacfg.cli.output import say, say_diagnostics, stream_json, wrapped
from mafiacfg.mixes import describe, judge
from mafiacfg.mixes.chart import ChartLine, read_chart
from mafiacfg.mixes.repair import say_changes
from mafiacfg.mixes.report import MixReport, report_on
from mafiacfg.model.variant import JOKER, Mix, Variant
from mafiacfg.syntax.decoding import refusal

_COLOURS = {"standard": "green", "custom": "yellow", "illegal": "red"}


def say_report(variant: Variant, report: MixReport, where: str = "") -> None:
    heading = f"{where}{report.players} players, {describe(variant, report.mix)}"
    text = wrapped(f"{report.verdict}: {heading}", "", "    ")
    say(
        click.style(report.verdict, fg=_COLOURS[report.verdict], bold=True)
        + text.removeprefix(report.verdict)
    )
    for reason in report.reasons:
        say(wrapped(reason, "  - "))
    for note in report.notes:
        say(wrapped(note, "  note: "))
    if report.repairs:
        say("  To make it legal" + (", do one of these:" if len(report.repairs) > 1 else ":"))
    elif report.verdict == "illegal" and report.players in variant.table:
        say("  No legal mix can be made from this box.")
    for repaired in report.repairs:
        verdict = judge(variant, report.players, repaired).verdict
        say(wrapped(f"{say_changes(variant, report.mix, repaired)} ({verdict})", "    ", "      "))
    if report.nearest_standard:
        changes = say_changes(variant, report.mix, report.nearest_standard)
        say(wrapped(f"For a standard mix, {changes}.", "  ", "    "))


def say_listed(variant: Variant, players: int, mixes: Iterable[Mix]) -> int:
    """One a line, and how many there were."""
    count = 0
    for mix in mixes:
        count += 1
        mark = " (custom)" if judge(variant, players, mix).verdict == "custom" else ""
        say(wrapped(describe(variant, mix) + mark, "", "    "))
    return count


def say_chart(variant: Variant, text: str, file: str, players: int | None, output_format: str) -> set[str]:
    """Judge each line, and give the verdicts that came up. A line that cannot be read counts as illegal."""
    if not (lines := list(read_chart(variant, text, file, players))):
        raise refusal(
            Place(file),
            "bad-value",
            "This file holds no mix.",
            "Write lines such as `8: 3 loyal, agent, driver`.",
        )
    counts: Counter[str] = Counter()

    def reports() -> Iterator[tuple[ChartLine, MixReport]]:
        for line in lines:
            if line.error:
                report = MixReport(line.players, {JOKER: 0}, "illegal", (str(line.error),), (), (), None)
            else:
                report = report_on(variant, line.players, line.mix)
            counts["unreadable" if line.error else report.verdict] += 1
            yield line, report

    if output_format == "json":
        stream_json("mixes", (_line_json(line, report) for line, report in reports()))
    else:
        for line, report in reports():
            if line.error:
                say_diagnostics([Diagnostic("error", "bad-mix", str(line.error), line.place)], "text")
            else:
                say_report(variant, report, f"line {line.place.line}, ")
        tally = joined(f"{counts[kind]} {kind}" for kind in (*_COLOURS, "unreadable") if counts[kind])
        say(f"\n{counted(len(lines), 'mix', 'mixes')}: {tally}.")
    return {"illegal" if kind == "unreadable" else kind for kind in counts}


def _line_json(line: ChartLine, report: MixReport) -> dict[str, Any]:
    return {**report.to_json(), **line.place.to_json(), **({"error": str(line.error)} if line.error else {})}
