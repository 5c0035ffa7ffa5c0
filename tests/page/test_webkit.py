"""The phone page's main path in WebKit."""

import io

import pytest
from PIL import Image

from tests.support import shipped
from tests.webkit import display, webkit  # noqa: F401

pytestmark = pytest.mark.slow


def test_an_evening_is_set_up_by_double_taps_and_outlives_its_tab(webkit, kit, served, tmp_path):  # noqa: F811
    (tmp_path / "table.html").write_bytes(kit(shipped("revolucion"), "page").files["table.html"])
    webkit.open(f"{served}table.html#p=7")
    x, y, width, height = (webkit.find("#language").rect[key] for key in ("x", "y", "width", "height"))
    screen = Image.open(io.BytesIO(webkit.driver.get_screenshot_as_png()))
    menu = screen.crop((x, y, x + width * 0.7, y + height)).convert("L")
    light = sum(menu.histogram()[160:]) / (menu.width * menu.height)
    assert 0.01 < light < 0.3  # light letters on the dark band

    webkit.press("#lacking summary")
    webkit.press("#tokens input[aria-label='Agent 2 of 2']")
    webkit.press("#players label", "10")
    webkit.press_twice("#repairs button", "Make it standard")
    assert webkit.said("#finding") == "Standard mix"
    packed = webkit.said("#packing")
    webkit.press_twice("#share")
    assert webkit.evaluate("byId('sharing').open && byId('qr').getBBox().width > 20")

    webkit.discard()
    assert (webkit.said("#packing"), webkit.said("#lack-count")) == (packed, "−1")
