"""The page's main path in a stock Firefox, which Playwright cannot drive: WebDriver BiDi does."""

import json
import re
import subprocess
from itertools import count

import pytest
from websockets.sync.client import connect

from tests.page.browsing import find_browser
from tests.support import shipped

pytestmark = pytest.mark.slow


class Tab:
    def __init__(self, socket):
        self._socket, self._ids = socket, count(1)
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        id = next(self._ids)
        self._socket.send(json.dumps({"id": id, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(60))).get("id") != id:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, script):
        """After two frames, so that the page has settled."""
        frame = "await new Promise(requestAnimationFrame);"
        expression = f"(async () => {{ {frame} {frame} return JSON.stringify({script}); }})()"
        answer = self.send(
            "script.evaluate", expression=expression, target={"context": self.context}, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def said(self, selector):
        return self.evaluate(f"document.querySelector({selector!r}).textContent")

    def press(self, selector):
        part = f"document.querySelector({selector!r})"
        self.evaluate(f"{part}.scrollIntoView({{ block: 'nearest' }}) ?? 0")
        box = self.evaluate(f"{part}.getBoundingClientRect()")
        steps = [
            {
                "type": "pointerMove",
                "x": int(box["x"] + box["width"] / 2),
                "y": int(box["y"] + box["height"] / 2),
            },
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.send(
            "input.performActions",
            context=self.context,
            actions=[{"type": "pointer", "id": "it", "actions": steps}],
        )

    def until(self, condition):
        assert any(self.evaluate(condition) for _ in range(300)), condition


@pytest.fixture
def firefox(tmp_path):
    (profile := tmp_path / "profile").mkdir()
    program = find_browser("MAFIACFG_FIREFOX", "firefox-esr", "firefox")
    command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()


def test_an_evening_in_firefox(firefox, kit, tmp_path):
    file = tmp_path / "table.html"
    file.write_bytes(kit(shipped("revolucion"), "page").files["table.html"])
    firefox.send(
        "browsingContext.setViewport", context=firefox.context, viewport={"width": 390, "height": 720}
    )
    firefox.open(f"{file.as_uri()}#named=chart_9b).")
    assert "If a Traitor takes over" in firefox.said("#sections")

    firefox.press("#players label:nth-child(6)")
    assert firefox.said("#repairs") == "Make it standard: add 1 Agent"
    firefox.press("#repairs button")
    assert firefox.said("#finding") == "Standard mix"
    mended = firefox.evaluate("location.hash")
    firefox.press("#draw")
    assert firefox.said(".notice").startswith("Drawn: ")
    firefox.press("#undo")
    firefox.until(f"location.hash === {mended!r} && !byId('reasons').textContent.includes('Drawn')")

    firefox.press("#lacking summary")
    top = firefox.evaluate("byId('verdict').getBoundingClientRect().top")
    firefox.press("#tokens input")
    assert firefox.evaluate("byId('verdict').getBoundingClientRect().top") == pytest.approx(top, abs=1)
    firefox.open("about:blank")
    firefox.open(file.as_uri())
    assert "Remembered on this device: you lack 1 Loyal Henchman, your last setup" in firefox.said("#reasons")

    firefox.press("#share")
    firefox.press("#copy-link")
    firefox.until("byId('copied').textContent === 'Copied.'")
    assert firefox.evaluate("byId('link').value") == f"{file.as_uri()}{mended}&lack=loyal:1"
    assert firefox.evaluate("byId('qr').getBBox().width") >= 21
