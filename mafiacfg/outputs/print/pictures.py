"""Each card as a PNG or an SVG of its own, as print shops want them."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterator, Sequence
from html import escape

from mafiacfg.outputs.print import cards
from mafiacfg.outputs.print.typeset import Data, PictureFormat, Press

_AT_A_TIME = 50  # between which progress is reported
_AFTER_HEADER = 33  # a PNG's signature and its IHDR chunk
_METRES = 1


def of_cards(press: Press, faces: Sequence[Data], format: PictureFormat) -> Iterator[tuple[str, bytes]]:
    """By name. A bleed is only ever for a print shop, which needs the backs too."""
    options = press.options
    if options.backs or options.bleed:
        faces = [*faces, *{back["file"]: back for back in map(cards.back, faces)}.values()]
    for first in range(0, len(faces), _AT_A_TIME):
        press.progress.report(f"Drawing the cards as {format.upper()}", first, len(faces))
        batch = faces[first : first + _AT_A_TIME]
        for card, picture in zip(batch, drawn(press, batch, format), strict=True):
            yield card["file"], picture


def drawn(press: Press, faces: Sequence[Data], format: PictureFormat) -> list[bytes]:
    options = press.options
    pages = press.pages(
        [cards.chapter("pictures", {"cards": faces, "bleed": options.bleed}, options)], format
    )
    if format == "png":
        return [with_resolution(png, options.dpi) for png in pages]
    return [_with_words(svg, *cards.words_of(card)) for svg, card in zip(pages, faces, strict=True)]


def with_resolution(png: bytes, dpi: int) -> bytes:
    """Typst leaves it out, and a shop's program would then take the picture for 72 dpi."""
    per_metre = round(dpi / 0.0254)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, _METRES)
    whole = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:_AFTER_HEADER] + whole + png[_AFTER_HEADER:]


def _with_words(svg: bytes, title: str, words: str) -> bytes:
    """Typst draws letters as shapes, so the words are added for screen readers and for searching."""
    opening, _, rest = svg.partition(b">")
    return opening + f"><title>{escape(title)}</title><desc>{escape(words)}</desc>".encode() + rest
