"""Turns what went wrong in the typesetter into a designer's words, and finds the keys to blame."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from mafiacfg.base.diagnostics import Finding
from mafiacfg.base.text import joined, quoted, sentence, shortened
from mafiacfg.outputs.content.texts import Voice
from mafiacfg.outputs.print.errors import CannotPrint, blame

if TYPE_CHECKING:
    from mafiacfg.outputs.print.typeset import Chapter, Data

_NAMED_AT_MOST = 4
_MOST_TRIALS = 200
_LATIN = re.compile(r"[\s -~¡-ſ‐-‧]*")  # what the built-in fonts are sure to have
_NO_GLYPH = re.compile(r'the text `"(.+?)"` could not be displayed')
_ESCAPE = re.compile(r"\\u\{([0-9a-f]+)\}")
_FONT_ADVICE = "Remove it, or add a folder with a font that has it: `--font-dir DIR`."


def heed(troubles: Iterable[Data], chapters: Sequence[Chapter], voices: Sequence[Voice]) -> list[str]:
    """The warnings, from what the templates report after each chapter's start. Raises if words are cut."""
    reported: list[dict[str, dict[str, None]]] = []
    for trouble in troubles:
        if trouble["problem"] == "chapter":
            reported.append(defaultdict(dict))
        else:
            reported[-1][trouble["problem"]][trouble["owner"]] = None
    warnings: list[str] = []
    errors: list[tuple[str, list[Finding]]] = []
    for chapter, owners in zip(chapters, reported, strict=True):
        warnings += [f"The {sheet} needs more than one page." for sheet in owners["spills"]]
        warnings += [f"The {it} leaves out the endings, to stay on one page." for it in owners["shortened"]]
        if unnamed := list(owners["unnamed"]):
            warnings.append(
                f"The name of {_listed(unnamed, voices)} does not fit {chapter.place}, so the picture stands "
                f"alone. To print it, {', or '.join(chapter.remedies)}."
            )
        errors += _misfits(chapter, list(owners["too_wide"]), list(owners["too_long"]), voices)
    if errors:
        raise CannotPrint(
            "\n".join(message for message, _ in errors), (it for _, found in errors for it in found)
        )
    return warnings


def refusal(message: str, voices: Sequence[Voice], complaint: Callable[[str], str]) -> CannotPrint:
    """For an error of Typst's own. `complaint` gives its error on a text alone, if it has one."""
    if not (first := _missing_in(message)):
        return CannotPrint(f"The typesetter refused a picture or a font: {shortened(message, 200)}")
    lacking = {key: found for key, found in _all_missing(first, voices, complaint) if found}
    keys = [key for key in lacking if first in lacking[key]]
    where = f" in {quoted(keys)}" if keys else ""
    findings = [blame("no-glyph", f"{_no_font_has(it)}.", _FONT_ADVICE, key) for key, it in lacking.items()]
    return CannotPrint(f"{_no_font_has([first])}{where}. {_FONT_ADVICE}", findings)


def _missing_in(message: str) -> str:
    found = _NO_GLYPH.search(message)
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), found[1]) if found else ""


def _all_missing(
    first: str, voices: Sequence[Voice], complaint: Callable[[str], str]
) -> Iterator[tuple[str, list[str]]]:
    """By key. Typst stops at the first such character, so each text is tried again without those found."""
    known, trials = [first], iter(range(_MOST_TRIALS))
    for text, key in _spoken(voices):
        while sum(it in text for it in known) < _NAMED_AT_MOST:
            rest = re.sub("|".join(map(re.escape, known)), " ", text)
            if _LATIN.fullmatch(rest) or next(trials, None) is None:
                break
            if not (missing := _missing_in(complaint(rest))) or missing in known:
                break
            known.append(missing)
        yield key, sorted((it for it in known if it in text), key=text.index)[:_NAMED_AT_MOST]


def _no_font_has(characters: Sequence[str]) -> str:
    return f"No font has the character{'s' * (len(characters) > 1)} {joined([*map(_described, characters)])}"


def _described(character: str) -> str:
    shown = f"`{character}` " if character.isprintable() else ""
    code = f"U+{ord(character[0]):04X} {unicodedata.name(character[0], '')}".strip()
    return f"{shown}({code})"


def _misfits(
    chapter: Chapter, too_wide: list[str], too_long: list[str], voices: Sequence[Voice]
) -> Iterator[tuple[str, list[Finding]]]:
    """One message for each kind, and a finding for each owner."""
    shorten = ["shorten it", *chapter.remedies]
    verdict = f"does not fit {chapter.place}, even in the smallest readable type."
    for what, owners, remedies, by_word in (
        ("A word of", too_wide, shorten, True),
        (
            "The text of",
            [it for it in too_long if it not in too_wide],
            chapter.remedies if chapter.shared else shorten,
            False,
        ),
    ):
        fix = f"{sentence(', or '.join(remedies))}."
        findings = [
            blame(
                "does-not-fit",
                f"{what} {_listed([it], voices)} {verdict}",
                fix,
                _longest(it, voices, by_word),
            )
            for it in owners
        ]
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
