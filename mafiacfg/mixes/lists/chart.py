"""A pasted chart of mixes: headings such as `With 8 players` over lists, or lines such as `8: loyal, …`.

Every word outside a comment ends up in a mix, in its name or number of players, or in a message.
"""

from __future__ import annotations

import re
from dataclasses import replace

from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.errors import SetupError
from mafiacfg.mixes.lists import wording
from mafiacfg.mixes.lists.listed import ListedMix, MixList
from mafiacfg.mixes.lists.wording import is_list_of_pieces, is_meant_as_mix, is_mix, players_in
from mafiacfg.mixes.typed import UnknownPiece, mixes_called, read_mix
from mafiacfg.model.variant import Variant
from mafiacfg.syntax.typography import ODD_SPACES

_BULLET = re.compile(r"\s*(?:[-*•·–—>]+\s*(?![0-9])|[-*•·–—>]+\s+|[0-9]{1,3}[.)]\s+(?=\S))?")
_COMMENT = re.compile(r"^\W*(?:#|//).*|#(?![0-9]).*")  # `Mix #2` holds none
_BARE_COUNT = re.compile(r"(?:^[\W_]{0,6}|[,;|\t][ \"“]*)([0-9]{1,3})[\"”*]* *(?:[:,;|\t]|[-–—] |$)")
# What `mix list` prints besides the mixes.
_LISTING = re.compile(r"\(custom\)\s*$|^[0-9,]+ \w+ mix(?:es)? for [0-9]+ players(?:, of [\w, ]+)?\.$")
_EDGES = ' \t,;:|-–—*_"“”'
_LONGEST_LINE = 10_000  # characters


def read_chart(variant: Variant, text: str, file: str, players: int | None = None) -> MixList:
    """`players` counts until a line says otherwise."""
    chart = MixList()
    for number, line in enumerate(text.rstrip("\n\t ,;|").split("\n"), start=1):
        line = re.sub(f"[{ODD_SPACES}]", " ", line)
        words = _without_marks(line)
        place = Place(file, number, max(line.find(words), 0) + 1, len(words), source_line=line)
        if not re.search(r"[^\W_]", words):
            if players_in(line.strip("# ")) and "#" in line:
                fix = "If it is a heading, take the `#` out."
                chart.add(Diagnostic("note", "skipped", f"Line {number} is a comment.", place, fix))
            continue
        stated, label, typed = _split(variant, words)
        players = players if stated is None else stated
        is_title = stated is None and not chart.mixes and not re.match(r"[0-9]{1,2}x?\b", typed)
        is_remark = stated is not None and not re.search(r"[0-9]|\w\W*[,;]\W*\w", typed)
        may_be_prose = is_title or is_remark
        if typed and (not may_be_prose or _is_readable(variant, typed) or is_meant_as_mix(variant, typed)):
            chart.add(_listed(variant, place, players, label, typed))
        elif label or typed:
            what = "a title" if stated is None else f"a heading for {stated} players"
            chart.add(Diagnostic("note", "skipped", f"Line {number} is skipped as {what}.", place))
    return chart


def _without_marks(line: str) -> str:
    """Without its bullet and its comment. Two or more `#` before a number of players are a heading."""
    if line.lstrip().startswith("##") and players_in(line.strip("#: ")):
        line = line.replace("#", " ")
    line = _LISTING.sub("", _COMMENT.sub("", line))
    return _BULLET.sub("", line, count=1).strip()


def _split(variant: Variant, line: str) -> tuple[int | None, str, str]:
    """The number of players, the name and the mix."""
    if len(line) > _LONGEST_LINE:
        return None, "", line
    found = _BARE_COUNT.search(line)
    lead = line[: found.start()] if found else ""
    if lead and (is_mix(variant, line) or is_list_of_pieces(variant, lead)):
        found = None  # it counts a piece
    if not (found := found or wording.players_phrase().search(line)):
        return None, *_labelled(variant, line)
    players = int(found[found.lastindex or 0])
    before, after = line[: found.start()].strip(_EDGES + "(["), line[found.end() :].lstrip(")]")
    if not re.match(r"\s*-[0-9]", after):  # `-1 loyal` is no dash
        after = after.lstrip(_EDGES + "=>→")
    label, typed = _labelled(variant, after)
    if before and (is_list_of_pieces(variant, before) or (not typed and is_mix(variant, before))):
        before, typed = _labelled(variant, f"{before}, {typed}")
    return players, " ".join(filter(None, (before, label))), typed


def _labelled(variant: Variant, text: str) -> tuple[str, str]:
    """The name in `Opener: 3 loyal, …`, and the mix."""
    text = text.strip() if re.search(r"[^\W_]", text) else ""
    label, colon, typed = text.partition(":")
    if not colon or _is_readable(variant, text) or is_list_of_pieces(variant, label):
        return "", text
    if re.fullmatch(r"\W*[0-9]+\W*", re.split("[,;]", typed)[0]):  # `loyl: 3` is a slip, not a name
        return "", text
    label = label.strip(_EDGES)
    return label[1:-1] if re.fullmatch(r"\([^()]*\)", label) else label, typed.strip()


def _is_readable(variant: Variant, typed: str) -> bool:
    return is_mix(variant, typed) or bool(mixes_called(variant, typed))


def _listed(variant: Variant, place: Place, players: int | None, name: str, typed: str) -> ListedMix:
    place = _narrowed(place, typed)
    try:
        if re.fullmatch(r"[\W0-9]+", typed) and not _is_readable(variant, typed):
            raise SetupError("These numbers have no pieces. In a sheet, head each column with its piece.")
        return ListedMix(place, *read_mix(variant, players, typed), name=name)
    except SetupError as error:
        place = _narrowed(place, error.typed) if isinstance(error, UnknownPiece) else place
        return ListedMix(place, players or 0, {}, error, name)


def _narrowed(place: Place, words: str) -> Place:
    start = place.source_line.find(words, place.column - 1)
    return place if start < 0 else replace(place, column=start + 1, length=len(words))
