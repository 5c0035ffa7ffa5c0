"""Finds icons and logos that would not show. Each is drawn, since masks and styles decide that too."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from mafiacfg.base.diagnostics import Finding, Spot
from mafiacfg.base.resources import builtin_icons
from mafiacfg.model.variant import Icon, Variant

_PAGE = b"#page(width: auto, height: auto, margin: 0pt, image(bytes(sys.inputs.svg), width: 96pt))"
# Shows a picture on white, and turns the palest tenth of each channel white too.
_BLEACH = "".join(f'<feFunc{channel} type="discrete" tableValues="{"0 " * 9}1"/>' for channel in "RGB")
_FRAME = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<filter id="f" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
<feComponentTransfer>{_BLEACH}</feComponentTransfer></filter>
<g filter="url(#f)"><rect width="9" height="9" fill="white"/>%s</g></svg>"""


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
        return _drawn(f'<image width="9" height="9" href="{icon_uri(icon)}"/>') == _drawn("")
    except (ImportError, RuntimeError):  # printing says what it cannot draw
        return False


def _drawn(image: str) -> bytes:
    import typst

    inputs = {"svg": _FRAME % image}
    return typst.compile(_PAGE, format="png", ppi=72, sys_inputs=inputs, ignore_system_fonts=True)
