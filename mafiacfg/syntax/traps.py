"""Where valid YAML drops or changes a part of what was probably meant as a text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from mafiacfg.base.diagnostics import Diagnostic, KeyPath
from mafiacfg.base.text import shortened
from mafiacfg.syntax.document import Document

COMMA_ADVICE = "If this is the rest of a text with a comma in it, put the whole text in quotes."

_TIGHT_COMMENT = re.compile(r"[ \t]+(#[^\s#]\S*)|[ \t](# [0-9]+)(?=[ .,!]|$)")
_COLOUR = re.compile(r"#[0-9a-fA-F]{3,8}\b")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def lost_colour(event: Any, document: Document) -> str | None:
    """The `#1f5f5b` that stands, as a comment, in the place of a plain value."""
    comment = _comment_after(event, document)
    return comment[1] if comment and not event.value and _COLOUR.match(comment[1] or "") else None


def traps_in(event: Any, document: Document) -> Iterator[Diagnostic]:
    """Those of one scalar."""
    if event.style == '"' and (control := _CONTROL.search(event.value)):
        message = f"A backslash and what follows it were read as the invisible U+{ord(control[0]):04X}."
        yield _warning("lost-to-yaml", message, event, document, "Write `\\\\`, or use single quotes.")
    if event.style:
        return
    if comment := _comment_after(event, document):
        yield from _comment_traps(event, comment, document)
    for number in range(event.start_mark.line + 1, event.end_mark.line + 1):
        line = document.lines[number] if number < len(document.lines) else ""
        if dash := re.match(r"\s*(-) ", line):
            message = "This line is indented further than the one above, so it only continues that text."
            fix = "If it is an entry of its own, line the dashes up. If not, put the whole text in quotes."
            yield Diagnostic(
                "warning", "lost-to-yaml", message, document.place_at(number, *dash.span(1)), fix
            )


def unused_anchor(event: Any, document: Document) -> Diagnostic:
    message = f"YAML takes `&{shortened(event.anchor)}` for a label, and leaves it out of the text."
    return _warning("lost-to-yaml", message, event, document, "Put the whole text in quotes.")


def cut_at_comma(document: Document) -> Iterator[tuple[KeyPath, Diagnostic]]:
    """In `{clock: Ten minutes, tops}`, `tops` is a key. Gives each such key, with a warning."""
    cut: dict[KeyPath, str] = {}  # by map: the plain text of its latest entry
    for path, (key, value) in document.events.items():
        if not key or not getattr(document.events[path[:-1]][1], "flow_style", False):
            continue
        words, end = getattr(value, "value", None), key.end_mark
        has_colon = words != "" or document.text[end.index : end.index + 80].lstrip().startswith(":")
        if has_colon:
            cut[path[:-1]] = words if words and not value.style and words != "null" else ""
        elif text := cut.get(path[:-1]):
            is_decimal = document.text[key.start_mark.index - 1] == "," and key.value[:1].isdigit()
            if is_decimal or not text.isdigit():
                message = f"Inside braces a comma ends a value: this one is only `{shortened(text)}`."
                yield path, _warning("lost-to-yaml", message, key, document, COMMA_ADVICE)


def _comment_after(event: Any, document: Document) -> re.Match[str] | None:
    end, lines = event.end_mark, document.lines
    return _TIGHT_COMMENT.match(lines[end.line], end.column) if end.line < len(lines) else None


def _comment_traps(event: Any, comment: re.Match[str], document: Document) -> Iterator[Diagnostic]:
    start = comment[1] or comment[2]
    place = document.place_at(event.end_mark.line, comment.end() - len(start), comment.end())
    message = f"YAML takes `{shortened(start)}` and the rest of the line for a comment."
    is_prose = " " in event.value or event.value[:1].isupper()
    if lost_colour(event, document):
        yield Diagnostic("error", "lost-to-comment", message, place, f'Write it in quotes: "{start}".')
    elif is_prose or (comment[1] and (not event.value or start[1].isdigit())):
        fix = "Put the whole text in quotes. If it is a comment, put two spaces before the `#` and one after."
        yield Diagnostic("warning", "lost-to-comment", message, place, fix)


def _warning(code: str, message: str, event: Any, document: Document, fix: str) -> Diagnostic:
    return Diagnostic("warning", code, message, document.place_of(event), fix)
