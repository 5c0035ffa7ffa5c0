"""Telling a count, a number of players, a piece, a list of pieces and other words apart."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from itertools import chain

from mafiacfg.base.errors import SetupError
from mafiacfg.base.resources import builtin_variants
from mafiacfg.base.text import as_id, closest
from mafiacfg.i18n.headings import field_of, is_word, readings, words_for
from mafiacfg.mixes.typed import parse_mix
from mafiacfg.model.variant import Variant
from mafiacfg.syntax.spreadsheet.grid import mostly, number_in

_PARTS_SAMPLED = 12
_LONGEST_HEADING = 80  # characters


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


@lru_cache(maxsize=1024)
def count_in(cell: str) -> int | None:
    """The count in `2`, `2.0` or `2x`. A dash is 0, and a tick is 1."""
    if (number := number_in(cell.strip("xX× "))) is not None:
        return number
    if re.fullmatch(r"[-‐‑–—−_/.·: ]*|[☐✗✘❌]", cell) or is_word(cell, "unticked", "nobody"):
        return 0
    return 1 if re.fullmatch(r"[✓✔☑✅]\ufe0f?", cell) or is_word(cell, "ticked") else None


def piece_of(variant: Variant, heading: str) -> str | None:
    if heading in variant.pieces:
        return heading
    if field_of(heading) == "players":
        return None
    # What follows a comma is no aside here: it would be the next piece of a mix.
    found = (variant.names.find(words) for words in readings(heading)[: 1 if "," in heading else None])
    return next(filter(None, found), None) or _one_token(variant, heading)


def _one_token(variant: Variant, heading: str) -> str | None:
    """`Agent CIA` and `Driver 2` each head one token of a piece."""
    words = re.findall(r"\w+", heading[:_LONGEST_HEADING])
    if len(set(words)) < 2 or re.search("[,;+&]|[:=] *[0-9]", heading):
        return None
    ids = {variant.names.find(it) for it in ([" ".join(words[:-1])] if words[-1].isdecimal() else words)}
    return ids.pop() if len(ids) == 1 else None


def is_near_piece(variant: Variant, words: str) -> bool:
    """Whether they are a piece's name, or a likely slip for one."""
    if variant.names.find(words):
        return True
    names = (name for id, piece in variant.pieces.items() for name in (id, *piece.name.values()))
    alike = {name for name in names if name.count(" ") + name.count("_") == words.count(" ")}
    return as_id(words) not in builtin_variants() and bool(closest(words, alike))


def is_mix(variant: Variant, text: str, at_least: int = 0) -> bool:
    """Whether it reads as a mix, of so many pieces."""
    try:
        return bool(counts := parse_mix(variant.names, text)) and sum(counts.values()) >= at_least
    except SetupError:
        return False


def is_meant_as_mix(variant: Variant, text: str) -> bool:
    """Whether most of its words are pieces, however misspelt, or one of its parts is."""
    parts = [re.findall(r"[^\W\d]{2,}", part) for part in re.split("[,;\t|+]", text)[:_PARTS_SAMPLED]]
    if is_mix(variant, text) or any(is_near_piece(variant, " ".join(part)) for part in parts if part):
        return True
    return mostly(is_near_piece(variant, word) for word in [*chain(*parts)][:_PARTS_SAMPLED])


def is_list_of_pieces(variant: Variant, text: str) -> bool:
    """Whether it is meant as a mix, and is more than a piece's name, which a mix could be called by."""
    is_one_name = variant.names.find(text) or not re.search(r"^\W*[0-9]|\w\W*[,;\t|+]\W*\w", text)
    return is_mix(variant, text, 2) if is_one_name else is_meant_as_mix(variant, text)
