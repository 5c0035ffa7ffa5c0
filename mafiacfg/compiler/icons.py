"""Reads a designer's own picture and makes it safe to print and to put in a web page.

An SVG is rebuilt from a list of drawing elements, so what an editor adds is left behind. One that
holds a script or links to another file is refused, since without them it might not look as drawn.
"""

from __future__ import annotations

import base64
import re
import struct
import zlib
from contextlib import suppress
from pathlib import PureWindowsPath
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from mafiacfg.base.errors import MafiacfgError
from mafiacfg.base.limits import NESTING
from mafiacfg.base.resources import builtin_icons
from mafiacfg.base.text import shortened, suggest
from mafiacfg.compiler.workspace import Folder
from mafiacfg.model.variant import Icon

ICON_BYTES = 500_000
ICON_PIXELS = 2_048  # along either side
ICON_SHAPES = 20_000  # with every clone counted

_MEDIA_TYPES = {"svg": "image/svg+xml", "png": "image/png", "jpeg": "image/jpeg"}
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
# The Exif entry 0x0112, which holds one short number, in either order of bytes.
_ORIENTATION = re.compile(
    rb"\x01\x12\0\x03\0\0\0\x01\0([\x01-\x08])" rb"|\x12\x01\x03\0\x01\0\0\0([\x01-\x08])\0"
)
_JPEG_SIGNATURE = b"\xff\xd8\xff"
_SVG = "http://www.w3.org/2000/svg"
_XLINK_HREF = "http://www.w3.org/1999/xlink href"
_LONGEST_ENTITY = 200
_DRAWING = re.compile(
    "svg|g|a|switch|defs|symbol|use|style|image|path|rect|circle|ellipse|line|polyline|polygon|text|tspan"
    "|textPath|linearGradient|radialGradient|stop|pattern|clipPath|mask|marker|filter|fe[A-Z][A-Za-z]+"
)
_EMBEDDED_PICTURE = re.compile(r"data:image/(png|jpe?g);base64,([\w+/=\s]*)")
# A backslash could spell any of the others in CSS.
_FETCHES = re.compile(r"""\\|@import|(image|image-set|src)\s*\(|url\s*\((?!\s*["']?#)""", re.IGNORECASE)
_LOCAL_REFERENCE = re.compile(r"""(?:^|url\(\s*["']?)#([^\s"')]+)""")


class BadIcon(MafiacfgError):
    """An icon cannot be read, or is not safe to use."""


def read_icon(reference: str, folder: Folder) -> Icon:
    """The picture in a `data:` URI, in a file inside `folder`, or else among the built-in ones."""
    data = _from_uri(reference) if reference.startswith("data:") else _from_file(reference, folder)
    _check_size(data)
    if data.startswith(_PNG_SIGNATURE):
        _check_png(data)
        return Icon("png", data)
    if data.startswith(_JPEG_SIGNATURE):
        _check_pixels(*_jpeg_size(data))
        return Icon("jpeg", data)
    # Printing knows a built-in icon by its bytes, and colours it.
    return Icon("svg", data if data.decode("latin-1") in builtin_icons().values() else _clean_svg(data))


def icon_uri(icon: Icon) -> str:
    return f"data:{_MEDIA_TYPES[icon.format]};base64,{base64.b64encode(icon.data).decode()}"


def pixel_size(icon: Icon) -> tuple[int, int] | None:
    """None for an SVG."""
    if icon.format == "png":
        return struct.unpack_from(">II", icon.data, 16)
    return _jpeg_size(icon.data) if icon.format == "jpeg" else None


def orientation(icon: Icon) -> int:
    """How a camera says that its picture is to be turned or mirrored: from 1, as it is stored, to 8."""
    found = _ORIENTATION.search(icon.data)
    return ord(found[1] or found[2]) if found else 1


def _from_uri(uri: str) -> bytes:
    header, _, payload = uri.partition(",")
    if header not in (f"data:{media};base64" for media in _MEDIA_TYPES.values()):
        raise BadIcon("An icon written into the file must be an SVG, a PNG or a JPEG, in base64.")
    return _decoded(payload)


def _decoded(payload: str) -> bytes:
    try:
        return base64.b64decode("".join(payload.split()), validate=True)
    except ValueError:
        raise BadIcon("The icon's base64 text is damaged. Was all of it copied?") from None


def _from_file(reference: str, folder: Folder) -> bytes:
    shown = shortened(reference)
    if "://" in reference:
        raise BadIcon(f"The icon `{shown}` is a web address. Save the picture beside the variant file.")
    try:
        if PureWindowsPath(reference).anchor or not folder.holds(reference):
            raise BadIcon(
                f"The icon `{shown}` must be inside the variant's folder, and named from there, "
                "as in `icons/barber.svg`."
            )
        for spelling in (reference, reference.replace("\\", "/")):
            if folder.holds(spelling) and (data := folder.read(spelling, ICON_BYTES)) is not None:
                return data
    except (OSError, ValueError):
        raise BadIcon(f"The icon `{shown}` cannot be read.") from None
    if reference in builtin_icons():
        return builtin_icons()[reference].encode()
    is_path = re.search(r"[./\\]", reference)
    advice = "" if is_path else f" For a built-in icon: {suggest(reference, builtin_icons())}"
    raise BadIcon(f"There is no icon file `{shown}` in the variant's folder.{advice}")


def _check_size(data: bytes) -> None:
    if len(data) > ICON_BYTES:
        raise BadIcon(f"The icon is larger than {ICON_BYTES // 1000} kB. Simplify it or scale it down.")


def _check_pixels(width: int, height: int) -> None:
    if max(width, height) > ICON_PIXELS:
        raise BadIcon(f"The icon is {width} × {height} pixels. Scale it down to {ICON_PIXELS} or fewer.")


def _jpeg_size(data: bytes) -> tuple[int, int]:
    at = 2
    while data[at : at + 1] == b"\xff" and b"\xff\xd9" in data[at + 9 :]:  # which ends the picture
        if data[at + 1] in (0xC0, 0xC1, 0xC2):
            height, width = struct.unpack_from(">HH", data, at + 5)
            if width and height:
                return width, height
        at += 2 + int.from_bytes(data[at + 2 : at + 4])
    raise BadIcon("The icon is a damaged JPEG. Export it again.")


def _check_png(data: bytes) -> None:
    damaged = BadIcon("The icon is a damaged PNG. Export it again.")
    chunks: list[tuple[bytes, bytes]] = []
    at = len(_PNG_SIGNATURE)
    while not chunks or chunks[-1][0] != b"IEND":
        end = at + 8 + int.from_bytes(data[at : at + 4])
        if zlib.crc32(data[at + 4 : end]).to_bytes(4) != data[end : end + 4]:
            raise damaged
        chunks.append((data[at + 4 : at + 8], data[at + 8 : end]))
        at = end + 4
    if chunks[0][0] != b"IHDR":
        raise damaged
    width, height = struct.unpack_from(">II", data, 16)
    _check_pixels(width, height)
    pixels = zlib.decompressobj()
    with suppress(zlib.error):
        # A pixel takes eight bytes at most, and a row a few more.
        pixels.decompress(
            b"".join(body for kind, body in chunks if kind == b"IDAT"), (8 * width + 8) * height + 1
        )
    if not (pixels.eof and width and height):
        raise damaged


def _clean_svg(data: bytes) -> bytes:
    source = _parse(data)
    if _tag(source) != "svg":
        raise BadIcon("The icon is not an SVG, a PNG or a JPEG.")
    if any(_tag(element).lower() == "script" for element in source.iter()):
        raise BadIcon("The icon holds a script. Save it as a plain SVG.")
    if any(re.fullmatch(r"\s*(-.*|[0.]+[a-z%]*)", source.get(side, "")) for side in ("width", "height")):
        raise BadIcon("The icon has no width or no height.")
    drawing = _rebuilt(source, depth=0)
    _check_clones(drawing)
    drawing.set("xmlns", _SVG)
    cleaned = tostring(drawing, encoding="unicode").encode()
    _check_size(cleaned)
    return cleaned


def _parse(data: bytes) -> Element:
    def declare_entity(_name: str, is_parameter: bool, value: str | None, *_source: object) -> None:
        # Illustrator names its namespaces with short entities. Any other kind reads a file or multiplies.
        if is_parameter or value is None or "&" in value or "<" in value or len(value) > _LONGEST_ENTITY:
            raise BadIcon("The icon declares an XML entity that is not safe. Save it as a plain SVG.")

    builder = TreeBuilder()
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.specified_attributes = True
    parser.EntityDeclHandler = declare_entity
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:  # the last two are odd encodings
        if b"<svg" in data:
            raise BadIcon(f"The icon is a damaged SVG ({error}).") from None
        raise BadIcon("The icon is not an SVG, a PNG or a JPEG.") from None
    return builder.close()


def _tag(element: Element) -> str:
    """The name of an SVG element. That of any other keeps its namespace, and so matches nothing."""
    return element.tag.removeprefix(_SVG + " ")


def _rebuilt(source: Element, depth: int) -> Element:
    if depth > NESTING:
        raise BadIcon(f"The icon has groups more than {NESTING} deep. Ungroup some of them.")
    is_link = _tag(source) == "a"
    copy = Element("g" if is_link else _tag(source))
    copy.text, copy.tail = source.text, source.tail
    for name, value in source.attrib.items():
        if name.lower().startswith("on"):
            raise BadIcon(f"The icon holds a script (`{shortened(name)}`). Save it as a plain SVG.")
        if name in ("href", _XLINK_HREF):
            if not is_link:
                copy.set("href", _checked_link(value))
        elif " " not in name:
            copy.set(name, _checked_style(value))
    if copy.tag == "style":
        copy.text = _checked_style("".join(source.itertext()))
    else:
        copy.extend([_rebuilt(child, depth + 1) for child in source if _DRAWING.fullmatch(_tag(child))])
    return copy


def _checked_link(target: str) -> str:
    if embedded := _EMBEDDED_PICTURE.fullmatch(target):
        picture = _decoded(embedded[2])
        if picture.startswith(_PNG_SIGNATURE):
            _check_png(picture)
        elif not picture.startswith(_JPEG_SIGNATURE):
            raise BadIcon("A picture inside the icon is neither a PNG nor a JPEG.")
    elif not target.startswith("#"):
        raise BadIcon(f"The icon links to `{shortened(target)}`. Embed that picture in it, or remove it.")
    return target


def _checked_style(style: str) -> str:
    if found := _FETCHES.search(style):
        raise BadIcon(
            f"The icon's style could fetch another file (`{shortened(style[found.start() :], 40)}`). "
            "Remove that, and turn any text into paths."
        )
    return style


def _check_clones(drawing: Element) -> None:
    """Clones of clones let a small file stand for millions of shapes."""
    by_id: dict[str, list[Element]] = {}
    for element in drawing.iter():
        by_id.setdefault(element.get("id", ""), []).append(element)
    pending, shapes = [drawing], 1
    while pending:
        element = pending.pop()
        references = (id for value in element.attrib.values() for id in _LOCAL_REFERENCE.findall(value))
        drawn = [*element, *(target for id in references for target in by_id.get(id, ()))]
        shapes += len(drawn)
        if shapes > ICON_SHAPES:
            raise BadIcon(f"The icon has more than {ICON_SHAPES:,} shapes, clones included. Simplify it.")
        pending += drawn
