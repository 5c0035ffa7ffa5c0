"""A photo is printed the way up that its camera says."""

import io

import pytest
import typst
from PIL import Image, ImageChops, ImageOps

from mafiacfg.model.variant import Icon
from mafiacfg.outputs.print.typeset import _image


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("orientation", range(1, 9))
def test_saving_ink_keeps_a_photo_upright(orientation, order):
    photo, exif, saved = Image.new("L", (48, 32), "white"), Image.Exif(), io.BytesIO()
    photo.paste("black", (0, 0, 16, 16))
    exif[0x0112], exif.endian = orientation, order
    photo.save(saved, "JPEG", exif=exif)
    upright = ImageOps.exif_transpose(Image.open(saved))
    svg = _image(Icon("jpeg", saved.getvalue()), grey=True)
    source = f"#set page(width: auto, height: auto, margin: 0pt)\n#image(bytes(`{svg}`.text), width: 96pt)"
    png = typst.compile(source.encode(), format="png", ignore_system_fonts=True)
    drawn = Image.open(io.BytesIO(png)).convert("L")
    assert (drawn.width > drawn.height) == (upright.width > upright.height)
    assert ImageChops.difference(drawn.resize(upright.size), upright).getextrema()[1] < 128
