"""Turns what went wrong in the typesetter into a designer's words, and finds the keys to blame."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, filterfalse, islice
from typing import NamedTuple

from mafiacfg.base.diagnostics import Finding
from mafiacfg.base.errors import CannotPrint
from mafiacfg.base.text import joined, sentence, shortened
from mafiacfg.outputs.content.texts import Data, Voice, blame
from mafiacfg.outputs.print.options import PrintOptions

_NAMED_AT_MOST = 4
# The built-in fonts are sure to have Latin letters. An emoji may be a digit with marks after it.
_RARE = re.compile(r".[\ufe0f\u20e3]+|[^\s -~¡-ſ‐-‧]")
_FONT_ADVICE = "Remove it, or write the word in Latin, Greek or Cyrillic letters."
_MORE_FONTS = " Or give a folder with a font that has it: `--font-dir DIR`."


class Room(NamedTuple):
    """Where words must fit."""

    place: str  # completes "does not fit ..."
    remedies: Sequence[str] = ()  # what helps besides shorter words
    shared: bool = False  # by several languages, so that a text may be too long through no fault of its own


def heed(troubles: Iterable[Data], rooms: Sequence[Room], voices: Sequence[Voice]) -> list[str]:
    """The warnings, from what the templates report after each chapter's start. Raises if words are cut."""
    reported: list[dict[str, dict[str, None]]] = []
    for trouble in troubles:
        if trouble["problem"] == "chapter":
            reported.append(defaultdict(dict))
        else:
            reported[-1][trouble["problem"]][trouble["owner"]] = None
    warnings: list[str] = []
    errors: list[tuple[str, list[Finding]]] = []
    for room, owners in zip(rooms, reported, strict=True):
        warnings += [f"The {sheet} needs more than one page." for sheet in owners["spills"]]
        warnings += [f"The {it} leaves out the endings, to stay on one page." for it in owners["shortened"]]
        if unnamed := list(owners["unnamed"]):
            warnings.append(
                f"The name of {_listed(unnamed, voices)} does not fit {room.place}, so the picture stands "
                f"alone. To print it, {', or '.join(room.remedies)}."
            )
        errors += _misfits(room, list(owners["too_wide"]), list(owners["too_long"]), voices)
    if errors:
        messages, findings = zip(*errors, strict=True)
        raise CannotPrint("\n".join(messages), chain(*findings))
    return warnings


def require_characters(voices: Sequence[Voice], prints: Callable[[str], bool], options: PrintOptions) -> None:
    """Typst stops at the first character that no font has, so every text is tried."""
    lacking = {}
    for text, key in _spoken(voices):
        rare = dict.fromkeys(_RARE.findall(text))
        if found := list(islice(filterfalse(prints, rare), _NAMED_AT_MOST)):
            lacking[key] = found
        elif rare and not prints(text):  # each is there, but not in that combination
            lacking[key] = list(rare)[:_NAMED_AT_MOST]
    if not (keys := list(lacking)):
        return
    fix = _FONT_ADVICE + (_MORE_FONTS if options.cites_flags else "")
    findings = [blame("no-glyph", f"{_no_font_has(lacking[key])}.", fix, key) for key in keys]
    raise CannotPrint(f"{_no_font_has(lacking[keys[0]])} in `{keys[0]}`. {fix}", findings) from None


def _no_font_has(characters: Sequence[str]) -> str:
    return f"No font has the character{'s' * (len(characters) > 1)} {joined([*map(_described, characters)])}"


def _described(character: str) -> str:
    shown = f"`{character}` " if character.isprintable() else ""
    code = f"U+{ord(character[-1]):04X} {unicodedata.name(character[-1], '')}".strip()
    return f"{shown}({code})"


def _misfits(
    room: Room, too_wide: list[str], too_long: list[str], voices: Sequence[Voice]
) -> Iterator[tuple[str, list[Finding]]]:
    """One message for each kind, and a finding for each owner."""
    verdict = f"does not fit {room.place}, even in the smallest readable type."
    for by_word, owners in ((True, too_wide), (False, [it for it in too_long if it not in too_wide])):
        what = "A word of" if by_word else "The text of"
        remedies = ["shorten it", *room.remedies] if by_word or not room.shared else room.remedies
        fix = f"{sentence(', or '.join(remedies))}."
        blamed = {_longest(it, voices, by_word): _listed([it], voices) for it in owners}
        findings = [blame("does-not-fit", f"{what} {it} {verdict}", fix, key) for key, it in blamed.items()]
        if owners:
            yield f"{what} {_listed(owners, voices)} {verdict} {fix}", findings


def _longest(owner: str, voices: Sequence[Voice], by_word: bool) -> str:
    """The key of the owner's longest text, or of that with its longest word."""
    texts = [(text, key) for text, key in _spoken(voices) if f"{key}.".startswith(f"{owner}.")]
    sizes = {key: max(map(len, text.split() if by_word else [text]), default=0) for text, key in texts}
    return max(sizes, key=sizes.__getitem__, default=owner)


def _spoken(voices: Sequence[Voice]) -> Iterator[tuple[str, str]]:
    return ((text, key) for voice in voices for text, key in voice.spoken.items())


def _listed(owners: Sequence[str], voices: Sequence[Voice]) -> str:
    def described(owner: str) -> str:
        name = next((text for text, key in _spoken(voices) if key == f"{owner}.name" and text), None)
        return f"{shortened(name, 40)} (`{owner}`)" if name else f"`{owner}`"

    rest = len(owners) - _NAMED_AT_MOST
    return joined([*map(described, owners[:_NAMED_AT_MOST]), *([f"{rest} more"] if rest > 0 else [])])
