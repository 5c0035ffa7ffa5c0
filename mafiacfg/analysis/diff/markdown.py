"""A difference as Markdown, for a change log or a pull request."""

from __future__ import annotations

import re
from collections.abc import Iterator

from mafiacfg.analysis.diff import outline
from mafiacfg.analysis.diff.report import VariantDiff
from mafiacfg.base.text import sentence

# Signs of markup, and those by which an address becomes a link. Users' text never starts a line.
_ACTIVE = re.compile(r"[\\`*_\[\]<>|~&$#@]|:(?=//)|(?<=www)\.", re.IGNORECASE)


def as_markdown(diff: VariantDiff) -> str:
    return "\n\n".join(_blocks(diff)) + "\n"


def _text(words: str) -> str:
    return _ACTIVE.sub(r"\\\g<0>", " ".join(words.split()))


def _blocks(diff: VariantDiff) -> Iterator[str]:
    yield f"# {_text(outline.heading(diff))}"
    yield outline.summary(diff)
    for part in outline.parts(diff):
        yield f"## {part.title}"
        if part.table:
            head, *body = part.table
            yield "\n".join(f"| {' | '.join(row)} |" for row in (head, ["--:"] * len(head), *body))
        if part.remark:
            yield part.remark
        if part.points:
            yield "\n".join(line for point in part.points for line in _lines(point))


def _lines(point: outline.Point) -> Iterator[str]:
    yield f"- **{sentence(point.verb)}:** {_text(point.words)}"
    yield from (f"  - {_text(detail)}" for detail in point.details)
