"""The Studio's main paths in WebKit."""

import pytest

from tests.webkit import display, webkit  # noqa: F401

pytestmark = pytest.mark.slow


def test_a_role_is_invented_and_kept(webkit, server):  # noqa: F811
    url, folder = server
    webkit.open(url)
    webkit.press("a", "Invent a role")
    webkit.press("main button", "Bets on a player")
    webkit.type("input[data-path$='\"name\"]']", "Gambler")
    webkit.until("document.querySelector('img[alt=\"The card of Gambler\"]').naturalWidth")
    webkit.discard()
    webkit.find("h1", "Gambler")
    assert "Gambler" in (folder / "my_classic.yaml").read_text(encoding="utf-8")
