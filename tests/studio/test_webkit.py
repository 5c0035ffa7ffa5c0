"""The Studio's main paths in WebKit, served and as the static site."""

import pytest

from mafiacfg.service.authoring.flatten import pack
from tests.studio.test_holes import ONLY_FIVE, SNITCH
from tests.support import house_text
from tests.webkit import display, webkit  # noqa: F401

pytestmark = pytest.mark.slow


@pytest.fixture(params=["server", "site"])
def url(request):
    found = request.getfixturevalue(request.param)
    return found[0] if request.param == "server" else found


def test_a_role_is_invented_kept_printed_and_a_hole_is_mended(webkit, url):  # noqa: F811
    webkit.open(url)
    assert not webkit.evaluate("document.getElementById('too-old').offsetHeight")
    webkit.press("a", "Invent a role")
    webkit.press("main button", "Bets on a player")
    webkit.type("input[data-path$='\"name\"]']", "Gambler")
    webkit.until("document.querySelector('img[alt=\"The card of Gambler\"]').naturalWidth")
    webkit.find("#saved", "Saved in")
    webkit.discard()
    webkit.find("h1", "Gambler")

    webkit.press("[data-tab=setups]")
    rows = "document.querySelectorAll('[aria-label^=\"Remove the row\"]').length"
    before = webkit.until(rows)
    webkit.press_twice("button", "Remove the row")
    webkit.find(".notice", "is removed")
    webkit.press(".notice button", "Undo")
    webkit.until(f"{rows} === {before}")

    webkit.open(f"{url}#print?v={pack(house_text(SNITCH + ONLY_FIVE))}")
    webkit.find("main button", "Download the PDF anyway")
    webkit.press("#problems-button")
    webkit.press("#problems button", "Give his loot back")
    webkit.find("#problems-button", "warning")
    webkit.until("document.querySelector('.print-pages img').naturalWidth")


def test_a_hosts_link_opens(webkit, site):  # noqa: F811
    webkit.open(f"{site}host.html#v={pack(house_text('name: Friday Night'))}")
    webkit.find("h1", "Friday Night")
    webkit.discard()
    webkit.find("button", "Draw a mix")
