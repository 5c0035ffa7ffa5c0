from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from tests.page.browsing import find_browser
from tests.print.fixtures import house, kit  # noqa: F401

SCREEN = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def browser():
    chromium = find_browser("MAFIACFG_CHROMIUM", "chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def phone(browser):
    """One tab for all tests, since a new one costs more than most of them."""
    tab = browser.new_page(viewport=SCREEN, is_mobile=True, has_touch=True, offline=True)
    tab.set_default_timeout(20_000)
    return tab


@pytest.fixture
def troubles(phone, tmp_path):
    """Any request beyond the page itself, script error or breach of its policy fails the test."""
    (blank := tmp_path / "blank.html").touch()
    phone.goto(blank.as_uri())  # all files share one storage, which the last test may have left full
    phone.evaluate("localStorage.clear()")
    seen = []
    own = ((tmp_path / "table.html").as_uri(), "data:")
    listeners = {
        "request": lambda request: request.url.startswith(own) or seen.append(request.url),
        "pageerror": lambda error: seen.append(error.stack),
        "console": lambda message: seen.append(message.text),
    }
    for event, listener in listeners.items():
        phone.on(event, listener)
    yield seen
    phone.emulate_media(color_scheme="light")
    phone.set_viewport_size(SCREEN)
    for event, listener in listeners.items():
        phone.remove_listener(event, listener)
    assert seen == []


@pytest.fixture
def served(tmp_path):
    """The address of the test's folder on a web server of its own."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture
def opened(phone, troubles, kit, tmp_path):  # noqa: F811
    """Builds a variant's page and opens it from the file."""

    def open_page(variant, fragment="", tab=phone, **options):
        file = tmp_path / "table.html"
        file.write_bytes(kit(variant, "page", **options).files["table.html"])
        tab.goto("about:blank")
        tab.goto(file.as_uri() + fragment)
        return tab

    return open_page
