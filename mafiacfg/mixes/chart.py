"""A pasted chart of mixes: headings such as `With 8 players` over lists, or lines such as `8: loyal, …`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from mafiacfg.base.diagnostics import Place
from mafiacfg.base.errors import SetupError
from mafiacfg.mixes.typed import UnknownPiece, read_mix
from mafiacfg.model.variant import Mix, Variant
from mafiacfg.syntax.typography import ODD_SPACES

_PLAYERS = r"(?:players?|joueurs?|spielern?|jugadore?s?|personen|people|p)\b"
_HEADING = re.compile(
    rf"[^\d,;]{{0,40}}?([0-9]{{1,3}})[\s-]*{_PLAYERS}[^:,;\t]{{0,20}}(?:[:,;\t]|$)", re.IGNORECASE
)
_PREFIX = re.compile(
    rf"[\W_]{{0,6}}(?:{_PLAYERS}\W+)?([0-9]{{1,3}})[\"”]? *(?:[:,;|\t]|[-–—] |$)", re.IGNORECASE
)
_BULLET = re.compile(r"\s*(?:[-*•·–—>]+\s*(?![0-9])|[-*•·–—>]+\s+|[0-9]{1,3}[.)]\s+)?")


class ChartLine(NamedTuple):
    place: Place
    players: int
    mix: Mix
    error: SetupError | None = None


def read_chart(variant: Variant, text: str, file: str, players: int | None = None) -> Iterator[ChartLine]:
    """Each line that is meant as a mix. `players` counts until a heading says otherwise."""
    started = False
    for number, line in enumerate(text.split("\n"), start=1):
        line = re.sub(f"[{ODD_SPACES}]", " ", line)
        bullet = _BULLET.match(line)
        start = bullet.end() if bullet else 0
        heading = _PREFIX.match(line, start) or _HEADING.match(line, start)
        if heading:
            players, start = int(heading[1]), heading.end()
        typed = line[start:].partition("#")[0]
        if not re.search(r"\w", typed):
            started = started or bool(heading)
            continue
        column = start + len(typed) - len(typed.lstrip()) + 1
        place = Place(file, number, column, len(typed.strip()), source_line=line)
        try:
            yield ChartLine(place, *read_mix(variant, players, typed.strip()))
        except SetupError as error:
            if not (started or heading) and _is_title(variant, typed):
                continue
            if isinstance(error, UnknownPiece) and (at := line.find(error.typed, start)) >= 0:
                place = Place(file, number, at + 1, len(error.typed), source_line=line)
            yield ChartLine(place, players or 0, {}, error)
        started = True


def _is_title(variant: Variant, line: str) -> bool:
    """A line above the first mix, in which no item of a list starts with a count or a piece."""
    parts = [words for part in re.split("[,;\t]", line) if (words := re.findall(r"\w+", part))]
    return not any(
        re.fullmatch("[0-9]{1,2}x?", words[0])
        or variant.names.find(words[0])
        or variant.names.find(" ".join(words))
        for words in parts
    )
