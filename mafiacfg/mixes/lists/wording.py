"""Telling a number of players, a list of pieces and other words apart."""

from __future__ import annotations

import re
from functools import cache

from mafiacfg.base.errors import SetupError
from mafiacfg.base.resources import builtin_variants
from mafiacfg.base.text import as_id, closest
from mafiacfg.i18n.headings import words_for
from mafiacfg.mixes.typed import parse_mix
from mafiacfg.model.variant import Variant
from mafiacfg.syntax.spreadsheet import number_in

_PARTS_SAMPLED = 12


@cache
def players_phrase() -> re.Pattern[str]:
    """`with 8 players`, `8p`, `8er` or `Players: 8`. The number is the last group that matched."""
    players, leads = ("|".join(map(re.escape, words_for(key))) for key in ("players", "leads"))
    unit = rf"{players}|p|(?<=[0-9])(?:j|er)"
    after = rf"(?:\b(?:{leads}) +)?(?<![\w.])(?<![0-9][-–/])([0-9]{{1,3}})[ -]*(?:{unit})\b"
    before = rf"^\W*(?:{players})\b[ :=]+([0-9]{{1,3}})\b(?! *x? +[^\W\d])"
    return re.compile(f"{after}|{before}", re.IGNORECASE)


def players_in(cell: str) -> int | None:
    """The number in `8`, `8.0` or `For 8 players`, if the cell holds no more than that."""
    found = players_phrase().fullmatch(cell.rstrip(":. "))
    return int(found[found.lastindex or 0]) if found else number_in(cell)


def players_named(title: str) -> int | None:
    """The number in `Mixes for 8 players`, but none in `5 to 8 players`."""
    found = players_phrase().search(title)
    is_alone = len(re.findall(r"(?<![0-9])[0-9]{1,2}(?![0-9])", title)) == 1
    return int(found[found.lastindex or 0]) if found and is_alone else None


def is_near_piece(variant: Variant, words: str) -> bool:
    """Whether they are a piece's name, or a likely slip for one."""
    if variant.names.find(words):
        return True
    names = (name for id, piece in variant.pieces.items() for name in (id, *piece.name.values()))
    alike = {name for name in names if name.count(" ") + name.count("_") == words.count(" ")}
    return as_id(words) not in builtin_variants() and bool(closest(words, alike))


def is_mix(variant: Variant, text: str) -> bool:
    try:
        return bool(parse_mix(variant.names, text))
    except SetupError:
        return False


def is_meant_as_mix(variant: Variant, text: str) -> bool:
    """Whether most of its words are pieces, however misspelt, or one of its parts is."""
    if is_mix(variant, text):
        return True
    parts = [re.findall(r"[^\W\d]{2,}", part) for part in re.split("[,;\t|+]", text)[:_PARTS_SAMPLED]]
    words = [word for part in parts for word in part][:_PARTS_SAMPLED]
    if any(is_near_piece(variant, " ".join(part)) for part in parts if part):
        return True
    return sum(is_near_piece(variant, word) for word in words) * 2 > len(words)


def is_list_of_pieces(variant: Variant, text: str) -> bool:
    """Whether it is meant as a mix, and is more than a piece's name, which a mix could be called by."""
    is_one_name = variant.names.find(text) or not re.search(r"^\W*[0-9]|\w\W*[,;\t|+]\W*\w", text)
    return _is_several(variant, text) if is_one_name else is_meant_as_mix(variant, text)


def _is_several(variant: Variant, text: str) -> bool:
    return is_mix(variant, text) and sum(parse_mix(variant.names, text).values()) > 1
