"""WebKitGTK, the nearest thing to an iPhone's Safari. Playwright cannot drive a stock one: Selenium does."""

import os
import subprocess
import time

import pytest
from selenium.common.exceptions import JavascriptException
from selenium.webdriver import ActionChains, Remote, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.page.browsing import find_browser

PATIENCE = 180  # seconds; Pyodide starts slowly on a busy machine
DOUBLE_CLICK = 0.4  # seconds, within which GTK counts clicks at one spot together

# The first element in sight that matches, and has these words.
_FIND = """return [...document.querySelectorAll(arguments[0])].find(
  (it) => it.getClientRects().length && (it.ariaLabel + it.textContent).includes(arguments[1]))"""

# A busy machine stretches the pause of a double tap. Until `endTaps()`, the page sees only the pause go by.
_HOLD_TIME = """const [pause, isCounted] = arguments, latest = performance.now() + pause, clicks = new Map();
const { setTimeout: later } = window, ended = new Promise((resolve) => (window.endTaps = resolve));
const bend = (owner, key, bent) => {
  const usual = Object.getOwnPropertyDescriptor(owner, key);
  Object.defineProperty(owner, key, { get() { return bent(usual.get.call(this), this); } });
  ended.then(() => Object.defineProperty(owner, key, usual));
};
bend(Event.prototype, "timeStamp", (time) => Math.min(time, latest));
bend(UIEvent.prototype, "detail", (count, event) =>
  isCounted && count && event.type === "click"
    ? clicks.get(event) ?? clicks.set(event, clicks.size + 1).size
    : count);
window.setTimeout = (run, wait, ...given) =>
  later(() => (wait > pause ? ended.then(() => run(...given)) : run(...given)), wait);
ended.then(() => (window.setTimeout = later));"""


class Tab:
    """An element is named by a CSS selector and, where that is not enough, some of its words."""

    def __init__(self, driver):
        self.driver, self._pressed_at = driver, 0

    def open(self, url):
        self.driver.get(url)

    def discard(self):
        """As iOS does to a tab out of sight: the page is gone, and is loaded again from its address."""
        url = self.driver.current_url
        self.open("about:blank")
        self.open(url)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def until(self, expression):
        return self._wait(f"return {expression}")

    def find(self, selector, words=""):
        return self._wait(_FIND, selector, words)

    def said(self, selector):
        return " ".join(self.find(selector).get_property("textContent").split())

    def press(self, selector, words=""):
        self._pointing(selector, words).click().perform()
        self._pressed_at = time.monotonic()

    def press_twice(self, selector, words="", pause=0.15):
        """A double tap: the second lands on whatever is at that spot by then."""
        pointing = self._pointing(selector, words)
        self.driver.execute_script(_HOLD_TIME, 1000 * pause, pause < DOUBLE_CLICK)
        pointing.click().pause(pause).click().perform()
        self.evaluate("endTaps()")
        self._pressed_at = time.monotonic()

    def type(self, selector, text):
        """In place of what the field holds."""
        self.driver.execute_script("arguments[0].focus(); arguments[0].select()", self.find(selector))
        ActionChains(self.driver).send_keys(text).perform()

    def _pointing(self, selector, words):
        time.sleep(max(self._pressed_at + DOUBLE_CLICK - time.monotonic(), 0))  # or it is a double
        found = self.find(selector, words)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
        return ActionChains(self.driver, duration=0).move_to_element(found)

    def _wait(self, script, *arguments):
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                found = self.driver.execute_script(script, *arguments)
            except JavascriptException as error:  # such as a part of the page that is not there yet
                found, why = None, error.msg
            else:
                why = ""
            if found:
                return found
            assert time.monotonic() < deadline, (
                script,
                arguments,
                why,
                self.evaluate("document.body.innerText"),
            )
            time.sleep(0.1)


@pytest.fixture
def display():
    """A screen in memory, since WebKitGTK has no headless mode."""
    command = [find_browser("MAFIACFG_XVFB", "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@pytest.fixture
def webkit(display, tmp_path):
    """A new browser, in a window as narrow as it allows."""
    homes = {f"XDG_{kind}_HOME": str(tmp_path / ".webkit") for kind in ("CACHE", "CONFIG", "DATA")}
    service = WebKitGTKService(
        find_browser("MAFIACFG_WEBKIT", "WebKitWebDriver"), env={**os.environ, **homes, "DISPLAY": display}
    )
    service.start()
    try:
        # Selenium's own class for WebKitGTK connects in a way that Selenium has deprecated.
        connection = RemoteConnection(client_config=ClientConfig(service.service_url, timeout=PATIENCE))
        with Remote(connection, options=WebKitGTKOptions()) as driver:
            driver.set_window_size(390, 820)
            yield Tab(driver)
    finally:
        service.stop()
