"""The link and its QR code, which an independent reader must understand."""

import io

import pytest
import zxingcpp
from PIL import Image, ImageOps

from tests.page.browsing import packed, said
from tests.support import shipped

pytestmark = pytest.mark.slow

# The bytes that each version holds at level L.
CAPACITIES = [
    *(17, 32, 53, 78, 106, 134, 154, 192, 230, 271, 321, 367, 425, 458, 520, 586, 644, 718, 792, 858),
    *(929, 1003, 1091, 1171, 1273, 1367, 1465, 1528, 1628, 1732, 1840, 1952, 2068, 2188, 2303, 2431),
    *(2563, 2699, 2809, 2953),
]


def scanned(page):
    return zxingcpp.read_barcode(Image.open(io.BytesIO(page.locator("#qr").screenshot(scale="device")))).text


def test_every_size_of_code_reads_back_without_a_correction(opened):
    page = opened(shipped("classic"))
    for version, capacity in enumerate(CAPACITIES, 1):
        text = "".join(chr(33 + index * version % 90) for index in range(capacity))
        rows = page.evaluate("(text) => qrModules(text).map((row) => row.join('')).join('')", text)
        side = 17 + 4 * version
        picture = Image.frombytes("L", (side, side), bytes(255 * (cell == "0") for cell in rows))
        code = zxingcpp.read_barcode(ImageOps.scale(ImageOps.expand(picture, 4, 255), 3, Image.NEAREST))
        assert (code.text, code.extra["Version"], code.extra["UEC"]) == (text, str(version), 1)
    assert page.evaluate("qrModules('x'.repeat(2954))") is None


def test_a_served_page_shares_its_setup(opened, browser, served, request):
    opened(shipped("revolucion"))
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], color_scheme="dark")
    host, guest = context.new_page(), browser.new_page()
    request.addfinalizer(context.close)
    request.addfinalizer(guest.close)
    host.goto(f"{served}table.html#v=a-Packed_variant&p=10")
    assert said(host, "#unread") == ""
    for button in ("Draw a mix", "Share", "Copy link"):
        host.get_by_role("button", name=button).click()
    host.get_by_text("Copied.").wait_for()
    link = host.evaluate("navigator.clipboard.readText()")
    assert link == scanned(host) == host.url
    assert "#v=a-Packed_variant&p=10&mix=" in link
    guest.goto(link)
    assert packed(guest) == packed(host)

    with host.expect_event("load"):  # the Studio must make the page of another variant
        host.goto(f"{served}table.html#v={'x' * 3000}")
    host.get_by_role("button", name="Share").click()
    assert (host.locator("#qr").is_visible(), "too long" in said(host, "#share-advice")) == (False, True)


def test_a_file_shares_its_setup_in_words(opened):
    page = opened(shipped("revolucion"), "#named=chart_5c&lang=fr")
    page.get_by_role("button", name="Partager").tap()
    assert (
        scanned(page)
        == "Revolución, 5 joueurs. 1 Fidèle et 1 Traître.\ntable.html#p=5&named=chart_5c&lang=fr"
    )
