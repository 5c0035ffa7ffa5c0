"""Times the Studio in Chromium: from a keystroke to its diagnostics and its card, served and static."""

from __future__ import annotations

import gzip
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import peer_seconds, run_once, tool
from playwright.sync_api import Browser, Page, sync_playwright

from mafiacfg.studio.worker import LATE_LIBRARIES

DIAGNOSTICS_AT_MOST, CARD_AT_MOST = 0.3, 2.0  # times the peer
ROUNDS = 15
LATER = [f"{name}.zip" for name in LATE_LIBRARIES]  # not needed for the first check
ADDRESS = "#roles?from=revolucion&at=roles.lawyer.text"
FIELD = """[data-path='["roles", "lawyer", "text"]']"""
CARD = ".card-preview[aria-busy=false] img"
# Milliseconds until the frame that shows the checked screen, and the one that shows the new card.
KEYSTROKE = """async (field) => {
  const [screen, card] = ["#screen", ".card-preview"].map((it) => document.querySelector(it));
  const idle = (part) => new Promise((done) => {
    const watch = new MutationObserver(() => part.ariaBusy === "false" && done(watch.disconnect()));
    watch.observe(part, { attributeFilter: ["aria-busy"] });
  });
  const shown = () => new Promise(requestAnimationFrame).then(() => performance.now() - start);
  const [start, before] = [performance.now(), card.innerHTML];
  const decoded = () => card.querySelector("img").decode();
  const times = [idle(screen).then(shown), idle(card).then(decoded).then(shown)];
  field.value += "a";
  field.dispatchEvent(new Event("input", { bubbles: true }));
  const result = await Promise.all(times);
  if (card.innerHTML === before) throw new Error("The card did not change.");
  return result;
}"""


def open_page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.set_default_timeout(300_000)
    return page


def time_edits(page: Page, where: str, peer: float) -> tuple[float, float]:
    """The medians, as ratios to the peer."""
    page.wait_for_selector(CARD)
    rounds = [page.locator(FIELD).evaluate(KEYSTROKE) for _ in range(ROUNDS + 2)][2:]
    checked, card = (statistics.median(times) / 1000 for times in zip(*rounds, strict=True))
    print(f"{where}, diagnostics: {checked:.3f} s, {checked / peer:.2f} times the peer")
    print(f"{where}, card: {card:.3f} s, {card / peer:.2f} times the peer")
    return checked / peer, card / peer


def time_served(browser: Browser, folder: Path, peer: float) -> bool:
    with subprocess.Popen(
        tool("mafiacfg", "studio", folder, "--no-browser"), stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout
            page = open_page(browser)
            page.goto(server.stdout.readline().strip() + ADDRESS)
            checked, card = time_edits(page, "served", peer)
            page.close()
        finally:
            server.terminate()
    return checked <= DIAGNOSTICS_AT_MOST and card <= CARD_AT_MOST


def say_sizes(site: Path) -> None:
    files = [file for file in site.rglob("*") if file.is_file()]
    for what, counted in (
        ("in all", files),
        ("to the first check", [f for f in files if f.name not in LATER]),
    ):
        plain = sum(file.stat().st_size for file in counted)
        packed = sum(len(gzip.compress(file.read_bytes(), 6)) for file in counted)
        print(f"static, {what}: {plain / 1e6:.1f} MB, or {packed / 1e6:.1f} MB with gzip")


def time_static(browser: Browser, site: Path, peer: float) -> None:
    """Over the loopback, so a visitor's download comes on top."""
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind=127.0.0.1", f"--directory={site}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            url = server.stdout.readline().partition("(")[2].partition(")")[0]
            page = open_page(browser)
            start = time.perf_counter()
            page.goto(url + ADDRESS)
            for what, selector in (("first check", FIELD), ("first card", CARD)):
                page.wait_for_selector(selector)
                seconds = time.perf_counter() - start
                print(f"static, {what}: {seconds:.1f} s, {seconds / peer:.1f} times the peer")
            paint = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
            print(f"static, first paint: {paint / 1000:.2f} s")
            time_edits(page, "static", peer)
        finally:
            server.terminate()


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        chromium = os.environ.get("MAFIACFG_CHROMIUM") or shutil.which("chromium")
        browser, peer = playwright.chromium.launch(executable_path=chromium), peer_seconds()
        is_met = time_served(browser, Path(scratch), peer)
        if "--served" not in sys.argv:
            run_once(tool("mafiacfg", "studio", "--site", site := Path(scratch, "site")))
            say_sizes(site)
            time_static(browser, site, peer)
    sys.exit(None if is_met else "A target is missed.")


if __name__ == "__main__":
    main()
