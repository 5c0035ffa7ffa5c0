"""The one look of the sheet, the cards and the phone page: colours, and a picture for every piece.

A piece is shown as a medallion: a disc in its colour with its picture in `ink_on` that colour.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from math import dist
from zlib import crc32

from mafiacfg.base.fields import ENGLISH
from mafiacfg.base.resources import builtin_icons
from mafiacfg.mixes.suggestions import new_pieces
from mafiacfg.model.variant import DIAMOND, JOKER, Icon, Variant

_GRAPHIC_CONTRAST, _TEXT_CONTRAST = 3, 4.5  # what WCAG asks
# Cyrillic and Greek letters that look like Latin ones.
_AS_LATIN = str.maketrans("АВЕКМНОРСТХаеорсухΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXaeopcyxABEZHIKMNOPTYXo")


@dataclass(frozen=True)
class Palette:
    ink: str = "#221d1a"
    muted: str = "#665c52"  # small print
    paper: str = "#fbf5e6"
    tint: str = "#f3e8cf"  # panels and stripes
    line: str = "#d3c3a0"
    deep: str = "#123f40"  # headings
    band: str = "#123f40"  # title bands and card backs
    on_band: str = "#fbf5e6"
    trim: str = "#cfa24c"  # ornament on a band
    gold: str = "#cfa24c"  # ornament only: too pale for text on paper
    alert: str = "#a8322a"


HAVANA = Palette()
_BLACK = Palette(**dict.fromkeys(vars(HAVANA), "#000000"))
INK_SAVING = replace(_BLACK, paper="#ffffff", tint="#ffffff", band="#ffffff", line="#999999")
DEFAULT_COLOUR = "#7a5230"
# For new pieces. None is like another, or like a published role's.
_SPARE_COLOURS = (
    *("#7d3cb5", "#3f8f2f", "#e0701a", "#2563c9", "#d6408f", "#e3b505", "#14a39a", "#5c1220"),
    *("#8fb339", "#5fb4e5", "#1a1a1a", "#ee8a7a", "#b79ce0", "#6b7a12", "#7fd1a8", "#e02525"),
    *("#9aa0a6", "#151a8c"),
)
_ALIKE = 45  # as a distance between red, green and blue values
_SPARE_EMBLEMS = (
    *("star", "anchor", "moon", "key", "palm", "bolt", "bell"),
    *("sun", "fish", "clover", "cocktail", "hourglass", "note"),
)
_SUPPLY_COLOURS = {DIAMOND: "#2b6f8a", JOKER: "#8a5a14"}


@dataclass(frozen=True)
class Glyph:
    """A shipped icon: an SVG of 64 × 64 units, drawn wholly in `currentColor`."""

    svg: str

    def coloured(self, colour: str) -> str:
        return self.svg.replace("currentColor", colour)


@dataclass(frozen=True)
class Monogram:
    letters: str  # one to three characters of the designer's text


Picture = Icon | Glyph | Monogram


def colour_of(variant: Variant, piece_id: str) -> str:
    """The piece's own colour; for a new piece without one, one that no other has; else its team's."""
    new = set(new_pieces(variant))
    chosen = {id: _chosen_colour(variant, id, id in new) for id in variant.pieces}
    if colour := chosen[piece_id]:
        return colour
    waiting = [id for id in chosen if not chosen[id]]
    handed = _handed_out(waiting, _SPARE_COLOURS, _like(frozenset(filter(None, chosen.values()))))
    return handed.get(piece_id, DEFAULT_COLOUR)


def _chosen_colour(variant: Variant, id: str, is_new: bool) -> str | None:
    """A new role takes a team's colour only if the designer chose that too."""
    role = variant.roles.get(id)
    is_taken = role and (not is_new or f"teams.{role.team}" in variant.additions.house)
    team = variant.teams.get(role.team or "") if role and is_taken else None  # a draft may have lost it
    usual = None if is_new else _SUPPLY_COLOURS.get(id, DEFAULT_COLOUR)
    return variant.pieces[id].colour or (team.colour if team else None) or usual


@lru_cache(maxsize=8)
def _like(used: frozenset[str]) -> set[str]:
    """The spare colours that could be taken for one in use."""
    return {it for it in _SPARE_COLOURS for colour in used if dist(_channels(it), _channels(colour)) < _ALIKE}


def _handed_out(ids: Iterable[str], spares: Sequence[str], taken: Collection[str]) -> dict[str, str]:
    """A different spare for each id while they last. The id picks it, so it stays as others come and go."""
    handed: dict[str, str] = {}
    for id in ids:
        first = crc32(id.encode()) % len(spares)
        free = (it for it in (*spares[first:], *spares[:first]) if it not in {*taken, *handed.values()})
        if spare := next(free, None):
            handed[id] = spare
    return handed


def palette_of(variant: Variant) -> Palette:
    """The bands take the variant's colour, and the headings as dark a shade of it as can be read."""
    if not (band := variant.colour):
        return HAVANA
    deep = band
    while _contrast(deep, HAVANA.tint) < _TEXT_CONTRAST:
        deep = "#" + bytes(int(channel * 0.9) for channel in _channels(deep)).hex()
    on_band = max(HAVANA.paper, HAVANA.ink, key=lambda ink: _contrast(ink, band))
    trim = HAVANA.gold if _contrast(HAVANA.gold, band) >= _GRAPHIC_CONTRAST else on_band
    return replace(HAVANA, deep=deep, band=band, on_band=on_band, trim=trim)


def ink_on(colour: str) -> str:
    """The palette's paper colour where that shows on `colour`, else its ink."""
    return HAVANA.paper if _contrast(HAVANA.paper, colour) >= _GRAPHIC_CONTRAST else HAVANA.ink


def pictures_of(variant: Variant, language: str = ENGLISH) -> dict[str, Picture]:
    """For each piece its own icon, else the shipped one of its id, else an unused emblem, else a monogram."""
    chosen = {id: _chosen(id, piece.icon) for id, piece in variant.pieces.items()}
    glyphs = {name: Glyph(builtin_icons()[name]) for name in _SPARE_EMBLEMS}
    used = [name for name, glyph in glyphs.items() if glyph in chosen.values()]
    for id, name in _handed_out([id for id in chosen if not chosen[id]], _SPARE_EMBLEMS, used).items():
        chosen[id] = glyphs[name]
    pictures: dict[str, Picture] = {}
    taken: set[str] = set()
    for id in variant.pieces:
        if picture := chosen[id]:
            pictures[id] = picture
        else:
            initials = _initials(variant.name_of(id, 1, language))
            letters = next(letters for letters in initials if letters.translate(_AS_LATIN) not in taken)
            taken.add(letters.translate(_AS_LATIN))
            pictures[id] = Monogram(letters)
    return pictures


def emblem() -> Glyph:
    """What stands for a variant that has no logo."""
    return Glyph(builtin_icons()[DIAMOND])


def _chosen(id: str, icon: Icon | None) -> Picture | None:
    """A built-in icon that a designer names is coloured like the others."""
    svg = icon.data.decode("latin-1") if icon else builtin_icons().get(id, "")
    return Glyph(svg) if svg in builtin_icons().values() else icon


def _initials(name: str) -> Iterator[str]:
    """Ever less natural short forms of a name: for Barber, `B`, `Ba`, `Br` and in the end `B2`."""
    words = "".join(c if c.isalnum() else " " for c in name).split() or ["?"]
    first = words[0][0].upper()
    if len(words) > 1:
        yield first + (words[-1][:2] if words[-1].isdigit() else words[-1][0].upper())
    yield first
    yield from (first + letter.lower() for letter in "".join(words)[1:])
    yield from (f"{first}{number}" for number in count(2))


def _contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (float((channel / 255) ** 2.2) for channel in _channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _channels(colour: str) -> bytes:
    digits = colour.removeprefix("#")
    return bytes.fromhex(digits if len(digits) > 4 else "".join(digit * 2 for digit in digits))[:3]
