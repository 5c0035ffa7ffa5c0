"""Links that were sent, and what a browser kept, with the second release."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.compatibility.observing import RELEASES, saved_by
from tests.studio.conftest import browser, site, static  # noqa: F401
from tests.studio.driving import Session

LINKS = saved_by(2)["links"]
RESTORE = """async ({ database, version, designs, local }) => {
  const opening = indexedDB.open(database, version);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("designs", { keyPath: "name" });
    for (const design of designs) store.put(design);
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
  Object.assign(localStorage, local);
}"""


@pytest.mark.parametrize("file", LINKS)
def test_a_link_gives_the_design_as_it_was_sent(file):
    packed = LINKS[file][0].partition("v=")[2]
    opened = Session().do("shell.open_link", packed=packed)["result"]
    assert opened["text"] == (RELEASES[2] / file).read_text(encoding="utf-8")


@pytest.mark.slow
def test_both_kinds_of_link_open_in_a_browser(static):  # noqa: F811
    design, for_the_host = (
        link.removeprefix("https://club.example/") for link in LINKS["variants/cafe.yaml"]
    )
    expect(static.go(design).locator("#screen")).to_contain_text("Lookout")
    static.page.goto(static.url + for_the_host)
    expect(static.page).to_have_title(re.compile("Café Habana"))


@pytest.mark.slow
def test_a_design_in_the_browser_opens_with_its_game_and_its_search(static):  # noqa: F811
    stored = json.loads((RELEASES[2] / "browser.json").read_bytes())
    static.page.goto(static.url + "runtime/")  # any address of the site that runs none of our scripts
    static.page.evaluate(RESTORE, stored)
    page = static.go("#play?file=house.yaml")
    expect(page.get_by_role("heading", name="Pass the phone to Zoë")).to_be_visible()
    assert static.saved() == stored["designs"][0]["text"]
    expect(static.go("#roles?file=house.yaml").locator("#screen")).to_contain_text("Señor Cigar")
    expect(static.go("#test?file=house.yaml").locator("#prove")).to_contain_text("2 Loyal Henchmen")
