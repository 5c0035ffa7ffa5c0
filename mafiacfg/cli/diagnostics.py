"""A diagnostic as a compiler would show it, and as a GitHub annotation."""

from __future__ import annotations

import re
import unicodedata
from typing import Any

import click

from mafiacfg.base.diagnostics import Diagnostic, Place

CONTROLS = r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"
_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_QUOTED_WIDTH = 120
_RELATED_SHOWN = 4


def printable(text: str, *, lines: bool = False) -> str:
    """Without the control characters by which a file could give orders to the terminal."""
    text = text.replace("\t", " ") if lines else re.sub(r"[\t\n]", " ", text)
    return re.sub(CONTROLS, "?", text)


def as_text(found: Diagnostic) -> str:
    colour, related = _COLOURS[found.severity], found.related[:_RELATED_SHOWN]
    margin = " " * len(str(max(place.line for place in (found.place, *related))))
    heading = click.style(f"{found.severity}[{found.code}]", fg=colour, bold=True)
    lines = [f"{heading}: {click.style(printable(found.message), bold=True)}"]
    lines += _quoted(found.place, margin, "-->", "^", fg=colour, bold=True)
    for place in related:
        lines += _quoted(place, margin, ":::", "-", fg="blue")
    if more := len(found.related) - len(related):
        lines.append(f"{margin} = and {more} more")
    lines += [
        f"{margin} {'= game:' if not at else '       '} {printable(told)}"
        for at, told in enumerate(found.story)
    ]
    if found.fix:
        lines.append(f"{margin} = {click.style('fix', bold=True)}: {printable(found.fix)}")
    return "\n".join(lines)


def _quoted(place: Place, margin: str, arrow: str, mark: str, **style: Any) -> list[str]:
    lines = [f"{margin}{arrow} {printable(place.file)}:{place.line}:{place.column}"]
    if not place.source_line.strip():
        return lines
    skipped = max(place.column - 1 - _QUOTED_WIDTH // 2, 0) if len(place.source_line) > _QUOTED_WIDTH else 0
    shown = printable(place.source_line[skipped : skipped + _QUOTED_WIDTH])
    start = place.column - 1 - skipped
    underline = mark * max(_width(shown[start : start + place.length]), 1)
    lead = "… " if skipped else ""
    tail = " …" if len(place.source_line) > skipped + _QUOTED_WIDTH else ""
    pointer = click.style(f"{underline} {printable(place.label)}".rstrip(), **style)
    return [
        *lines,
        f"{place.line:>{len(margin)}} | {lead}{shown}{tail}",
        f"{margin} | {' ' * (len(lead) + _width(shown[:start]))}{pointer}",
    ]


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def as_annotation(found: Diagnostic) -> str:
    def escaped(text: str, also: str = "") -> str:
        return re.sub(f"[%\r\n{also}]", lambda sign: f"%{ord(sign[0]):02X}", text)

    place = found.place
    see = [f"See {other.file}:{other.line}:{other.column} {other.label}".rstrip() for other in found.related]
    properties = {
        "file": place.file,
        "line": place.line,
        "col": place.column,
        "endColumn": place.column + place.length,
        "title": found.code,
    }
    level = "notice" if found.severity == "note" else found.severity
    settings = ",".join(f"{key}={escaped(str(value), ':,')}" for key, value in properties.items())
    message = "\n".join(map(printable, [found.summary, *see, *found.story]))
    return f"::{level} {settings}::{escaped(message)}"
