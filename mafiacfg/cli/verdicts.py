"""How the `mix` commands show mixes and their verdicts."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterable

import click

from mafiacfg.base.text import counted, joined
from mafiacfg.cli.diagnostics import printable
from mafiacfg.cli.output import say, say_diagnostics, stream_json, wrapped
from mafiacfg.cli.sheets import say_remarks
from mafiacfg.mixes import describe, judge
from mafiacfg.mixes.repair import say_changes
from mafiacfg.mixes.report import MixReport, write_mixes
from mafiacfg.model.variant import Variant
from mafiacfg.service.mix import CheckedMix, CheckedMixes

_COLOURS = {"standard": "green", "custom": "yellow", "illegal": "red"}


def say_checked(checked: CheckedMixes, output_format: str) -> None:
    variant, mixes = checked.variant, checked.mixes
    if output_format == "json":
        notes = [found.to_json() for found in checked.diagnostics]
        more = {"diagnostics": notes, "suggested": checked.suggested}
        stream_json("mixes", (mix.to_json() for mix in mixes), **{key: it for key, it in more.items() if it})
    elif output_format == "csv":
        say_remarks([*checked.diagnostics, *(mix.problem for mix in mixes if mix.problem)], err=True)
        pieces = dict.fromkeys((*variant.mix_pieces, *(id for mix in mixes for id in mix.report.mix)))
        say("\n".join(write_mixes(list(pieces), (mix.report for mix in mixes))))
    else:
        say_remarks(checked.diagnostics)
        for mix in mixes:
            if mix.problem:
                say_diagnostics([mix.problem], "text")
            else:
                _say_report(variant, mix)
        for suggested in checked.suggested:
            say(wrapped(f"Suggested mix, not in the table: {describe(variant, suggested)}", "", "    "))
        if mixes[0].place:
            counts = Counter("unreadable" if mix.problem else mix.report.verdict for mix in mixes)
            tally = joined(f"{counts[kind]:,} {kind}" for kind in (*_COLOURS, "unreadable") if counts[kind])
            say(f"\n{counted(len(mixes), 'mix', 'mixes')}: {tally}.")


def _say_report(variant: Variant, mix: CheckedMix) -> None:
    report, place = mix.report, (mix.place.label or f"line {mix.place.line}") if mix.place else ""
    parts = filter(None, (place, report.name, f"{report.players} players", describe(variant, report.mix)))
    coloured = click.style(report.verdict, fg=_COLOURS[report.verdict], bold=True)
    say(wrapped(f"{report.verdict}: {', '.join(parts)}", "", "    ").replace(report.verdict, coloured, 1))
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


def say_listed(variant: Variant, reports: Iterable[MixReport], output_format: str) -> None:
    """One a line. Only a terminal gets long lines folded, so that what is piped reads back."""
    if output_format == "csv":
        for line in write_mixes(variant.mix_pieces, reports):
            say(line)
        return
    for report in reports:
        line = describe(variant, report.mix) + (" (custom)" if report.verdict == "custom" else "")
        say(wrapped(line, "", "    ") if sys.stdout.isatty() else printable(line))
