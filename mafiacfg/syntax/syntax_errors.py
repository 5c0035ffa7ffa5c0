"""The YAML parser's complaints, in a designer's words."""

from __future__ import annotations

import re

import yaml

from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.syntax.document import Document

TITLE_ADVICE = "If it is a title or a remark, start it with `#`."

_QUOTE_IT = "Put the whole text in double quotes."
_ADD_COLON = f"Add a colon and a space after the key. {TITLE_ADVICE}"
_LINE_UP = "Start it in the same column as its neighbours, with spaces only."


def explain_syntax_error(error: yaml.MarkedYAMLError, document: Document) -> Diagnostic:
    problem, context = error.problem or "", error.context or ""
    here, opened = (
        document.place_at(mark.line, mark.column, mark.column + 1) if mark else Place(document.file)
        for mark in (error.problem_mark, error.context_mark or error.problem_mark)
    )
    before, after = here.source_line[: here.column - 1], here.source_line[here.column - 1 :]

    def said(message: str, fix: str, place: Place = here, *related: Place) -> Diagnostic:
        return Diagnostic("error", "yaml-syntax", message, place, fix, related)

    if "flow" not in context and "quoted" not in context and (tab := re.match(" *\t", here.source_line)):
        place = document.place_at(here.line - 1, tab.end() - 1, tab.end())
        return said("This line is indented with a tab, which YAML does not allow.", "Use spaces.", place)
    if "escape" in problem or "hexadecimal" in problem:
        return said("Inside double quotes a backslash starts a code.", "Write `\\\\`, or use single quotes.")
    if "quoted scalar" in context:
        return said("This quote is never closed.", "End the text with the same kind of quote.", opened)
    if "flow" in context:
        stopped = Place(here.file, here.line, here.column, 1, "reading stopped here", here.source_line)
        fix = (
            "Close it, or add the missing comma. Inside brackets, put a text with `,`, `:` or `{` in quotes."
        )
        return said("What starts at this bracket is not closed properly.", fix, opened, stopped)
    if "expected ':'" in problem:
        return said("This line has no `key: value`.", _ADD_COLON, opened)
    if ("mapping values" in problem or "document start" in problem) and (
        above := _keyless_above(here, document)
    ):
        return said("This line has no `key: value`.", _ADD_COLON, above)
    if "mapping values" in problem:
        if ": " in before:
            return said("A colon and a space inside a text look like a new key.", _QUOTE_IT)
        fix = "Line it up with its neighbours, and see that the key above has a colon and a space after it."
        return said("This key cannot stand here.", fix)
    if not before.strip() and after[:1] not in "@`%":
        return said("This line is not indented like the ones that it belongs with.", _LINE_UP)
    if start := re.match(r"[^:]*: +([{\[\"'*&!|>@`%?-])|\s*([@`%])", here.source_line):
        fix = "Put the whole text in quotes of a kind that it does not hold itself."
        return said(f"YAML gives a meaning to the {start[1] or start[2]} that this value starts with.", fix)
    return said("This cannot be read as YAML.", "If it is part of a text, put the whole text in quotes.")


def _keyless_above(here: Place, document: Document) -> Place | None:
    """A line of bare words runs on into the next, and the parser complains only there."""
    for number in reversed(range(here.line - 1)):
        line = document.lines[number]
        if line.strip() and not line.lstrip().startswith("#"):
            indent = len(line) - len(line.lstrip())
            is_bare = not re.search(r":(\s|$)|^\s*-[ -]", line) and not here.source_line[:indent].strip()
            return document.place_at(number, indent, None) if is_bare else None
    return None
