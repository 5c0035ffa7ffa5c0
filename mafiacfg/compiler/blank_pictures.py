"""Finds icons and logos that would not show. Each is drawn, since masks and styles decide that too."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from functools import lru_cache

from mafiacfg.base.builtin_icons import builtin_icons
from mafiacfg.base.diagnostics import Finding, Spot
from mafiacfg.model.variant import Icon, Variant

_SIDE = 96  # pixels
_PALEST_SEEN = 230  # of 255, in a pixel's darkest channel
_PAGE = b"#page(width: auto, height: auto, margin: 0pt, image(bytes(sys.inputs.svg), width: %dpt))"
_FRAME = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image width="9" height="9" href="{}"/></svg>'
)


def blank_pictures(variant: Variant) -> Iterator[Finding]:
    pictures = {(*variant.path_of(id), "icon"): piece.icon for id, piece in variant.pieces.items()}
    for path, picture in {**pictures, ("logo",): variant.logo}.items():
        if picture and picture.data.decode("latin-1") not in builtin_icons().values() and _is_blank(picture):
            message = "This picture is white, nearly white or empty, so it will not show on its pale ground."
            yield Finding("blank-picture", message, (Spot(path),), "Draw it in a dark colour.", "warning")


@lru_cache(maxsize=64)
def _is_blank(icon: Icon) -> bool:
    from mafiacfg.compiler.icons import icon_uri

    try:
        import typst

        inputs = {"svg": _FRAME.format(icon_uri(icon))}
        drawn = typst.compile(
            _PAGE % _SIDE, format="png", ppi=72, sys_inputs=inputs, ignore_system_fonts=True
        )
    except (ImportError, RuntimeError):  # printing says what it cannot draw
        return False
    return all(min(row) > _PALEST_SEEN for row in _rows(drawn))


def _rows(png: bytes) -> Iterator[bytearray]:
    """The pixels of typst's own PNG, which has four channels of a byte each."""
    packed, at = b"", 8
    while at < len(png):
        end = at + 8 + int.from_bytes(png[at : at + 4])
        packed += png[at + 8 : end] if png[at + 4 : at + 8] == b"IDAT" else b""
        at = end + 4
    data, width = zlib.decompress(packed), _SIDE * 4
    above = bytearray(4 + width)  # a row starts with one pixel of padding
    for start in range(0, len(data), width + 1):
        row = bytearray(4) + data[start + 1 : start + 1 + width]
        for x in range(4, len(row)):
            row[x] = (row[x] + _predicted(data[start], row[x - 4], above[x], above[x - 4])) % 256
        yield row[4:]
        above = row


def _predicted(filter_type: int, left: int, up: int, corner: int) -> int:
    if filter_type < 4:
        return (0, left, up, (left + up) // 2)[filter_type]
    return min(left, up, corner, key=lambda near: abs(left + up - corner - near))  # Paeth's
