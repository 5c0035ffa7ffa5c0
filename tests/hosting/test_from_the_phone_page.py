"""From the phone page to a phone that referees tonight's mix, in a real browser."""

import pytest
from playwright.sync_api import expect

from mafiacfg.service.authoring.flatten import pack
from tests.studio.conftest import browser, server, site, static  # noqa: F401
from tests.studio.driving import PHONE, Session, Studio
from tests.support import house_text

pytestmark = pytest.mark.slow

TONIGHT = "p=6&mix=bookie:1,cleaner:1,agent:1"


def test_a_page_that_is_a_file_asks_once_for_a_studio_and_hands_it_the_game(browser, server, tmp_path):  # noqa: F811
    file = tmp_path / "table.html"
    file.write_bytes(Session("name: Freitag", "bookie").download("share.download_page")[1])
    with browser.new_context(viewport=PHONE, locale="de-CH") as context:
        studio = Studio(page := context.new_page(), *server)
        page.goto(f"{file.as_uri()}#{TONIGHT}")
        link = page.get_by_role("link", name="Dieses Handy leiten lassen")
        field = page.get_by_role("textbox", name="Die Adresse")
        field.fill("javascript://a.b/%0Aalert(1)")
        link.click()
        expect(field).to_be_focused()
        field.fill(f" {server[0]}#roles ")
        field.blur()
        page.reload()
        link.click()
        expect(page.get_by_role("heading", name="Freitag")).to_be_visible()
        expect(page.locator("#loading h1")).to_have_text("Die Kiste wird geöffnet …")
        expect(page.locator("#masthead")).to_be_hidden()
        expect(page.locator("#mix .set-out li")).to_have_text(["1 Agent", "1 Killer", "1 Buchmacher"])
        studio.assert_usable()

        studio.press("Spiel beginnen", "Ich bin", "2 Diamanten", "Verdecken", "Ich bin", "Nichts verstecken")
        for _ in range(5):
            page.locator(".numbers button").first.click()
            studio.settle()
            studio.press("Verdecken", "Ich bin")
        studio.press("8 Diamanten")
        expect(page.get_by_role("alert").filter(has_text="Das kann nicht stimmen")).to_be_in_viewport()
        studio.assert_usable()
        for piece in ("Agent", "Killer", "Buchmacher"):
            page.locator("#count").get_by_text(piece).click()
        studio.press("8 Diamanten", "Verdecken")
        page.evaluate("() => { window.now = 1; performance.now = () => now; }")
        studio.press("Ich bin", "Spieler 3")
        expect(page.locator("#hide")).to_be_disabled()
        page.evaluate("now += 12000")
        expect(page.locator("#hide")).to_be_enabled()


def test_a_page_from_a_published_studio_leads_back_to_it(static):  # noqa: F811
    page = static.page
    page.goto(f"{static.url}host.html#v={pack(house_text('', 'bookie'))}&{TONIGHT}&lang=es")
    expect(page.get_by_text("La dirección de un")).to_be_hidden()
    page.get_by_role("link", name="Que este teléfono arbitre").click()
    expect(page.locator("#mix")).to_contain_text("1 Corredor de apuestas")
    page.goto(page.url.replace("#play", "#share"))
    _, content = static.download(page.locator("[data-make='share.download_page']"))
    assert f'"studio":"{static.url}"'.encode() in content
