"""A difference laid out for reading, in plain text for the terminal and the Studio, and as Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from mafiacfg.analysis.diff.changes import SECTIONS, Change
from mafiacfg.analysis.diff.report import VariantDiff
from mafiacfg.analysis.diff.shifts import BECAME, EXAMPLES, RowShifts
from mafiacfg.base.text import counted, sentence

_ON_ONE_LINE = 30  # characters, before and after
# Signs of markup, and those by which an address becomes a link. Users' text never starts a line.
_ACTIVE = re.compile(r"[\\`*_\[\]<>|~&$#@]|:(?=//)|(?<=www)\.", re.IGNORECASE)


class Bullet(NamedTuple):
    verb: str  # added, removed, changed, or what a mix became
    words: str
    details: tuple[str, ...]


class DiffPart(NamedTuple):
    title: str
    points: Sequence[Bullet] = ()
    table: Sequence[Sequence[str]] = ()  # it comes first
    remark: str = ""


def heading(diff: VariantDiff) -> str:
    a, b = diff.a, diff.b
    if a.id == b.id and a.version and b.version and a.version != b.version:
        return f"From {a.id} {a.version} to {b.version}"
    return f"From {a.id} to {b.id}"


def summary(diff: VariantDiff) -> str:
    if not diff.changes:
        return "No differences."
    consequence = "The rules that the engine plays are the same." if diff.same_rules else "The rules differ."
    return f"{counted(len(diff.changes), 'change')}. {consequence}"


def parts(diff: VariantDiff) -> Iterator[DiffPart]:
    """What changes play comes first, then what is only read."""
    for section, (title, _) in SECTIONS.items():
        if points := [_point(change) for change in diff.changes if change.section == section]:
            yield DiffPart(title, points)
        if section == "legality" and not diff.same_rules:
            yield _mixes(diff)


def _point(change: Change) -> Bullet:
    before, after = change.before, change.after
    if before is None or after is None:
        told = before or after
        return Bullet(change.kind, f"{change.subject}: {told}" if told else change.subject, change.details)
    if max(len(before), len(after)) <= _ON_ONE_LINE:
        return Bullet(change.kind, f"{change.subject}: was {before}, now {after}", change.details)
    return Bullet(change.kind, change.subject, (f"was: {before}", f"now: {after}", *change.details))


def _mixes(diff: VariantDiff) -> DiffPart:
    if not diff.mixes:
        return DiffPart("Mixes", remark=diff.not_compared or "Every mix keeps its verdict.")
    table = [["Players", *(f"Became {became}" for became in BECAME)]]
    for row in diff.mixes:
        counts = (f"{shift.mixes}{'' if row.exact else '+'}" for shift in row.shifts.values())
        table.append([str(row.players), *counts])
    remark = "Each number of Jokers makes a mix of its own."
    if not all(row.exact for row in diff.mixes):
        remark += " A + means at least so many: the conditions are too tangled to count them all."
    return DiffPart("Mixes", list(_examples(diff.mixes)), table, remark)


def _examples(rows: Sequence[RowShifts]) -> Iterator[Bullet]:
    """A few of each kind, from as many player counts as possible."""
    for became in BECAME:
        by_row = [[(row.players, example) for example in row.shifts[became].examples] for row in rows]
        chosen = islice(filter(None, chain.from_iterable(zip_longest(*by_row))), EXAMPLES)
        for players, example in sorted(chosen, key=lambda found: found[0]):
            is_better = became in ("legal", "standard")
            why = f"was {example.before}{':' if is_better else '; now:'} {example.why}"
            yield Bullet(f"now {became}", f"{players} players: {example.words}", (why,))


def as_markdown(diff: VariantDiff) -> str:
    blocks = [f"# {_escaped(heading(diff))}", summary(diff)]
    for part in parts(diff):
        table = [part.table[0], ["--:"] * len(part.table[0]), *part.table[1:]] if part.table else []
        points = []
        for verb, words, details in part.points:
            points.append(f"- **{sentence(verb)}:** {_escaped(words)}")
            points += (f"  - {_escaped(it)}" for it in details)
        rows = "\n".join(f"| {' | '.join(row)} |" for row in table)
        blocks += [f"## {part.title}", rows, part.remark, "\n".join(points)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _escaped(words: str) -> str:
    return _ACTIVE.sub(r"\\\g<0>", " ".join(words.split()))
