"""Two ways to use the Studio: `Session` calls Python as a browser would, and `Studio` is a browser."""

import base64
import io
import json
import re
import time
from pathlib import Path
from urllib.parse import parse_qsl

from openpyxl import Workbook
from playwright.sync_api import expect

from mafiacfg.base.files import write_whole
from mafiacfg.studio.app import respond
from tests.support import ROOT, house_text

LAPTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 780}
ALL_WELL = re.compile("No problems|None found")  # on a busy machine, the search runs out of time
PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS)

# Twice, since an action that leads to another address ends a moment before that is followed.
_AT_REST = """async () => {
  const rests = () => document.querySelectorAll("#screen[aria-busy=false], #loading[hidden]").length === 2;
  return rests() && new Promise((resolve) => setTimeout(() => resolve(rests()), 30));
}"""
_AXE = "async () => (await axe.run({preload: false})).violations"


class Session:
    """Holds what the browser holds: the text, the address, the state and the jobs."""

    def __init__(self, body="", extends="classic", *, text=None, screen="setups", files=None, folder=None):
        self.text = house_text(body, extends) if text is None else text
        self.screen, self.params, self.state, self.jobs = screen, {}, {}, {}
        self.files, self.folder, self.reports = files or {}, folder, []
        self.html, self.problems, self.tab, self.languages = "", [], {}, []

    def call(self, name=None, /, **args):
        """The reply, which may have an `error`."""
        call = {"call": name, "args": args, "name": "house.yaml"}
        held = ("text", "screen", "params", "state", "tab", "jobs", "files", "languages")
        call |= {key: getattr(self, key) for key in held}
        reply = json.loads(
            json.dumps(respond(json.loads(json.dumps(call)), self.folder, self.reports.append))
        )
        if "problems" in reply:
            self.text, self.state = reply.get("text", self.text), reply.get("state", self.state)
            self.html, self.problems, self.tab = reply["html"], reply["problems"], reply["tab"]
        assert "at fault here" not in reply.get("error", "") + reply.get("html", "")
        if "go" in reply:
            screen, _, query = reply["go"][1:].partition("?")
            self.show(screen, **dict(parse_qsl(query)))
        return reply

    def do(self, name, /, **args):
        reply = self.call(name, **args)
        assert "error" not in reply, reply["error"]
        return reply

    def show(self, screen=None, /, **params):
        self.screen, self.params = screen or self.screen, params
        return self.call()["html"]

    def run(self, name, /, **args):
        """A job, to its end. The screen is then shown with its result."""
        fingerprint, result = self.call()["fingerprint"], self.do(name, **args)["result"]
        self.jobs[name] = {"status": "done", "args": args, "fingerprint": fingerprint, "result": result}
        self.call()
        return result

    def search(self, seconds=3600):
        """The search that follows an edit. It is given time to end, however slow the machine."""
        return self.run("shell.search", **self.call()["search"]["due"] | {"seconds": seconds})

    def download(self, name, /, **args):
        if name == "print.download" and self.call()["search"]["due"]:
            self.search(seconds=1e-6)
        file = self.do(name, **args)["download"]
        return file["name"], base64.b64decode(file["base64"])


def as_upload(name, content):
    data = content.encode() if isinstance(content, str) else content
    return {"name": name, "base64": base64.b64encode(data).decode()}


def workbook(*rows):
    book, data = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(data)
    return data.getvalue()


class Studio:
    """One tab. `folder` is the server's, or None for the static site."""

    def __init__(self, page, url, folder):
        self.page, self.url, self.folder = page, url, folder
        page.set_default_timeout(PATIENCE_MS)

    def open(self, screen="setups", body="", extends="classic", *, text=None, query=""):
        """Opens a design as `house.yaml`."""
        text = house_text(body, extends) if text is None else text
        if self.folder:
            self.page.goto("about:blank")  # a page that has it open would follow only a moment later
            self.write_elsewhere(text)
        else:
            self.page.goto(self.url)
            keep = "async (text) => (await import('./static/design.js')).keep('house.yaml', text)"
            self.page.evaluate(keep, text)
        return self.go(f"#{screen}?file=house.yaml{query and '&' + query}")

    def write_elsewhere(self, text):
        write_whole(self.folder / "house.yaml", text.encode())

    def go(self, address):
        self.page.goto(self.url + address)
        return self.settle()

    def settle(self):
        """Waits until every edit is answered, and gives the page."""
        self.until(lambda: self.page.evaluate(_AT_REST))
        return self.page

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not holds():
            assert time.monotonic() < deadline, self.page.locator("body").inner_text()
            time.sleep(0.05)
            self.page.evaluate("0")  # Playwright's handlers run only during a call

    def press(self, *names):
        """Buttons of the open menu, or else of the screen."""
        for name in names:
            menu = self.settle().locator("dialog[open]")
            where = menu if menu.count() else self.page.locator("#screen")
            where.get_by_role("button", name=name).first.click()
        self.settle()

    def go_to(self, screen):
        self.page.get_by_role("navigation", name="Screens").get_by_role("link", name=screen).click()
        expect(self.page.locator("#screen")).to_have_attribute("data-screen", screen.lower())
        self.settle()

    def saved(self, name="house.yaml"):
        """The text that would be there after a crash."""
        self.settle()
        expect(self.page.locator("#saved")).to_have_text(re.compile("^Saved|No changes"))
        if self.folder:
            return (self.folder / name).read_text(encoding="utf-8")
        read = "async (name) => (await (await import('./static/platform.js')).store.read(name)).text"
        return self.page.evaluate(read, name)

    def download(self, button):
        with self.page.expect_download() as started:
            button.click()
        return started.value.suggested_filename, Path(started.value.path()).read_bytes()

    def assert_usable(self):
        """The screen passes axe and does not scroll sideways: on a laptop by day, and on a phone by night."""
        self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
        before = self.page.viewport_size
        for size, scheme in ((PHONE, "dark"), (LAPTOP, "light")):
            self.page.set_viewport_size(size)
            self.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            found = self.page.evaluate(_AXE) and self.page.evaluate(_AXE)  # a rendering may cut into one look
            assert [(it["id"], [node["html"] for node in it["nodes"][:3]]) for it in found] == [], scheme
            assert self.page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        self.page.set_viewport_size(before)
